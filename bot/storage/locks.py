"""PostgreSQL's advisory locks, which are all that replicas know of each other."""

import threading
from enum import IntEnum
from typing import Any

from sqlalchemy import (
    BigInteger,
    Connection,
    Engine,
    bindparam,
    column,
    func,
    select,
    table,
    text,
    true,
)
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session


class Work(IntEnum):
    """The low bits of a lock's key. A chat id has at most 52 bits, and fills the rest."""

    CHANGE = 0
    DELIVER = 1
    RUN_JOBS = 2
    MIGRATE = 3
    BE_PRESENT = 4
    APPLY_UPDATES = 5
    OVERWRITE_DELETED = 6
    RUN_LONG_JOBS = 7


_KEY = bindparam("key", type_=BigInteger)
_LOCK_FOR_TRANSACTION = select(func.pg_advisory_xact_lock(_KEY))
_TRY_LOCK = select(func.pg_try_advisory_lock(_KEY))
_UNLOCK = select(func.pg_advisory_unlock(_KEY))
_STILL_CONNECTED = select(true())
_JOIN = select(func.pg_advisory_lock_shared(_KEY))
# A server before PostgreSQL 14 has no such setting, and then this sets nothing.
_END_IF_SILENT = text(
    "SELECT set_config(name, :after, false) FROM pg_settings WHERE name = 'idle_session_timeout'"
)
_HELD = table("pg_locks", column("locktype"), column("mode"), column("database"))
_DATABASES = table("pg_database", column("oid"), column("datname"))
_COUNT_PRESENT = (
    select(func.count())
    .select_from(_HELD.join(_DATABASES, _HELD.c.database == _DATABASES.c.oid))
    .where(_HELD.c.locktype == "advisory", _HELD.c.mode == "ShareLock")
    .where(_DATABASES.c.datname == func.current_database())
)


def _key(work: Work, chat_id: int = 0) -> dict[str, int]:
    return {"key": chat_id * 8 + work}


def is_shared(session: Session) -> bool:
    return session.get_bind().dialect.name == "postgresql"


def lock_chat(session: Session, chat_id: int) -> None:
    """Hold the chat until the transaction ends. On SQLite a transaction holds everything."""
    if is_shared(session) and chat_id not in (held := session.info.setdefault("locked", set())):
        session.connection().execute(_LOCK_FOR_TRANSACTION, _key(Work.CHANGE, chat_id))
        held.add(chat_id)


def lock_schema(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(_LOCK_FOR_TRANSACTION, _key(Work.MIGRATE))


class ReplicaLocks:
    """Locks that outlast a transaction, on one connection. They end when the process does.

    They also end when it has been silent for `takeover` seconds, as a frozen process is.
    """

    def __init__(self, engine: Engine, takeover: float) -> None:
        self._engine, self._takeover = engine, takeover
        self._connection: Connection | None = None
        self._held: set[tuple[Work, int]] = set()
        self._in_use = threading.RLock()

    def claim(self, work: Work, chat_id: int) -> bool:
        with self._in_use:
            # A lock that is taken twice would have to be released twice.
            if (work, chat_id) in self._held:
                return bool(self._ask(_STILL_CONNECTED, {}))
            if self._ask(_TRY_LOCK, _key(work, chat_id)):
                self._held.add((work, chat_id))
            return (work, chat_id) in self._held

    def release(self, work: Work, chat_id: int) -> None:
        with self._in_use:
            if (work, chat_id) in self._held:
                self._held.remove((work, chat_id))
                self._ask(_UNLOCK, _key(work, chat_id))

    def count_replicas(self) -> int:
        return max(1, self._ask(_COUNT_PRESENT, {}))

    def close(self) -> None:
        self._held.clear()
        if self._connection:
            self._connection.invalidate()  # back in the pool it would keep its locks
            self._connection.close()
            self._connection = None

    def _ask(self, statement: Any, parameters: dict[str, int]) -> int:
        with self._in_use:
            try:
                if not self._connection:
                    self._connection = self._engine.connect()
                    self._connection.execution_options(isolation_level="AUTOCOMMIT")
                    self._connection.execute(_END_IF_SILENT, {"after": f"{self._takeover:g}s"})
                    self._connection.execute(_JOIN, _key(Work.BE_PRESENT))
                return int(self._connection.execute(statement, parameters).scalar_one())
            except DBAPIError:
                self.close()
                raise
