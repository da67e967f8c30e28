"""Queries on chats and their seats."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import Session

from bot.storage.locks import lock_chat
from bot.storage.models import Challenge, Chat, Game, Job, Member, NamedPost, Seat

_SEAT = select(Seat).where(Seat.chat_id == bindparam("chat"), Seat.topic_id == bindparam("topic"))


def find_seat(session: Session, chat_id: int, topic_id: int) -> Seat | None:
    """Lock the chat, and load the seat with its chat and game."""
    lock_chat(session, chat_id)
    return session.scalar(_SEAT, {"chat": chat_id, "topic": topic_id})


def take_seat(session: Session, chat_id: int, topic_id: int) -> Seat | None:
    """Find or make the seat. None in a group that has since become a supergroup."""
    if seat := find_seat(session, chat_id, topic_id):
        return seat
    if session.scalar(select(Chat.id).where(Chat.former_id == chat_id)):
        return None
    chat = session.get(Chat, chat_id) or Chat(id=chat_id, settings={})
    seat = Seat(chat=chat, topic_id=topic_id)
    session.add(seat)
    session.flush()
    return seat


def present_id(session: Session, chat_id: int) -> int:
    """Another one, if the chat has become a supergroup."""
    return session.scalar(select(Chat.id).where(Chat.former_id == chat_id)) or chat_id


def former_id(session: Session, chat_id: int) -> int | None:
    return session.scalar(select(Chat.former_id).where(Chat.id == chat_id))


def topic_of_game(session: Session, chat_id: int, game_id: int) -> int | None:
    """Where the game is on the table, or else the chat's only topic. None if there are several."""
    query = select(Seat.topic_id, Seat.game_id).filter_by(chat_id=chat_id)
    games = {seat.topic_id: seat.game_id for seat in session.execute(query)}
    topics = (
        [topic_id for topic_id, seated in games.items() if seated == game_id] or [*games] or [0]
    )
    return topics[0] if len(topics) == 1 else None


def seats_of(session: Session, chat_id: int) -> Sequence[Seat]:
    return session.scalars(select(Seat).where(Seat.chat_id == chat_id)).all()


def seats_with(session: Session, game: Game) -> Sequence[Seat]:
    return session.scalars(select(Seat).where(Seat.game_id == game.id)).all()


def seats_moved_by(session: Session, user_id: int) -> list[tuple[int, int]]:
    found = select(Seat.chat_id, Seat.topic_id).where(Seat.mover_id == user_id)
    return [(chat_id, topic_id) for chat_id, topic_id in session.execute(found)]


def empty_chat(session: Session, chat_id: int) -> None:
    for model in (Game, Challenge, Job, Member, NamedPost):
        session.execute(delete(model).where(model.chat_id == chat_id))


def finish_forgetting(session: Session, chat: Chat) -> None:
    """Delete the chat's last rows once all is sent, unless it has begun anew in the meantime."""
    owned = (select(model.chat_id).filter_by(chat_id=chat.id) for model in (Game, Challenge))
    busy = select(Seat.chat_id).where(Seat.chat_id == chat.id, Seat.due_at.is_not(None))
    if chat.settings or chat.state or any(session.scalar(query.limit(1)) for query in owned):
        chat.forgotten = False
    elif not session.scalar(busy):
        session.connection().execute(delete(Chat).where(Chat.id == chat.id))


def renumber_chat(session: Session, old_id: int, new_id: int) -> bool:
    """Give a chat and all that it owns a new id. False if nothing is stored under the old one."""
    lock_chat(session, old_id)
    lock_chat(session, new_id)
    connection = session.connection()
    if not connection.scalar(select(Chat.id).where(Chat.id == old_id)):
        return False
    # Someone may have used the new chat before the news of the change came.
    connection.execute(update(Game).where(Game.chat_id == new_id).values(was_left=True))
    for owned in (Game, Challenge, NamedPost):
        connection.execute(update(owned).where(owned.chat_id == new_id).values(chat_id=old_id))
    connection.execute(delete(Chat).where(Chat.id == new_id))
    connection.execute(update(Chat).where(Chat.id == old_id).values(id=new_id, former_id=old_id))
    session.expunge_all()
    return True
