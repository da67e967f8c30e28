"""What the pace costs players."""

import asyncio
import statistics
import time
from itertools import pairwise

import httpx

from benchmarks.report import Invalid, Row
from benchmarks.rig.forwarder import LOOPBACK, free_ports
from benchmarks.rig.players import Player, in_parallel
from benchmarks.rig.processes import polling_kabal
from benchmarks.rig.tally import in_turn
from benchmarks.scale import Scale
from bot.local import FloodLimits, Person

_EDITS_A_MINUTE = 20
_TAPS_A_SECOND = 4
_GROUP_SIZE = 5


async def measure_crowd(scale: Scale) -> list[Row]:
    async with polling_kabal(pacing=True) as paced, polling_kabal() as unpaced:
        sides = [[Player(bot.telegram) for _ in range(scale.crowd)] for bot in (paced, unpaced)]
        waits: list[list[float]] = [[], []]
        for players in sides:
            await in_parallel(lambda n: players[n].deal(n + 1), range(scale.crowd), 32)  # noqa: B023
        for number in range(4):
            for players, times in in_turn(list(zip(sides, waits, strict=True)), number):
                await asyncio.sleep(1)
                times += await asyncio.gather(*(p.tap(p.board.button("Draw")) for p in players))
    on, off = map(statistics.median, waits)
    name = f"The median wait for a board when {scale.crowd} chats tap at once, against pacing off"
    return [Row(name, f"{on / off:.2f}×", f"{on:.1f} against {off:.1f} s; 4 rounds")]


async def measure_freeze(scale: Scale) -> list[Row]:
    """One player meets the limit, and then another plays as fast as pictures come."""
    async with polling_kabal(pacing=True) as bot:
        telegram = bot.telegram
        telegram.limit_floods(FloodLimits(private_per_minute=_EDITS_A_MINUTE))
        first, second = Player(telegram), Player(telegram)
        await first.deal(1)
        learning = asyncio.create_task(_draw_for_ever(first, []))
        await telegram.until(lambda: any(r.status == 429 for r in telegram.requests), within=60)
        learning.cancel()
        await second.deal(1)
        shown = [time.monotonic()]
        playing = asyncio.create_task(_draw_for_ever(second, shown))
        await asyncio.sleep(2 * scale.paced_seconds)
        playing.cancel()
    longest = max(later - earlier for earlier, later in pairwise([*shown, time.monotonic()]))
    name = f"The longest freeze at {_EDITS_A_MINUTE} edits a minute, once that is learnt"
    detail = f"{len(shown)} pictures in {2 * scale.paced_seconds} s"
    return [Row(name, f"{longest:.1f} s", detail)]


async def measure_skipped(scale: Scale) -> list[Row]:
    (port,) = free_ports(1)
    async with polling_kabal(pacing=True, KABAL_METRICS_LISTEN=str(port)) as bot:
        telegram, alone = bot.telegram, Player(bot.telegram)
        group = telegram.group("Club", owner=alone.person)
        members = [telegram.person(f"Player {n}").inside(group) for n in range(_GROUP_SIZE)]
        await alone.deal(1)
        members[0].send("/new@KabalBot 1")
        await telegram.until(lambda: members[0].last_from_bot)
        taps = _TAPS_A_SECOND * scale.paced_seconds
        await asyncio.gather(*(_tap_steadily(each, taps) for each in (alone.person, *members)))
        await telegram.until(lambda: telegram.updates.all_confirmed)
        async with httpx.AsyncClient(trust_env=False) as client:
            metrics = (await client.get(f"http://{LOOPBACK}:{port}/metrics")).text
    counts = dict(line.rsplit(" ", 1) for line in metrics.splitlines() if line[:1] != "#")
    applied, skipped = (
        float(counts.get(f'kabal_updates_total{{outcome="{outcome}"}}', 0))
        for outcome in ("applied", "flooded")
    )
    if applied + skipped < (total := taps * (1 + _GROUP_SIZE)):
        raise Invalid(f"only {applied + skipped:.0f} of {total} taps were counted")
    name = f"Taps skipped at {_TAPS_A_SECOND} a second each, alone and by {_GROUP_SIZE} in a group"
    return [Row(name, f"{skipped:.0f}", f"of {total:,} in {scale.paced_seconds} s")]


async def _draw_for_ever(player: Player, shown: list[float]) -> None:
    while True:
        await player.tap(player.board.button("Draw"))
        shown.append(time.monotonic())
        await player.undo()
        shown.append(time.monotonic())


async def _tap_steadily(person: Person, taps: int) -> None:
    """On Menu and Back, which are never late, and so always use up allowance."""
    for number in range(taps):
        board = next(message for message in reversed(person.messages) if message.file)
        person.tap_data(board, f"b:page:0:0:{-(number % 2)}")
        await asyncio.sleep(1 / _TAPS_A_SECOND)
