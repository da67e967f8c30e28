"""One player's slowest taps while another chat gets reviews or replays, and what those cost."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from benchmarks.report import Row
from benchmarks.rig.players import Player
from benchmarks.rig.processes import Bot, polling_kabal
from benchmarks.rig.tally import Tally, in_turn, warm_up
from benchmarks.scale import Scale
from bot.engine import Draw, GameFile, Move, Rules, deal, replay, write_game
from bot.engine.gamefile import MAX_MOVES
from bot.local import Message
from bot.solver import advise

_DEAL, _RULES = 2, Rules(draw=3)
_ROOM_FOR_A_GAME = 500
_PATIENCE_SECONDS = 300


async def measure(scale: Scale) -> list[Row]:
    rows = []
    async with polling_kabal() as bot:
        player, asker, long_asker = (Player(bot.telegram) for _ in range(3))
        await warm_up(player, scale.warm_up_games)
        moves = await _import(asker, _game(draws=0))
        most_moves = await _import(long_asker, _game(draws=MAX_MOVES - _ROOM_FOR_A_GAME))
        for name in ("review", "replay"):
            await _ask(asker, name)  # or the first would pay for starting a worker
            usual, answer = await _cost(bot, asker, name)
            longest, _ = await _cost(bot, long_asker, name)
            size = f"; {len(answer.animation) / 1e6:.2f} MB" if answer.animation else ""
            rows += [
                await _taps_during(bot, player, asker, name, scale),
                Row(
                    f"CPU for a {name} of {most_moves:,} moves, worker included",
                    f"{longest:.1f} s",
                    f"{usual:.1f} s for {moves} moves{size}",
                ),
            ]
    return rows


def _game(draws: int) -> GameFile:
    """The coach's play, after that many draws in circles."""
    moves: list[Move] = [Draw()] * draws
    table = replay(deal(_DEAL, _RULES), moves)
    while advised := advise(table, seconds=0).moves:
        moves += advised
        table = replay(table, advised)
    return GameFile(_DEAL, _RULES, tuple(moves))


async def _import(asker: Player, game: GameFile) -> int:
    asker.person.send_document("game.txt", write_game(game).encode())
    await asker.telegram.until(lambda: _file_after(asker, 0), within=_PATIENCE_SECONDS)
    return len(game.moves)


async def _ask(asker: Player, name: str) -> Message:
    asked = asker.person.send(f"/{name}")
    return await asker.telegram.until(
        lambda: _file_after(asker, asked.id), within=_PATIENCE_SECONDS
    )


def _file_after(asker: Player, message_id: int) -> Message | None:
    last = asker.person.last_from_bot
    return last if last and last.id > message_id and last.file else None


async def _cost(bot: Bot, asker: Player, name: str) -> tuple[float, Message]:
    before = await bot.settled_cpu_seconds()
    answer = await _ask(asker, name)
    return await bot.settled_cpu_seconds() - before, answer


async def _taps_during(bot: Bot, player: Player, asker: Player, name: str, scale: Scale) -> Row:
    busy, idle = Tally(bot), Tally(bot)
    for number in range(scale.busy_rounds):
        first = 1 + number * scale.games_a_busy_round
        for side in in_turn((idle, busy), number):
            async with AsyncExitStack() as stack:
                if side is busy:
                    await stack.enter_async_context(_asking(asker, name))
                for played in range(first, first + scale.games_a_busy_round):
                    side.times += await player.play_deal(played)
    detail = (
        f"{busy.p95_ms:.1f} against {idle.p95_ms:.1f} ms; "
        f"medians {busy.median_ms:.1f} and {idle.median_ms:.1f} ms; "
        f"slowest {1000 * max(busy.times):.0f} and {1000 * max(idle.times):.0f} ms; "
        f"{len(busy.times):,} taps each"
    )
    measure = f"A tap's 95th percentile during another chat's {name}, against idle"
    return Row(measure, f"{busy.p95_ms / idle.p95_ms:.2f}×", detail=detail)


@asynccontextmanager
async def _asking(asker: Player, name: str) -> AsyncIterator[None]:
    """One after another. On leaving, waits for the last, so that the bot is idle again."""
    is_over = asyncio.Event()

    async def keep_asking() -> None:
        while not is_over.is_set():
            await _ask(asker, name)

    async with asyncio.TaskGroup() as group:
        group.create_task(keep_asking())
        yield
        is_over.set()
