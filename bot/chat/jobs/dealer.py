"""Finding winnable deals, and keeping some in stock."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable

from bot.chat.jobs.solver import Solver
from bot.chat.tasks import Tasks
from bot.engine import Rules
from bot.play.dealing import DealKind
from bot.solver.dealer import find_deal
from bot.solver.pool import Urgency

_DEAL_SECONDS = 20
_SPARE_DEALS = 2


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
