"""The record of updates already applied."""

from typing import NamedTuple

from sqlalchemy import delete, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from bot.storage.locks import is_shared
from bot.storage.models import SeenUpdate

KEEP_SECONDS = 48 * 3600
"""Telegram itself gives an update up after 24 hours."""
PRUNE_BATCH = 2000

_INSERT_POSTGRES = postgresql.insert(SeenUpdate).on_conflict_do_nothing()
_INSERT_SQLITE = sqlite.insert(SeenUpdate).on_conflict_do_nothing()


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
    old = select(*key).where(SeenUpdate.seen_at < now - KEEP_SECONDS).limit(PRUNE_BATCH)
    return session.connection().execute(delete(SeenUpdate).where(tuple_(*key).in_(old))).rowcount
