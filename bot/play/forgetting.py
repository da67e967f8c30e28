"""Deleting what a chat has stored, and its user's name wherever it stands."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.play.context import PlayContext
from bot.play.dealing import clear_table
from bot.storage import challenges, chats, games, jobs, members, movers
from bot.storage.database import wake_after_commit
from bot.storage.locks import Work
from bot.storage.models import Seat


class Forgotten(NamedTuple):
    """What other chats show that has lost a name."""

    chat_ids: Sequence[int] = ()
    """The chats whose posts may show it."""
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
    # The outbox must still take the chat's own command menu away, and then removes this too.
    chat.state = {name: value for name, value in chat.state.items() if name == "menu"}
    wake_after_commit(session, Work.OVERWRITE_DELETED, chat.id)
    return Forgotten() if chat.is_group else _forget_user(context, chat.id)


def _forget_user(context: PlayContext, user_id: int) -> Forgotten:
    session = context.session
    groups = [member.chat_id for member in members.memberships(session, user_id)]
    chat_ids = sorted({*groups, *challenges.leave_all(session, user_id)})
    for group_id in groups:
        members.remove(session, group_id, user_id)
    jobs.forget_asker(session, user_id)
    boards = {*movers.remove(session, user_id), *chats.seats_moved_by(session, user_id)}
    seats = [seat for place in sorted(boards) if (seat := chats.find_seat(session, *place))]
    for seat in seats:
        if seat.mover_id == user_id:
            seat.mover_id = seat.mover_name = None
    return Forgotten(chat_ids, seats)
