"""Queries on slow and timed work."""

from collections.abc import Sequence

from sqlalchemy import Select, delete, select, update
from sqlalchemy.orm import Session

from bot.storage.locks import lock_chat
from bot.storage.models import Job, Seat

_IS_SLOW = Job.due_at.is_(None)


def chats_with_slow_jobs(session: Session, priorities: range, most: int) -> Sequence[int]:
    return session.scalars(_slow_jobs(priorities).with_only_columns(Job.chat_id).limit(most)).all()


def first_slow_job(session: Session, priorities: range, chat_id: int) -> Job | None:
    return session.scalar(_slow_jobs(priorities).where(Job.chat_id == chat_id).limit(1))


def _slow_jobs(priorities: range) -> Select[Job]:
    return select(Job).where(_IS_SLOW, Job.priority.in_(priorities)).order_by(Job.priority, Job.id)


def first_due_job(session: Session, now: float) -> tuple[int, int] | None:
    """Its id and its chat's."""
    query = select(Job.id, Job.chat_id).where(Job.due_at <= now).order_by(Job.due_at).limit(1)
    found = session.execute(query).first()
    return (found.id, found.chat_id) if found else None


def locked_job(session: Session, job_id: int, chat_id: int) -> Job | None:
    """None if it has been replaced, forgotten or done by another replica."""
    lock_chat(session, chat_id)
    return session.scalar(select(Job).filter_by(id=job_id, chat_id=chat_id))


def job_at(session: Session, seat: Seat, kind: str) -> Job | None:
    query = select(Job).filter_by(chat_id=seat.chat_id, topic_id=seat.topic_id, kind=kind)
    return session.scalar(query)


def job_of(session: Session, chat_id: int, kind: str) -> Job | None:
    return session.scalar(select(Job).filter_by(chat_id=chat_id, kind=kind))


def postpone(session: Session, job_id: int, due_at: float) -> None:
    session.execute(update(Job).where(Job.id == job_id).values(due_at=due_at))


def delete_slow_jobs(session: Session, chat_id: int) -> None:
    lock_chat(session, chat_id)
    session.execute(delete(Job).where(Job.chat_id == chat_id, _IS_SLOW))


def delete_timed_jobs(session: Session, chat_id: int) -> None:
    session.execute(delete(Job).where(Job.chat_id == chat_id, ~_IS_SLOW))


def forget_asker(session: Session, user_id: int) -> None:
    asked = update(Job).where(_IS_SLOW, Job.asker_id == user_id)
    session.execute(asked.values(asker_id=None, asker_name=None))
