"""Deleting what a chat has stored, and its user's name wherever it stands."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.play.context import PlayContext
from bot.play.dealing import clear_table
from bot.storage import challenges, chats, games, jobs
from bot.storage.database import wake_after_commit
from bot.storage.locks import Work
from bot.storage.models import Challenge, Seat


class Forgotten(NamedTuple):
    """What other chats show that has lost a name."""

    challenges: Sequence[Challenge] = ()
    seats: Sequence[Seat] = ()


def has_many_games(context: PlayContext) -> bool:
    """Too many to delete in one transaction, which would keep other chats waiting."""
    return games.has_many(context.session, context.chat.id)


def forget(context: PlayContext) -> Forgotten:
    session, chat = context.session, context.chat
    for seat in chats.seats_of(session, chat.id):
        clear_table(seat)
    session.flush()
    chats.empty_chat(session, chat.id)
    chat.settings, chat.forgotten = {}, True
    wake_after_commit(session, Work.OVERWRITE_DELETED, chat.id)
    return Forgotten() if chat.is_group else _forget_user(context, chat.id)


def _forget_user(context: PlayContext, user_id: int) -> Forgotten:
    session, moved = context.session, []
    joined = challenges.leave_all(session, user_id)
    jobs.forget_asker(session, user_id)
    for chat_id, topic_id in chats.seats_moved_by(session, user_id):
        seat = chats.find_seat(session, chat_id, topic_id)
        if seat and seat.mover_id == user_id:
            seat.mover_id = seat.mover_name = None
            moved.append(seat)
    return Forgotten(joined, moved)
