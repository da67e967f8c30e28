"""The outbox's SQL."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, bindparam, delete, exists, select, update
from sqlalchemy.orm import Session

from bot.chat.outbox.pacing import ChatPace, LearntPace
from bot.storage.locks import lock_chat
from bot.storage.models import Chat, Pace, Post, QueuedMessage, Seat

MAX_QUEUED = 50
HORIZON = 1000
"""No seat is put off for longer. A time further ahead is from before the clock was set back."""

IS_PLAIN = QueuedMessage.message_id.is_(None) & QueuedMessage.post_key.is_(None)
"""Only these are ever dropped for room. The others take away old boards and forgotten names."""
_IS_READY = QueuedMessage.held_until.is_(None)
_IS_DUE = Seat.due_at.is_not(None) & (
    (Seat.due_at <= bindparam("now")) | (Seat.due_at > bindparam("horizon"))
)
_FIRST_MESSAGE = (
    select(QueuedMessage)
    .where(QueuedMessage.chat_id == bindparam("chat"), QueuedMessage.topic_id == bindparam("topic"))
    .where(_IS_READY)
    .order_by(QueuedMessage.priority, QueuedMessage.id)
    .limit(1)
)
_HAS_MESSAGE = exists().where(
    QueuedMessage.chat_id == Seat.chat_id, QueuedMessage.topic_id == Seat.topic_id, _IS_READY
)
_DUE_SEATS = (
    select(Seat, _HAS_MESSAGE)
    .where(Seat.chat_id == bindparam("chat"), _IS_DUE)
    .order_by(Seat.priority, Seat.due_at)
    .limit(2)
)
_CLEAR = (
    update(Seat)
    .where(Seat.chat_id == bindparam("chat"), Seat.topic_id == bindparam("topic"))
    .where(Seat.revision == bindparam("shown"), ~_HAS_MESSAGE)
    .values(delivered_revision=Seat.revision, due_at=Seat.resend_at)
    .values(changed_at=None, failures=0, sending=False)
)
_SET_PACE = update(Chat).where(Chat.id == bindparam("chat"))


def _around(now: float) -> dict[str, float]:
    return {"now": now, "horizon": now + HORIZON}


def due_chats(session: Session, now: float, most: int) -> Sequence[int]:
    """Longest waiting first."""
    due = select(Seat.chat_id).where(_IS_DUE).order_by(Seat.due_at)
    return session.scalars(due.limit(most), _around(now)).all()


def is_due(session: Session, chat_id: int, now: float) -> bool:
    query = select(Seat.chat_id).where(Seat.chat_id == chat_id, _IS_DUE).limit(1)
    return session.scalar(query, _around(now)) is not None


def is_paused(session: Session, chat_id: int, now: float) -> bool:
    chat = session.get(Chat, chat_id)
    return chat is not None and ChatPace.of(chat, now).paused_until > now


def due_seats(session: Session, chat_id: int, now: float) -> Sequence[tuple[Seat, bool]]:
    """The seat to go first and the next, each with whether a message waits besides the board."""
    lock_chat(session, chat_id)
    return session.execute(_DUE_SEATS, {"chat": chat_id, **_around(now)}).all()


def clear_if_current(session: Session, chat_id: int, topic_id: int, revision: int) -> bool:
    """The usual end of a tap, without loading the seat. False if it has anything more to get.

    It repeats in SQL what `progress.record_outcome` does for a board: change the two together.
    """
    values = {"chat": chat_id, "topic": topic_id, "shown": revision}
    return session.connection().execute(_CLEAR, values).rowcount == 1


def set_pace(session: Session, chat_id: int, pace: ChatPace) -> None:
    values = {
        "chat": chat_id,
        "paced_at": pace.clock,
        "paced_until": pace.paid_until,
        "paused_until": pace.paused_until,
        "recent_sends": list(pace.recent_sends),
    }
    session.connection().execute(_SET_PACE, values)


def learnt_paces(session: Session) -> dict[str, LearntPace]:
    rows = session.scalars(select(Pace))
    return {row.kind: LearntPace(row.kind, row.seconds, row.learnt_at) for row in rows}


def store_learnt_pace(session: Session, learnt: LearntPace) -> None:
    lock_chat(session, 0)  # no chat has that id, and two replicas may learn at once
    session.merge(Pace(**learnt._asdict()))


def unfinished_seats(session: Session) -> Sequence[Seat]:
    return session.scalars(select(Seat).where(Seat.due_at.is_not(None))).all()


def suspend_seats(session: Session, chat_id: int) -> None:
    """What they are to get waits until someone there acts again."""
    lock_chat(session, chat_id)
    session.execute(update(Seat).where(Seat.chat_id == chat_id).values(due_at=None))


def first_message(session: Session, seat: Seat) -> QueuedMessage | None:
    return session.scalar(_FIRST_MESSAGE, {"chat": seat.chat_id, "topic": seat.topic_id})


def first_held_message(session: Session, now: float) -> tuple[int, int, int] | None:
    """Of those whose time has come: its id, and its chat's and topic's."""
    query = select(QueuedMessage.id, QueuedMessage.chat_id, QueuedMessage.topic_id)
    query = query.where(QueuedMessage.held_until <= now).order_by(QueuedMessage.held_until)
    found = session.execute(query.limit(1)).first()
    return (found.id, found.chat_id, found.topic_id) if found else None


def release_message(session: Session, queued_id: int) -> None:
    session.execute(update(QueuedMessage).filter_by(id=queued_id).values(held_until=None))


def add_message(session: Session, message: QueuedMessage) -> None:
    """Queue it, in place of an earlier change to the same message, and of the oldest if full."""
    queued = select(QueuedMessage.id).where(QueuedMessage.chat_id == message.chat_id, IS_PLAIN)
    oldest = queued.order_by(QueuedMessage.id.desc()).offset(MAX_QUEUED - 1)
    outdated: ColumnElement[bool] = QueuedMessage.id.in_(oldest)
    if message.message_id:
        outdated = QueuedMessage.message_id == message.message_id
    elif message.post_key:
        outdated = QueuedMessage.post_key == message.post_key
    delete_messages(session, message.chat_id, outdated)
    session.add(message)


def delete_messages(session: Session, chat_id: int, *which: ColumnElement[bool]) -> None:
    session.flush()
    in_chat = delete(QueuedMessage).where(QueuedMessage.chat_id == chat_id)
    session.connection().execute(in_chat.where(*which))


def is_change_queued(session: Session, chat_id: int, message_id: int) -> bool:
    query = select(QueuedMessage.id).filter_by(chat_id=chat_id, message_id=message_id)
    return session.scalar(query) is not None


def release_changes(session: Session, chat_id: int) -> None:
    session.execute(update(QueuedMessage).filter_by(chat_id=chat_id).values(held_until=None))


def queued_post(session: Session, chat_id: int, key: str) -> QueuedMessage | None:
    return session.scalar(select(QueuedMessage).filter_by(chat_id=chat_id, post_key=key))


def posts_of(session: Session, chat_id: int) -> Sequence[Post]:
    return session.scalars(select(Post).where(Post.chat_id == chat_id)).all()


def void_message_ids(session: Session, chat_id: int) -> None:
    """In a supergroup, its old group's ids would point at other people's messages."""
    delete_messages(session, chat_id, QueuedMessage.message_id.is_not(None))
    session.execute(delete(Post).where(Post.chat_id == chat_id))
    # Nor can a request that is on its way to the old chat cover anything in the new one.
    session.execute(update(Seat).filter_by(chat_id=chat_id).values(message_id=None, sending=False))
