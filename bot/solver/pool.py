"""A bounded pool of processes, so that slow thinking never holds up the event loop."""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from bot.solver.worker import HEADER, framed

T = TypeVar("T")

_INHERITED = ("PATH", "SYSTEMROOT", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
"""What Python may need to start. The token and the other settings stay behind."""


class PoolFull(Exception):
    """Every worker is busy and the queue is full."""


class WorkerLost(Exception):
    """The worker died, ran out of memory or passed its limit, or the pool was closed."""


class SolverPool:
    """At most `workers` calls run and `queue_limit` more wait. Processes start when needed."""

    def __init__(self, workers: int, queue_limit: int) -> None:
        if workers < 1 or queue_limit < 0:
            raise ValueError("a pool needs at least one worker and a queue limit of 0 or more")
        self._capacity = workers + queue_limit
        self._slots = asyncio.Semaphore(workers)
        self._idle: list[asyncio.subprocess.Process] = []
        self._alive: set[asyncio.subprocess.Process] = set()
        self._ending: set[asyncio.Task[object]] = set()
        self._depth = 0
        self._closed = False

    @property
    def depth(self) -> int:
        """The calls that are running or waiting."""
        return self._depth

    async def run(
        self, function: Callable[..., T], /, *args: Any, limit: float, **kwargs: Any
    ) -> T:
        """Call a module-level function in a worker, and return or raise what it does.

        The worker is killed after `limit` seconds, not counting the wait in the queue, or when
        this call is cancelled.
        """
        if self._depth >= self._capacity:
            raise PoolFull
        self._depth += 1
        try:
            async with self._slots:
                answer = await self._ask(framed((function, args, kwargs)), limit)
        finally:
            self._depth -= 1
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

    async def _ask(self, call: bytes, limit: float) -> bytes:
        worker = await self._take_worker()
        try:
            async with asyncio.timeout(limit):
                answer = await _exchange(worker, call)
        except BaseException as error:
            self._end(worker)
            if isinstance(error, TimeoutError):
                raise WorkerLost(f"no answer within {limit:g} seconds") from None
            if isinstance(error, OSError | asyncio.IncompleteReadError):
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
        process_group=None if sys.platform == "win32" else 0,
    )


async def _exchange(worker: asyncio.subprocess.Process, call: bytes) -> bytes:
    assert worker.stdin and worker.stdout
    worker.stdin.write(call)
    await worker.stdin.drain()
    (size,) = HEADER.unpack(await worker.stdout.readexactly(HEADER.size))
    return await worker.stdout.readexactly(size)
