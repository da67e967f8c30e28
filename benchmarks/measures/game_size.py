"""How much the SQLite file grows for each game that is played until it is won or stuck."""

from sqlalchemy import delete

from benchmarks.report import Row
from benchmarks.rig.inspecting import count, used_bytes
from benchmarks.rig.players import Player, in_parallel
from benchmarks.rig.processes import polling_kabal, scratch_database
from benchmarks.scale import Scale
from bot.storage.connection import parse_url
from bot.storage.models import Game, SeenUpdate, Turn
from bot.storage.schema import migrate, transaction

_AT_ONCE = 8
"""Games side by side leave pages less full than games one after another."""


async def measure(scale: Scale) -> list[Row]:
    with scratch_database() as url:
        migrate(parse_url(url))
        empty = used_bytes(url)
        async with polling_kabal(url) as bot:
            await in_parallel(
                lambda number: Player(bot.telegram, thinking=0).play_deal(number),
                range(1, scale.finished_games + 1),
                _AT_ONCE,
            )
        fresh = used_bytes(url)
        with transaction(parse_url(url)) as connection:
            connection.execute(delete(SeenUpdate))
        lasting = used_bytes(url)
        games, turns = count(url, Game), count(url, Turn)
        won = count(url, Game, Game.first_win_moves.is_not(None))
    detail = (
        f"{games} games, each in a chat of its own, {won} won; {turns / games:.0f} turns a game; "
        f"{(fresh - lasting) / games:,.0f} bytes more while its updates are remembered"
    )
    return [Row("Bytes stored per game", f"{(lasting - empty) / games:,.0f}", detail=detail)]
