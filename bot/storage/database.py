"""Transactions, run off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, exc, select
from sqlalchemy.orm import Session

from bot.storage.connection import POSTGRES_CONNECTIONS, cause_of, sqlite_path, working_engine
from bot.storage.locks import Job, ReplicaLocks
from bot.storage.models import Chat

P = ParamSpec("P")
T = TypeVar("T")

# These would come again with the same statement, so waiting them out would block a chat.
_BUGS = (exc.IntegrityError, exc.DataError, exc.ProgrammingError)
# Except where PostgreSQL misses a right, a table or a column, as during a restore or an upgrade.
_PASSING_STATES = ("42501", "42P01", "42703")


class DatabaseFault(Exception):
    """The database is locked, full or away. The same work may succeed later."""


class Database:
    def __init__(self, url: URL) -> None:
        self.is_shared = sqlite_path(url) is None
        self._engine = working_engine(url)
        self._locks = ReplicaLocks(self._engine) if self.is_shared else None
        threads = POSTGRES_CONNECTIONS if self.is_shared else 1
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="database")

    async def run(
        self, work: Callable[Concatenate[Session, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do `work` in one transaction, and return when it is committed."""

        def transact() -> T:
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                return work(session, *args, **kwargs)

        return await self._in_thread(transact)

    async def ping(self) -> None:
        await self.run(lambda session: session.scalar(select(Chat.id).limit(1)))

    async def claim(self, job: Job, chat_id: int) -> bool:
        """Become the one process that does this job for the chat, unless another is.

        Claiming again finds out whether the claim still holds.
        """
        return not self._locks or await self._in_thread(partial(self._locks.claim, job, chat_id))

    async def release(self, job: Job, chat_id: int) -> None:
        if self._locks:
            await self._in_thread(partial(self._locks.release, job, chat_id))

    async def count_replicas(self) -> int:
        return await self._in_thread(self._locks.count_replicas) if self._locks else 1

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        if self._locks:
            self._locks.close()
        self._engine.dispose()

    async def _in_thread(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if isinstance(error, _BUGS) and _state_of(error) not in _PASSING_STATES:
                raise
            raise DatabaseFault(cause_of(error)) from None


def _state_of(error: exc.DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)
