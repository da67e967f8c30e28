"""Taps a second, from many players who each tap again as soon as their picture has come."""

import asyncio
import itertools
import secrets
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack

from benchmarks.report import Invalid, Row
from benchmarks.rig.forwarder import LOOPBACK, free_ports, round_robin
from benchmarks.rig.players import Player
from benchmarks.rig.postgres import durable_database
from benchmarks.rig.processes import Bot, kabal, polling_kabal, stand_in
from benchmarks.rig.scripts import script
from benchmarks.scale import Scale

_PLAYERS = 32
_DEALS = range(1, 65)
_REPLICAS = 2
_WARM_UP_TAPS = 300
_WARM_UP_SECONDS = 120


async def measure_one_process(scale: Scale) -> list[Row]:
    async with polling_kabal() as bot:
        return [await _load("Taps a second, one process, SQLite, polling", [bot], scale)]


async def measure_replicas(scale: Scale) -> list[Row]:
    async with AsyncExitStack() as stack:
        url, ports = stack.enter_context(durable_database()), free_ports(_REPLICAS)
        telegram = await stack.enter_async_context(stand_in())
        front = await stack.enter_async_context(round_robin(ports))
        webhook = {
            "KABAL_WEBHOOK_URL": f"http://{LOOPBACK}:{front}/updates",
            "KABAL_WEBHOOK_SECRET": secrets.token_hex(16),
        }
        bots: list[Bot] = []

        def next_is_listening() -> bool:
            return telegram.request_counts["setWebhook"] > len(bots)

        for port in ports:
            replica = kabal(telegram, url, next_is_listening, KABAL_LISTEN=str(port), **webhook)
            bots.append(await stack.enter_async_context(replica))
        return [await _load("Taps a second, two PostgreSQL replicas, webhook", bots, scale)]


async def _load(name: str, bots: Sequence[Bot], scale: Scale) -> Row:
    """New deals take their share of the time, and are not counted as taps."""
    telegram = bots[0].telegram
    players = [Player(telegram, thinking=0) for _ in range(_PLAYERS)]
    games = itertools.cycle([(number, list(script(number))) for number in _DEALS])
    is_over = asyncio.Event()

    async def keep_playing(player: Player) -> None:
        while not is_over.is_set():
            number, actions = next(games)
            await player.deal(number)
            await player.play(itertools.takewhile(lambda _: not is_over.is_set(), actions))

    def count_taps() -> int:
        return sum(player.taps for player in players)

    def read_meters() -> list[float]:
        cpu = [bot.cpu_seconds() for bot in bots]
        return [time.monotonic(), count_taps(), time.process_time(), *cpu]

    async with asyncio.TaskGroup() as group:
        for player in players:
            group.create_task(keep_playing(player))
        await telegram.until(lambda: count_taps() >= _WARM_UP_TAPS, within=_WARM_UP_SECONDS)
        before = read_meters()
        await asyncio.sleep(scale.load_seconds)
        after = read_meters()
        is_over.set()
    seconds, taps, own_cpu, *cpu = (new - old for old, new in zip(before, after, strict=True))
    if not taps:
        raise Invalid(f"no tap got its picture in {seconds:.0f} s")
    detail = (
        f"{_PLAYERS} players for {seconds:.0f} s; {1000 * sum(cpu) / taps:.2f} ms of the bot's CPU "
        f"a tap; cores used: the bot {' + '.join(f'{used / seconds:.2f}' for used in cpu)}, "
        f"the stand-in and players {own_cpu / seconds:.2f}"
    )
    return Row(name, f"{taps / seconds:.0f}", detail=detail)
