"""The complete search: depth first, restarted in a new order whenever it stalls."""

import random

from bot.solver.budget import Budget
from bot.solver.graph import Edge, Graph, Node
from bot.solver.relaxed import RelaxedGame

MAX_REMEMBERED = 650_000
"""Lost nodes kept at once. This bounds the memory."""

RUN = 150


class _Stalled(Exception):
    pass


class Search:
    def __init__(self, graph: Graph, budget: Budget) -> None:
        self._graph = graph
        self._budget = budget
        self._relaxed = RelaxedGame(graph.layout, graph.talon.cards, budget)
        self._lost: dict[int, int] = {}
        self._random = random.Random(0).random

    def run(self) -> list[Edge] | None:
        """A winning path, or None if there is none. Raises OutOfBudget."""
        graph = self._graph
        depth = graph.layout.depth
        place = {c: m.bit_count() for c, m in graph.talon.up_to.items()}
        noise = 0.0
        while True:
            self._order = [
                (-10 - depth[c] if c not in place else -place[c] / 10) + noise * self._random()
                for c in range(52)
            ]
            self._stall_at = self._budget.spent + RUN
            path: list[Edge] = []
            try:
                return path[::-1] if self._visit(graph.root, path) else None
            except _Stalled:
                noise = 15

    def _visit(self, node: Node, path: list[Edge]) -> bool:
        locked, up, talon, fits, spots, reach = node
        if not locked | talon:
            return True
        key = fits << 52 | locked | talon
        tried = self._lost.get(key)
        if tried is None:
            tried = 0
            if not self._relaxed.can_win(locked, locked & up):
                return False
        elif reach & ~tried:
            node = locked, up, talon, fits, spots, reach & ~tried
        else:
            return False
        self._budget.spend()
        edges = self._graph.edges(node)
        if len(edges) > 1:
            order = self._order
            edges.sort(key=lambda e: order[e[0]])
        for edge in edges:
            if self._visit(self._graph.follow(node, edge), path):
                path.append(edge)
                return True
        if len(self._lost) >= MAX_REMEMBERED:
            self._lost.clear()
        self._lost[key] = tried | reach
        if self._budget.spent > self._stall_at:
            raise _Stalled
        return False
