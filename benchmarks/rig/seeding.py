"""A database with many games: a hundred played through the bot's own code, and copies of those."""

import time

from sqlalchemy import Connection, insert, select
from sqlalchemy.orm import Session

from benchmarks.rig.scripts import script
from bot.engine import Rules
from bot.engine.turn import Auto, Turn, play_turn
from bot.play import dealing, moving
from bot.play.context import PlayContext
from bot.storage import chats
from bot.storage.connection import parse_url
from bot.storage.models import Base
from bot.storage.schema import migrate, transaction

ORIGINALS = 100
_CHATS = 20
_FIRST_DEAL = 20_001
_ID_STEPS = {
    "chats": {"id": _CHATS},
    "games": {"id": ORIGINALS, "chat_id": _CHATS},
    "seats": {"chat_id": _CHATS, "game_id": ORIGINALS},
    "turns": {"game_id": ORIGINALS},
}
"""By table, how far each id moves from one copy to the next."""


def seed(database_url: str, games: int) -> None:
    """`games` is a multiple of `ORIGINALS`."""
    url = parse_url(database_url)
    migrate(url)
    with transaction(url) as connection:
        with Session(connection) as session:
            for index in range(ORIGINALS):
                _play(session, 1 + index % _CHATS, _FIRST_DEAL + index)
        for copy in range(1, games // ORIGINALS):
            _copy_originals(connection, copy)


def _play(session: Session, chat_id: int, number: int) -> None:
    seat = chats.take_seat(session, chat_id, 0)
    assert seat
    context = PlayContext(session, seat, time.time())
    dealing.deal_new(context, number, Rules())
    assert seat.game
    for action in script(number):
        turn = play_turn(seat.game.table, action, Auto.ON)
        assert isinstance(turn, Turn)
        moving.take_turn(context, seat.game, turn)
    session.flush()


def _copy_originals(connection: Connection, copy: int) -> None:
    for name, steps in _ID_STEPS.items():
        table = Base.metadata.tables[name]
        moved = [c + copy * steps[c.name] if c.name in steps else c for c in table.columns]
        key, count = next(iter(steps.items()))
        originals = select(*moved).where(table.columns[key] <= count)
        connection.execute(insert(table).from_select(table.columns.keys(), originals))
