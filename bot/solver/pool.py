"""A bounded pool of processes, so that slow thinking never holds up the event loop."""

import asyncio
import os
import pickle
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from typing import Any, TypeVar

from bot.solver.worker import HEADER, framed

T = TypeVar("T")

_INHERITED = ("PATH", "SYSTEMROOT", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
"""What Python may need to start. The token and the other settings stay behind."""


class PoolFull(Exception):
    """Every worker is busy and the queue is full."""


class WorkerLost(Exception):
    """The worker died, ran out of memory or passed its limit, or the pool was closed."""


class Urgency(IntEnum):
    """Calls start in this order."""

    HINT = 0
    DEAL = 1
    ANSWER = 2
    REVIEW = 3
    IDLE = 4
    """Nobody is waiting for it."""


class SolverPool:
    """At most `workers` calls run, and `queue_limit` more wait at or above each urgency.

    Of several workers, one is always left for hints. Processes start when needed.
    """

    def __init__(self, workers: int, queue_limit: int) -> None:
        if workers < 1 or queue_limit < 0:
            raise ValueError("a pool needs at least one worker and a queue limit of 0 or more")
        self._workers, self._queue_limit = workers, queue_limit
        self._running: list[Urgency] = []
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._idle: list[asyncio.subprocess.Process] = []
        self._alive: set[asyncio.subprocess.Process] = set()
        self._ending: set[asyncio.Task[object]] = set()
        self._closed = False

    @property
    def depth(self) -> int:
        """The calls that are running or waiting."""
        return len(self._running) + sum(not turn.done() for _, _, turn in self._waiting)

    async def run(
        self,
        function: Callable[..., T],
        /,
        *args: Any,
        limit: float,
        urgency: Urgency = Urgency.HINT,
        **kwargs: Any,
    ) -> T:
        """Call a module-level function in a worker, and return or raise what it does.

        The worker is killed after `limit` seconds, not counting the wait in the queue, or when
        this call is cancelled.
        """
        async with self._turn(urgency):
            answer = await self._ask(framed((function, args, kwargs)), limit)
        result: T
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result

    async def close(self) -> None:
        """End every worker. Calls that are running or waiting raise WorkerLost."""
        self._closed = True
        self._idle.clear()
        for worker in list(self._alive):
            self._end(worker)
        await asyncio.gather(*self._ending)

    @asynccontextmanager
    async def _turn(self, urgency: Urgency) -> AsyncIterator[None]:
        ahead = sum(other <= urgency and not turn.done() for other, _, turn in self._waiting)
        if ahead >= self._queue_limit and not self._has_room(urgency):
            raise PoolFull
        turn = asyncio.get_running_loop().create_future()
        heappush(self._waiting, (urgency, next(self._arrivals), turn))
        self._start_waiting()
        try:
            await turn
            yield
        finally:
            if not turn.cancelled():
                self._running.remove(urgency)
            self._start_waiting()

    def _start_waiting(self) -> None:
        while self._waiting:
            urgency, _, turn = self._waiting[0]
            if not turn.cancelled():
                if not self._has_room(urgency):
                    return
                self._running.append(urgency)
                turn.set_result(None)
            heappop(self._waiting)

    def _has_room(self, urgency: Urgency) -> bool:
        others = sum(running is not Urgency.HINT for running in self._running)
        leaves_one = urgency is Urgency.HINT or others < max(1, self._workers - 1)
        return len(self._running) < self._workers and leaves_one

    async def _ask(self, call: bytes, limit: float) -> bytes:
        was_idle = set(self._idle)
        worker = await self._take_worker()
        try:
            async with asyncio.timeout(limit):
                answer = await _exchange(worker, call)
        except BaseException as error:
            self._end(worker)
            if isinstance(error, TimeoutError):
                raise WorkerLost(f"no answer within {limit:g} seconds") from None
            if isinstance(error, OSError | asyncio.IncompleteReadError):
                if worker in was_idle:  # it may have died before the call, unnoticed as yet
                    return await self._ask(call, limit)
                raise WorkerLost("the worker died") from None
            raise
        self._idle.append(worker)
        return answer

    async def _take_worker(self) -> asyncio.subprocess.Process:
        if self._closed:
            raise WorkerLost("the pool is closed")
        while self._idle:
            worker = self._idle.pop()
            if worker.returncode is None:
                return worker
            self._end(worker)
        try:
            worker = await _start_worker()
        except OSError as error:
            raise WorkerLost(f"no worker could be started: {error}") from error
        self._alive.add(worker)
        if self._closed:
            await self.close()
            raise WorkerLost("the pool is closed")
        return worker

    def _end(self, worker: asyncio.subprocess.Process) -> None:
        if worker not in self._alive:
            return
        self._alive.remove(worker)
        with suppress(ProcessLookupError):
            worker.kill()
        reaping = asyncio.create_task(worker.wait())
        self._ending.add(reaping)
        reaping.add_done_callback(self._ending.discard)


async def _start_worker() -> asyncio.subprocess.Process:
    # Not multiprocessing: its children import the parent's main module, and so the whole bot.
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "bot.solver.worker"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=environment,
        # Out of the terminal's reach: Ctrl-C must not hit a worker that is still starting.
        # uvloop has no `process_group`, and a new session could undo the worker's low priority.
        preexec_fn=None if sys.platform == "win32" else os.setpgrp,
    )


async def _exchange(worker: asyncio.subprocess.Process, call: bytes) -> bytes:
    assert worker.stdin and worker.stdout
    worker.stdin.write(call)
    await worker.stdin.drain()
    (size,) = HEADER.unpack(await worker.stdout.readexactly(HEADER.size))
    return await worker.stdout.readexactly(size)
