"""Transactions, run off the event loop."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, exc, select
from sqlalchemy.orm import Session

from bot.storage.connection import (
    POSTGRES_CONNECTIONS,
    cause_of,
    empty_log,
    sqlite_path,
    working_engine,
)
from bot.storage.integrity import is_damage
from bot.storage.locks import ReplicaLocks, Work
from bot.storage.models import Chat

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# These would come again with the same statement, so waiting them out would block a chat.
_BUGS = (exc.IntegrityError, exc.DataError, exc.ProgrammingError)
# Except where PostgreSQL misses a right, a table or a column, as during a restore or an upgrade.
_PASSING_STATES = ("42501", "42P01", "42703")
_DAMAGED_STATES = ("XX001", "XX002")
_WAKES = "wakes"


class DatabaseFault(Exception):
    """The database is locked, full or away. The same work may succeed later."""


class DatabaseDamaged(DatabaseFault):
    """This work met a damaged page, and will meet it again. Other work may not."""


def wake_after_commit(session: Session, work: Work, chat_id: int) -> None:
    """This transaction stores work for the chat, which need not wait for the next sweep."""
    session.info.setdefault(_WAKES, set()).add((work, chat_id))


class Database:
    def __init__(self, url: URL, takeover: float = 30) -> None:
        self._path = sqlite_path(url)
        self.is_shared = self._path is None
        self.trouble: str | None = None
        """A fault that lasts until the host mends it and starts the bot again."""
        self._file = _identity(self._path) if self._path else None
        self._engine = working_engine(url, takeover)
        self._reader = self._engine.execution_options(read_only=True)
        self._locks = ReplicaLocks(self._engine, takeover) if self.is_shared else None
        threads = POSTGRES_CONNECTIONS if self.is_shared else 1
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="database")
        self._wakers: dict[Work, Callable[[int], None]] = {}

    def on_stored(self, work: Work, wake: Callable[[int], None]) -> None:
        self._wakers[work] = wake

    async def run(
        self, action: Callable[Concatenate[Session, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do `action` in one transaction, and return when it is committed."""

        def transact() -> tuple[T, set[tuple[Work, int]]]:
            self._require_the_file()
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                return action(session, *args, **kwargs), session.info.get(_WAKES, set())

        result, wakes = await self._in_thread(transact)
        for stored, chat_id in wakes:
            if wake := self._wakers.get(stored):
                wake(chat_id)
        return result

    async def read(
        self, query: Callable[Concatenate[Session, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For a query that changes nothing, and so needs no write lock."""

        def look() -> T:
            with Session(self._reader) as session:
                return query(session, *args, **kwargs)

        return await self._in_thread(look)

    async def ping(self) -> None:
        await self.run(lambda session: session.scalar(select(Chat.id).limit(1)))

    async def claim(self, work: Work, chat_id: int) -> bool:
        """Become the one process that does this work for the chat, unless another is.

        Claiming again finds out whether the claim still holds.
        """
        return not self._locks or await self._in_thread(partial(self._locks.claim, work, chat_id))

    async def release(self, work: Work, chat_id: int) -> None:
        if self._locks:
            await self._in_thread(partial(self._locks.release, work, chat_id))

    async def count_replicas(self) -> int:
        return await self._in_thread(self._locks.count_replicas) if self._locks else 1

    async def overwrite_deleted(self) -> bool:
        """False if it must be tried again. PostgreSQL's own vacuum does this in its time."""
        return self.is_shared or await self._in_thread(partial(empty_log, self._engine))

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        if self._locks:
            self._locks.close()
        self._engine.dispose()

    async def _in_thread(self, call: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, call)
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
            if is_damage(getattr(error, "orig", error)) or _state_of(error) in _DAMAGED_STATES:
                self._report(f"the database is damaged ({cause_of(error)})")
                raise DatabaseDamaged(cause_of(error)) from None
            if isinstance(error, _BUGS) and _state_of(error) not in _PASSING_STATES:
                raise
            raise DatabaseFault(cause_of(error)) from None

    def _require_the_file(self) -> None:
        """SQLite goes on writing to a deleted file, and all of that would be gone at the stop."""
        if self._path and self._file and _identity(self._path) != self._file:
            self._report("the database's file has been deleted or replaced")
            raise DatabaseFault(self.trouble)

    def _report(self, trouble: str) -> None:
        if trouble != self.trouble:
            log.error("Stop the bot and restore a backup: %s", trouble)
        self.trouble = trouble


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def _state_of(error: Exception) -> str | None:
    return getattr(getattr(error, "orig", None), "sqlstate", None)
