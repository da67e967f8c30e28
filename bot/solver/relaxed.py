"""An easier game that is quick to decide. What is lost there is lost in the real one.

Here a position is only its locked cards. An unlocked card that is in the talon, or could be home
because nothing lower in its suit is locked, is *spare*: it is in a column when that helps and out
of the way otherwise. Every other unlocked card must lie in a column, on a card that takes it.
A base may move if, at that moment, some choice of spare cards gives all of those a place.

In a real game the columns themselves are such a choice whenever a base moves. So every real win
unlocks the cards in an order that is allowed here, whatever the draw and the passes.
"""

from bot.solver.budget import Budget
from bot.solver.layout import Layout
from bot.solver.masks import ALL, KINGS, LOW_TWINS, LOWER, SUITS, indices


class RelaxedGame:
    def __init__(self, layout: Layout, talon: int, budget: Budget) -> None:
        self._layout = layout
        self._talon = talon
        self._budget = budget
        self._known = {0: True}

    def can_win(self, locked: int, bases: int) -> bool:
        known = self._known.get(locked)
        if known is None:
            known = self._known[locked] = self._search(locked, bases)
        return known

    def _search(self, locked: int, bases: int) -> bool:
        self._budget.spend()
        layout = self._layout
        spare = self._talon
        for suit in SUITS:
            waiting = locked & suit
            spare |= suit & (waiting & -waiting) - 1
        built = ALL & ~(locked | spare)
        for card in sorted(indices(bases), key=layout.depth.__getitem__, reverse=True):
            after = locked ^ layout.unlocks[card]
            if self._known.get(after) is False:
                continue
            others = bases ^ 1 << card
            columns = 7 - bases.bit_count()
            lower = LOWER[card]
            if (
                (not lower & locked and _all_have_a_place(built, others, spare & ~lower, columns))
                or _all_have_a_place(built | 1 << card, others, spare, columns)
            ) and self.can_win(after, others | layout.under[card] & after):
                return True
        return False


def _all_have_a_place(built: int, bases: int, spare: int, columns: int) -> bool:
    """Add spare cards only where a pair has more cards to carry than it has in the columns."""
    while True:
        hosts = built | bases
        one, two = (built | built >> 1) << 4, (built & built >> 1) << 4
        short = (one & ~(hosts | hosts >> 1) | two & ~(hosts & hosts >> 1)) & LOW_TWINS
        if not short:
            return (built & KINGS).bit_count() <= columns
        if short & ~(spare | spare >> 1):
            return False
        added = short & spare | (short & ~spare) << 1
        built |= added
        spare ^= added
