"""Calling the solver's workers."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.chat.metrics import Metrics
from bot.chat.tasks import log_crash
from bot.chat.timing import Timing
from bot.solver.pool import PoolFull, SolverPool, Urgency, WorkerLost

log = logging.getLogger(__name__)

T = TypeVar("T")

_GRACE_SECONDS = 10
"""Beyond its budget, before a worker is killed. Workers yield to the bot, so they may run slow."""


@dataclass(frozen=True, slots=True)
class Solver:
    """The pool, at one urgency. A call gives None if the pool is full or the worker is lost."""

    pool: SolverPool
    urgency: Urgency
    timing: Timing
    metrics: Metrics

    async def search(
        self, seconds: float, function: Callable[..., T], *args: Any, **kwargs: Any
    ) -> T | None:
        """For a function that keeps to a budget of `seconds`."""
        limit = seconds + _GRACE_SECONDS
        return await self.call(function, *args, seconds=seconds, limit=limit, **kwargs)

    async def call(
        self, function: Callable[..., T], *args: Any, limit: float, **kwargs: Any
    ) -> T | None:
        try:
            return await self.pool.run(function, *args, limit=limit, urgency=self.urgency, **kwargs)
        except PoolFull:
            log.warning("The solver's queue is full")
        except WorkerLost as error:
            log.warning("The solver gave no answer: %s", error)
        except Exception as error:
            log_crash("The solver", error)
        return None
