"""Queries on work that is stored and not yet done: boards, replies and questions."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, bindparam, delete, exists, select, update
from sqlalchemy.orm import Session

from bot.storage.locks import lock_chat
from bot.storage.models import Chat, Question, Reply, Seat

MAX_REPLIES = 50

_DUE_SEATS = (
    select(Seat)
    .where(Seat.chat_id == bindparam("chat"), Seat.due_at <= bindparam("now"))
    .order_by(Seat.due_at)
    .limit(2)
)
_FIRST_REPLY = (
    select(Reply)
    .where(Reply.chat_id == bindparam("chat"), Reply.topic_id == bindparam("topic"))
    .order_by(Reply.id)
    .limit(1)
)
_HAS_REPLY = exists().where(Reply.chat_id == Seat.chat_id, Reply.topic_id == Seat.topic_id)
_CLEAR = (
    update(Seat)
    .where(Seat.chat_id == bindparam("chat"), Seat.topic_id == bindparam("topic"))
    .where(Seat.revision == bindparam("shown"), ~_HAS_REPLY)
    .values(delivered_revision=Seat.revision, due_at=Seat.resend_at)
    .values(owed_since=None, failures=0, sending=False)
)
_SET_PACE = update(Chat).where(Chat.id == bindparam("chat")).values(paced_until=bindparam("until"))


def chats_with_work(
    session: Session, now: float, most_due: int, most_asking: int
) -> tuple[Sequence[int], Sequence[int]]:
    """Those that are due a delivery, and those that have a question, longest waiting first."""
    due = select(Seat.chat_id).where(Seat.due_at <= now).order_by(Seat.due_at).limit(most_due)
    asking = select(Question.chat_id).order_by(Question.id).limit(most_asking)
    return session.scalars(due).all(), session.scalars(asking).all()


def is_due(session: Session, chat_id: int, now: float) -> bool:
    query = select(Seat.chat_id).where(Seat.chat_id == chat_id, Seat.due_at <= now).limit(1)
    return session.scalar(query) is not None


def due_seats(session: Session, chat_id: int, now: float) -> Sequence[Seat]:
    """The seat that has waited longest, and the next if there is one."""
    lock_chat(session, chat_id)
    return session.scalars(_DUE_SEATS, {"chat": chat_id, "now": now}).all()


def clear_if_current(session: Session, chat_id: int, topic_id: int, revision: int) -> bool:
    """The usual end of a tap, without loading the seat. False if it is owed anything more."""
    values = {"chat": chat_id, "topic": topic_id, "shown": revision}
    return session.connection().execute(_CLEAR, values).rowcount == 1


def set_pace(session: Session, chat_id: int, paced_until: float) -> None:
    session.connection().execute(_SET_PACE, {"chat": chat_id, "until": paced_until})


def unfinished_seats(session: Session) -> Sequence[Seat]:
    return session.scalars(select(Seat).where(Seat.due_at.is_not(None))).all()


def shelve_seats(session: Session, chat_id: int) -> None:
    """What they are owed waits until someone there acts again."""
    lock_chat(session, chat_id)
    session.execute(update(Seat).where(Seat.chat_id == chat_id).values(due_at=None))


def first_reply(session: Session, seat: Seat) -> Reply | None:
    return session.scalar(_FIRST_REPLY, {"chat": seat.chat_id, "topic": seat.topic_id})


def add_reply(session: Session, reply: Reply) -> None:
    """Queue it, in place of an earlier change to the same message, and of the oldest if full."""
    queued = select(Reply.id).where(Reply.chat_id == reply.chat_id)
    oldest = queued.order_by(Reply.id.desc()).offset(MAX_REPLIES - 1)
    outdated: ColumnElement[bool] = Reply.id.in_(oldest)
    if reply.message_id:
        outdated |= Reply.message_id == reply.message_id
    session.flush()
    session.connection().execute(delete(Reply).where(Reply.chat_id == reply.chat_id, outdated))
    session.add(reply)


def delete_reply(session: Session, reply_id: int) -> None:
    session.execute(delete(Reply).where(Reply.id == reply_id))


def delete_replies(session: Session, seat: Seat) -> None:
    at_seat = (Reply.chat_id == seat.chat_id) & (Reply.topic_id == seat.topic_id)
    session.execute(delete(Reply).where(at_seat))


def delete_new_messages(session: Session, seat: Seat) -> None:
    """Changes to messages stay: they take away old boards and forgotten names."""
    waiting = delete(Reply).filter_by(chat_id=seat.chat_id, topic_id=seat.topic_id, message_id=None)
    session.execute(waiting)


def delete_questions(session: Session, chat_id: int) -> None:
    lock_chat(session, chat_id)
    session.execute(delete(Question).where(Question.chat_id == chat_id))


def forget_asker(session: Session, user_id: int) -> None:
    session.execute(
        update(Question).filter_by(asker_id=user_id).values(asker_id=None, asker_name=None)
    )


def first_question(session: Session, chat_id: int) -> Question | None:
    query = select(Question).where(Question.chat_id == chat_id).order_by(Question.id)
    return session.scalar(query.limit(1))


def open_question(session: Session, seat: Seat, kind: str) -> Question | None:
    query = select(Question).filter_by(chat_id=seat.chat_id, topic_id=seat.topic_id, kind=kind)
    return session.scalar(query)
