"""Bounded sets of background tasks."""

import asyncio
import logging
import time
import traceback
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

from sqlalchemy.orm import Session

from bot.storage.database import Database, DatabaseFault
from bot.storage.locks import Work

log = logging.getLogger(__name__)


def log_crash(what: str, error: BaseException) -> None:
    """The type and the stack, but not the message, which may quote a player."""
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s crashed with %s\n%s", what, type(error).__name__, stack.rstrip())


def backoff(failures: int, first: float, longest: float) -> float:
    return min(first * 2.0 ** min(failures, 30), longest)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def finish(self, within: float) -> None:
        """Wait for the tasks, and for those that they start, then cancel what is left."""
        deadline = time.monotonic() + within
        while self._running and (left := deadline - time.monotonic()) > 0:
            await asyncio.wait(self._running, timeout=left)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_crash("A background task", error)


class BackgroundLoop:
    """Work that nobody waits for, done a piece at a time by one task, so that taps get between."""

    def __init__(
        self, step: Callable[[], Awaitable[bool]], pause: Callable[[], Awaitable[None]]
    ) -> None:
        """`step` does one piece, and returns whether there may be more."""
        self.tasks = Tasks()
        self._step, self._pause = step, pause

    def start(self) -> None:
        if not self.tasks:
            self.tasks.start(self._work())

    async def _work(self) -> None:
        try:
            while await self._step():
                await self._pause()
        except DatabaseFault as fault:
            log.warning("Work must wait for the database: %s", fault)


class ChatWorkers:
    """One task for each chat that has stored work, and one replica at a time.

    A wake that is lost or turned away loses nothing: the work is stored, and the sweep finds it.
    """

    def __init__(
        self,
        database: Database,
        work: Work,
        step: Callable[[int], Awaitable[bool]],
        has_work: Callable[[int], Awaitable[bool]],
        abandon: Callable[[Session, int], None],
        limit: int,
    ) -> None:
        """`step` does one piece of a chat's work, and returns whether there may be more.

        `abandon` takes work that crashed out of the sweep's sight, or it would crash for ever.
        """
        self.tasks = Tasks()
        self._database, self._kind, self._limit = database, work, limit
        self._step, self._has_work, self._abandon = step, has_work, abandon
        self._woken: dict[int, bool] = {}
        database.on_stored(work, self.wake)

    def wake(self, chat_id: int) -> None:
        if chat_id in self._woken:
            self._woken[chat_id] = True
        elif len(self._woken) < self._limit:
            self._woken[chat_id] = True
            self.tasks.start(self._work(chat_id))

    def adopt(self, chat_ids: Iterable[int]) -> None:
        for chat_id in chat_ids:
            if chat_id not in self._woken:
                self.wake(chat_id)

    async def _work(self, chat_id: int) -> None:
        try:
            while self._woken[chat_id] and await self._database.claim(self._kind, chat_id):
                try:
                    await self._drain(chat_id)
                finally:
                    await self._database.release(self._kind, chat_id)
                # A replica that stored work while this one held the claim has left it to us.
                if self._database.is_shared and await self._has_work(chat_id):
                    self._woken[chat_id] = True
        except DatabaseFault as fault:
            log.warning("Work for a chat must wait for the database: %s", fault)
        finally:
            del self._woken[chat_id]

    async def _drain(self, chat_id: int) -> None:
        while True:
            self._woken[chat_id] = False
            if not await self._step_or_abandon(chat_id) and not self._woken[chat_id]:
                return
            # The claim ends with its connection, and another replica may have taken over since.
            if not await self._database.claim(self._kind, chat_id):
                return

    async def _step_or_abandon(self, chat_id: int) -> bool:
        try:
            return await self._step(chat_id)
        except DatabaseFault:
            raise
        except Exception as error:
            log_crash(f"Work for chat {chat_id}", error)
            await self._database.run(self._abandon, chat_id)
            return False
