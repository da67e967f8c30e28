"""The complete search: depth first, restarted in a new order whenever it stalls.

An early mistake can hide a win behind a huge lost subtree, which a restart escapes. Nodes that
are known to be lost are kept, so restarts cost a proof of a loss little.
"""

import math

from bot.solver.budget import Budget
from bot.solver.graph import Edge, Graph, Node, is_won
from bot.solver.last_pass import LastPass
from bot.solver.masks import as_key
from bot.solver.ordering import Ordering
from bot.solver.relaxed import RelaxedGame

MAX_REMEMBERED = 650_000
"""Lost nodes kept at once. This bounds the memory."""

_FIRST_RUN = {1: 60, 3: 150}
_RUN_GROWTH = 1.02
_TIGHTEN_AFTER = {1: 600, 3: 2000}
"""Nodes, by draw. Most tables are decided before a relaxed game would repay its cost, so the loose
one joins after the first run, and the tight one after this many."""


class _Stalled(Exception):
    """This run has had its share of nodes."""


class Search:
    def __init__(self, graph: Graph, budget: Budget) -> None:
        self._graph = graph
        self._budget = budget
        self._ordering = Ordering(graph)
        self._relaxed: RelaxedGame | None = None
        self._last_pass = LastPass(graph) if graph.talon.is_limited else None
        self._lost: dict[int, int] = {}
        """By position: the reach with which it is known to be lost."""
        self._path: list[Edge] = []
        self._visited = 0
        self._stall_at = 0.0

    def run(self) -> list[Edge] | None:
        """A winning path, or None if there is none. Raises OutOfBudget."""
        graph = self._graph
        if self._last_pass and self._last_pass.is_jammed(graph.root, graph.talon.first_drawn):
            return None
        length, is_tight = float(_FIRST_RUN[graph.talon.draw]), False
        while True:
            self._stall_at = self._visited + length
            try:
                return self._path[::-1] if self._wins(graph.root) else None
            except _Stalled:
                length *= _RUN_GROWTH
                self._ordering.shuffle()
            if self._relaxed is None:
                self._relaxed = RelaxedGame(graph.layout, self._budget)
            elif self._visited > _TIGHTEN_AFTER[graph.talon.draw] and not is_tight:
                self._relaxed = RelaxedGame(graph.layout, self._budget, self._relaxed)
                is_tight = True

    def _wins(self, node: Node) -> bool:
        if is_won(node):
            return True
        locked, up, talon, fits, spots, reach = node
        graph = self._graph
        key = fits << 52 | as_key(locked | talon)
        tried = self._lost.get(key)
        if tried is not None:
            # The reach matters only for which talon card is played next. No win starts with one
            # that was tried here before, so only the others are left.
            reach &= ~tried
            if not reach:
                return False
            node = locked, up, talon, fits, spots, reach
        elif self._relaxed and not self._relaxed.can_win(locked, up):
            return False

        self._budget.spend()
        self._visited += 1
        edges = graph.edges(node)
        if len(edges) > 1:
            self._ordering.sort(node, edges)
        for edge in edges:
            child = graph.follow(node, edge)
            if self._last_pass and child[2] != talon:
                waste = child[2] & graph.talon.up_to[edge[0]]
                if self._last_pass.is_jammed(child, waste.bit_count()):
                    continue
            if self._wins(child):
                self._path.append(edge)
                return True

        if len(self._lost) >= MAX_REMEMBERED:
            self._lost.clear()
            # Restarts make progress only through what is remembered.
            self._stall_at = math.inf
        self._lost[key] = reach | (tried or 0)
        if self._visited > self._stall_at:
            raise _Stalled
        return False
