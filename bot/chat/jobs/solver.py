"""Calling the solver's workers, and keeping winnable deals in stock."""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.chat.metrics import Metrics
from bot.chat.tasks import Tasks, log_crash
from bot.chat.timing import Timing
from bot.engine import Rules
from bot.play.dealing import DealKind
from bot.solver.dealer import find_deal
from bot.solver.pool import PoolFull, SolverPool, Urgency, WorkerLost

log = logging.getLogger(__name__)

T = TypeVar("T")

_GRACE_SECONDS = 10
"""Beyond its budget, before a worker is killed. Workers yield to the bot, so they may run slow."""
_DEAL_SECONDS = 20
_SPARE_DEALS = 2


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


class Dealer:
    def __init__(self, solver_at: Callable[[Urgency], Solver]) -> None:
        self.restocking = Tasks()
        self._solver_at = solver_at
        self._stock: dict[tuple[Rules, DealKind], list[asyncio.Task[int | None]]]
        self._stock = defaultdict(list)

    async def winnable_deal(self, rules: Rules, kind: DealKind) -> int | None:
        """A kind once asked for is kept in stock, so that the next player need not wait."""
        rules = Rules(rules.draw, rules.passes)  # scoring changes nothing that can be won
        stock = self._stock[rules, kind]
        stock[:] = [search for search in stock if not search.done() or search.result()]
        if ready := next((search for search in stock if search.done()), None):
            stock.remove(ready)
        number = await (ready or self.seeded_deal(rules, kind, secrets.token_hex(8)))
        while len(stock) < _SPARE_DEALS:
            search = self.seeded_deal(rules, kind, secrets.token_hex(8), Urgency.IDLE)
            stock.append(self.restocking.start(search))
        return number

    async def seeded_deal(
        self, rules: Rules, kind: DealKind, seed: str, urgency: Urgency = Urgency.DEAL
    ) -> int | None:
        return await self._solver_at(urgency).call(
            find_deal, rules, kind, seed, limit=_DEAL_SECONDS
        )
