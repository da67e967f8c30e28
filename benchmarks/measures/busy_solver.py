"""One player's slowest taps while other chats keep every solver worker thinking."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

import psutil

from benchmarks.report import Invalid, Row
from benchmarks.rig.players import PATIENCE_SECONDS, Player
from benchmarks.rig.processes import Bot, polling_kabal
from benchmarks.rig.scripts import script, slowest_deal
from benchmarks.rig.tally import Tally, in_turn, warm_up
from benchmarks.scale import Scale
from bot.settings import parse_settings

_LEAST_BUSY = 0.9
_WORKER_START_SECONDS = 1


async def measure(scale: Scale) -> list[Row]:
    workers, hard_deal = parse_settings({}).solver_workers, slowest_deal()
    # One is kept for hints, so it takes one more to have that many thinking.
    async with polling_kabal(KABAL_SOLVER_WORKERS=str(workers + 1)) as bot:
        player, busy, idle = Player(bot.telegram), Tally(bot), Tally(bot)
        await warm_up(player, scale.warm_up_games)
        # More askers than workers, so that a question is always waiting.
        askers = [Player(bot.telegram) for _ in range(workers + 1)]
        for asker in askers:
            await asker.deal(hard_deal, "passes1")
        thinking: dict[bool, list[int]] = {True: [], False: []}
        for number in range(scale.busy_rounds):
            first = 1 + number * scale.games_a_busy_round
            deals = range(first, first + scale.games_a_busy_round)
            for side in in_turn((idle, busy), number):
                async with AsyncExitStack() as stack:
                    if side is busy:
                        await stack.enter_async_context(_asking(askers))
                    await side.add(_play_and_watch(bot, player, deals, thinking[side is busy]))
    all_busy = thinking[True].count(workers) / len(thinking[True])
    if all_busy < _LEAST_BUSY or any(thinking[False]):
        raise Invalid(
            f"every worker was thinking at {all_busy:.0%} of the busy taps, "
            f"and some worker at {sum(map(bool, thinking[False]))} idle ones"
        )
    detail = (
        f"{busy.p95_ms:.1f} against {idle.p95_ms:.1f} ms; "
        f"medians {busy.median_ms:.1f} and {idle.median_ms:.1f} ms; {len(busy.times):,} taps each; "
        f"all {workers} workers were running at {all_busy:.0%} of the busy taps"
    )
    name = "A tap's 95th percentile while the solver is busy, against idle"
    return [Row(name, f"{busy.p95_ms / idle.p95_ms:.2f}×", detail)]


@asynccontextmanager
async def _asking(askers: Sequence[Player]) -> AsyncIterator[None]:
    """On leaving, waits for the last answers, so that the solver is idle again."""
    is_over = asyncio.Event()

    async def keep_asking(asker: Player) -> None:
        while not is_over.is_set():
            await _check(asker)

    async with asyncio.TaskGroup() as group:
        for asker in askers:
            group.create_task(keep_asking(asker))
        await asyncio.sleep(_WORKER_START_SECONDS)
        yield
        is_over.set()


async def _check(asker: Player) -> None:
    asked, chat = asker.person.send("/check"), asker.person.room.chat
    await asker.telegram.until(lambda: asked.id + 1 in chat.messages, within=PATIENCE_SECONDS)


async def _play_and_watch(
    bot: Bot, player: Player, deals: range, thinking: list[int]
) -> list[float]:
    """Adds to `thinking` how many workers the system had running after each tap."""
    times = []
    for number in deals:
        await player.deal(number)
        workers = bot.workers
        for action in list(script(number)):
            times.append(await player.act(action))
            thinking.append(sum(worker.status() == psutil.STATUS_RUNNING for worker in workers))
    return times
