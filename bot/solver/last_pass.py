"""A quick proof that a game in its last pass is lost.

With no turn-over left, the waste is a pile that must be cleared from the top, like a column, and
so is each packet of three in the stock. Let any top card leave its pile once the lower cards of
its suit have left theirs, or once a card that takes it has been face up outside the talon. Kings
always may. Every real move obeys this, and leaving never hinders another card. So if the piles
cannot be cleared even this way, they cannot be cleared at all.
"""

from typing import Final

from bot.solver.graph import Graph, Node
from bot.solver.masks import ALL, KINGS, LOW_TWINS, SUITS, as_key

_MAX_REMEMBERED: Final = 40_000


class LastPass:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._known: dict[int, bool] = {}

    def is_jammed(self, node: Node, drawn: int) -> bool:
        """`drawn` is the size of the waste. Before the last pass nothing is jammed."""
        locked, _, talon, _, _, reach = node
        if reach > ALL:
            return False
        key = as_key((locked | talon) << 5 | drawn)
        known = self._known.get(key)
        if known is None:
            if len(self._known) >= _MAX_REMEMBERED:
                self._known.clear()
            known = self._known[key] = self._work_out(node, drawn)
        return known

    def _work_out(self, node: Node, drawn: int) -> bool:
        locked, up, cards, _, _, _ = node
        talon, under = self._graph.talon, self._graph.layout.under.copy()
        tops, previous = up & locked, 0
        for place, bit in enumerate(talon.row(cards)):
            if place >= drawn and (place - drawn) % talon.draw == 0:
                tops |= previous
            else:
                under[bit.bit_length() - 1] = previous
            previous = bit
        return not _can_clear(tops | previous, under, locked, locked | cards)


def _can_clear(tops: int, under: list[int], in_columns: int, waiting: int) -> bool:
    spades, hearts, clubs, diamonds = SUITS
    while tops:
        hosts = ALL ^ waiting | tops & in_columns
        a, b, c, d = waiting & spades, waiting & hearts, waiting & clubs, waiting & diamonds
        lowest = a & -a | b & -b | c & -c | d & -d
        leaving = tops & (lowest | ((hosts | hosts >> 1) & LOW_TWINS) * 3 >> 4 | KINGS)
        if not leaving:
            return False
        tops ^= leaving
        waiting ^= leaving
        while leaving:
            card = leaving.bit_length() - 1
            leaving ^= 1 << card
            tops |= under[card]
    return True
