"""The stock and the waste as one row of cards, the *talon*, whose order never changes.

Drawing commutes with every move that leaves the talon alone, so the solver draws only on the way
to a card that it plays. A position then needs just its *reach*: the talon cards that could be
the next one played.
"""

from itertools import accumulate
from typing import Final

from bot.engine import Table
from bot.solver.masks import ALL, INDEX, as_key

LANE: Final = 52
"""With limited passes a reach is up to three masks side by side. Lane n holds the cards that can
be played with at least n turn-overs to spare. More to spare is never worse."""

_MAX_CACHED: Final = 40_000


class Talon:
    def __init__(self, table: Table) -> None:
        order = [INDEX[card] for card in table.waste + table.stock]
        self._bits = [1 << index for index in order]
        self._cache: dict[int, int] = {}
        self.cards = sum(self._bits)
        self.draw = table.rules.draw
        self.is_limited = table.rules.passes is not None
        self.up_to = dict(zip(order, accumulate(self._bits), strict=True))
        """By index: the card and all that are drawn before it."""
        spare = (table.rules.passes or 1) - 1 - table.turn_overs if self.is_limited else 0
        self.first_drawn = len(table.waste)
        self.first_reach = self._reach(self.cards, self.first_drawn, spare)

    def reach_after(self, cards: int, played: int, reach: int) -> int:
        """The reach once `played` has been taken from `reach`, leaving `cards`."""
        spare = 0
        if self.is_limited:
            spare = 2 if reach >> played + 2 * LANE & 1 else reach >> played + LANE & 1
        drawn = (cards & self.up_to[played]).bit_count()
        key = as_key(cards << 7 | drawn << 2 | spare)
        found = self._cache.get(key)
        if found is None:
            if len(self._cache) >= _MAX_CACHED:
                self._cache.clear()
            found = self._cache[key] = self._reach(cards, drawn, spare)
        return found

    def draws_to(self, cards: int, drawn: int, index: int) -> tuple[int, bool]:
        """The draws that bring a card in reach to the top, and whether one is a turn-over."""
        place, total, step = (cards & self.up_to[index]).bit_count(), cards.bit_count(), self.draw
        if place == total or (place >= drawn and (place - drawn) % step == 0):
            return -((drawn - place) // step), False
        return -((drawn - total) // step) + 1 + place // step, True

    def row(self, cards: int) -> list[int]:
        """The cards' bits in the order drawn."""
        return [bit for bit in self._bits if bit & cards]

    def _reach(self, cards: int, drawn: int, spare: int) -> int:
        row = self.row(cards)
        if not row:
            return 0
        step = self.draw
        next_pass = sum(row[step - 1 :: step]) | row[-1]
        this_pass = sum(row[drawn - 1 :: step]) | row[-1] if drawn else next_pass
        if not self.is_limited:
            return this_pass | next_pass
        reach = this_pass
        for _ in range(spare):
            reach = reach << LANE | this_pass | next_pass
        return reach


def in_any_lane(reach: int) -> int:
    return (reach | reach >> LANE | reach >> 2 * LANE) & ALL
