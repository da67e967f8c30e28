"""Which edge to try first. The order changes how soon an answer comes, never what it is."""

import random
from typing import Final

from bot.solver.graph import Edge, Graph, Node, needed_now
from bot.solver.masks import ALL, buildable, foundations, with_twins
from bot.solver.talon import LANE

_GOES_HOME: Final = 2
_IS_NEEDED: Final = 10
_IN_THIS_PASS: Final = 30


class Ordering:
    """Bases come first, the deepest column's foremost, and then talon cards.

    With unlimited passes, those that help a base come first, and then the late ones, which
    disturb the packets of three least. With limited passes the nearest do, since they bury least.
    """

    def __init__(self, graph: Graph) -> None:
        self._is_limited = graph.talon.is_limited
        base, per_place, self._noise = (30, -1.0, 8) if self._is_limited else (15, 0.3, 15)
        self._merits = [float(base + depth) for depth in graph.layout.depth]
        for card, drawn in graph.talon.up_to.items():
            self._merits[card] = per_place * drawn.bit_count()
        self._current = self._merits
        self._random = random.Random(0).random

    def shuffle(self) -> None:
        """Prefer other cards for a while."""
        self._current = [merit + self._noise * self._random() for merit in self._merits]

    def sort(self, node: Node, edges: list[Edge]) -> None:
        _, _, talon, fits, spots, reach = node
        if self._is_limited:
            # Cards that this pass still reaches are in the top lane.
            top_lane = reach >> 2 * LANE or reach >> LANE or reach
            to_home = to_column = top_lane | ALL ^ talon
            bonus = _IN_THIS_PASS
        else:
            loose = foundations(fits).loose
            to_home, to_column = needed_now(node, with_twins(spots), buildable(spots), loose)
            bonus = _IS_NEEDED
        merits = self._current

        def merit(edge: Edge) -> float:
            card = edge[0]
            if edge[1]:
                return merits[card] + _GOES_HOME + bonus * (to_home >> card & 1)
            return merits[card] + bonus * (to_column >> card & 1)

        edges.sort(key=merit, reverse=True)
