"""The record of updates already taken, and those that wait for their turn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from bot.storage.database import wake_after_commit
from bot.storage.locks import Work, is_shared, lock_chat
from bot.storage.models import SeenUpdate, WaitingUpdate

KEEP_SECONDS = 48 * 3600
"""Telegram itself gives an update up after 24 hours."""
KEEP_AT_LEAST = 10_000
"""However old they look, or a clock that jumps ahead would let a move be played twice."""
PRUNE_BATCH = 2000
MAX_WAITING = 500

_INSERT_POSTGRES = postgresql.insert(SeenUpdate).on_conflict_do_nothing()
_INSERT_SQLITE = sqlite.insert(SeenUpdate).on_conflict_do_nothing()
_WAITING_IDS = select(WaitingUpdate.id).where(WaitingUpdate.chat_id == bindparam("chat")).limit(1)


class UpdateKey(NamedTuple):
    bot_id: int
    update_id: int
    fingerprint: int


def remember(session: Session, key: UpdateKey, now: float) -> bool:
    """Return False for an update that has been here before."""
    insert = _INSERT_POSTGRES if is_shared(session) else _INSERT_SQLITE
    result = session.connection().execute(
        insert, {**key._asdict(), "seen_at": now}, execution_options={"preserve_rowcount": True}
    )
    return result.rowcount == 1


def prune(session: Session, now: float) -> int:
    """Delete one batch of old records, so that taps can get in between, and return its size."""
    key = (SeenUpdate.bot_id, SeenUpdate.update_id, SeenUpdate.fingerprint)
    newest_first = select(SeenUpdate.seen_at).order_by(SeenUpdate.seen_at.desc())
    oldest_kept = session.scalar(newest_first.offset(KEEP_AT_LEAST - 1).limit(1)) or 0
    is_old = SeenUpdate.seen_at < min(now - KEEP_SECONDS, oldest_kept)
    old = select(*key).where(is_old).limit(PRUNE_BATCH)
    return session.connection().execute(delete(SeenUpdate).where(tuple_(*key).in_(old))).rowcount


def has_waiting(session: Session, chat_id: int) -> bool:
    lock_chat(session, chat_id)
    return session.connection().scalar(_WAITING_IDS, {"chat": chat_id}) is not None


def add_waiting(session: Session, chat_id: int, update: dict[str, Any]) -> bool:
    """False if the chat has too many already."""
    lock_chat(session, chat_id)
    waiting = select(func.count()).where(WaitingUpdate.chat_id == chat_id)
    if session.scalars(waiting).one() >= MAX_WAITING:
        return False
    session.add(WaitingUpdate(chat_id=chat_id, update=update))
    wake_after_commit(session, Work.APPLY_UPDATES, chat_id)
    return True


def waiting_chats(session: Session, most: int) -> Sequence[int]:
    return session.scalars(select(WaitingUpdate.chat_id).distinct().limit(most)).all()


def first_waiting(session: Session, chat_id: int) -> WaitingUpdate | None:
    query = select(WaitingUpdate).filter_by(chat_id=chat_id).order_by(WaitingUpdate.id)
    return session.scalar(query.limit(1))


def take_waiting(session: Session, waiting_id: int, chat_id: int) -> bool:
    """False if another replica has taken it."""
    lock_chat(session, chat_id)
    taken = delete(WaitingUpdate).where(WaitingUpdate.id == waiting_id)
    return session.connection().execute(taken).rowcount == 1


def drop_first_waiting(session: Session, chat_id: int) -> None:
    if first := first_waiting(session, chat_id):
        session.delete(first)
