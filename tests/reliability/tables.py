"""Whether a chat shows the table that is stored."""

from dataclasses import replace
from functools import lru_cache

from sqlalchemy import NullPool, create_engine
from sqlalchemy.orm import Session

from bot.chat.board.compose import compose, picture
from bot.chat.board.view import view_of
from bot.storage.connection import parse_url
from bot.storage.models import Seat


@lru_cache(maxsize=1)
def _engine(url):
    """It keeps its compiled queries, but no connection."""
    return create_engine(parse_url(url), poolclass=NullPool)


def stored_view(player):
    with Session(_engine(player.world.database_url)) as session:
        seat = session.get(Seat, (player.person.chat_id, player.person.topic or 0))
        return view_of(seat, seat.game)


def shows_its_table(player):
    """The chat's last board, to the byte: picture, caption and buttons."""
    return _shows(player.board, stored_view(player))


def shows_its_table_on_some_day(player):
    """For a bot with a clock of its own. On a later day, a board offers that day's deal."""
    view = stored_view(player)
    days = [replace(view.days, is_new_day=is_new_day) for is_new_day in (False, True)]
    return any(_shows(player.board, replace(view, days=status)) for status in days)


def _shows(board, view):
    text, keyboard = compose(view, as_text=False)
    buttons = [key.get("callback_data") for row in keyboard for key in row]
    shown = board.photo, board.text, [button.data for button in board.buttons]
    return shown == (picture(view), text, buttons)


async def dealt(player, *options):
    """Deal 1, with no automatic moves, so that the record holds just what the test played."""
    await player.sends("/set auto off", " ".join(("/new 1", *options)))
    return player
