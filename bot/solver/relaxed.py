"""Easier games that are quicker to decide. What is lost there is lost in the real one.

An unlocked card *floats* when nothing lower in its suit is locked, so that it could be home.
Floating cards and talon cards are *spare*: they lie in a column when that helps, and are out of
the way otherwise. All other unlocked cards must lie in the columns. So must every card that has
moved and is higher in the suit of one that lies there. A base may move if, at that moment, some
choice of spare cards gives each of these a card to lie on or, for a king, a column. If it goes
home, the lower cards of its suit are home too, and cannot be chosen.

In the *loose* game a position is only its locked cards. In the *tight* game a talon card that
was chosen stays in the columns until it floats.

Whenever a base moves in a real game, the cards in the columns are such a choice. A least choice
within it is tried here, and keeping fewer cards never hurts. So every real win unlocks the cards
in an order that wins both games, whatever the draw and the passes.
"""

from collections import defaultdict
from typing import Final

from bot.solver.budget import Budget
from bot.solver.layout import Layout
from bot.solver.masks import ALL, HIGHER, KINGS, LOW_TWINS, LOWER, OWN_SPOT, SUITS, as_key

_ACES: Final = 0b1111
_NEEDLESS_ONCE: Final = tuple(
    LOWER[card] | (OWN_SPOT[card] * 3 >> 4 | (1 << (card & ~3)) - 1 >> 4) & ~_ACES
    for card in range(52)
)
"""By index: the lower cards of the suit, the pair that it takes, and all cards two or more ranks
lower, bar other aces. Once these float, none of them is ever chosen, nor needs this card. Such a
base goes home first, since that only turns a card up sooner."""

_MAX_REMEMBERED: Final = 100_000
_NODE_COST: Final = 2
"""A position here takes about as long as two of the real search."""


class _Facts:
    """What follows from the locked cards alone: the floating cards, and the bases to try."""

    def __init__(self, floating: int, bases: list[int]) -> None:
        self.floating = floating
        self.bases = bases


class RelaxedGame:
    def __init__(self, layout: Layout, budget: Budget, loose: "RelaxedGame | None" = None) -> None:
        """The loose game or, given that as a first test, the tight one."""
        self._layout = layout
        self._budget = budget
        self._loose = loose
        self._talon = layout.start.talon
        self._stays = self._talon if loose else 0
        self._facts: dict[int, _Facts] = {}
        self._known = {0: True}
        # By locked cards: the sets of kept talon cards that were searched, by outcome.
        self._lost: dict[int, list[int]] = defaultdict(list)
        self._won: dict[int, list[int]] = defaultdict(list)

    def can_win(self, locked: int, up: int) -> bool:
        """Of the cards that are face up, only the bases and former talon cards matter."""
        key = as_key(locked)
        facts = self._facts.get(key)
        if facts is None:
            facts = self._facts[key] = self._learn(locked, up)
        kept = up & self._stays & ~facts.floating
        known = self._known.get(as_key(locked | kept))
        if known is not None:
            return known
        lost = self._lost[key]
        for fewer in lost:
            if fewer & kept == fewer:
                return False
        won = self._won[key]
        for more in won:
            if more & kept == kept:
                known = True
                break
        else:
            known = self._search(locked, up & locked, kept, facts.floating, facts.bases)
            (won if known else lost).append(kept)
        if len(self._known) >= _MAX_REMEMBERED:
            self._forget()
        self._known[as_key(locked | kept)] = known
        return known

    def _learn(self, locked: int, up: int) -> _Facts:
        floating = 0
        for suit in SUITS:
            waiting = locked & suit
            floating |= suit & (waiting & -waiting) - 1
        bases = self._layout.bases_by_depth(up & locked)
        bases = [card for card in bases if not _NEEDLESS_ONCE[card] & ~floating][:1] or bases
        return _Facts(floating, bases)

    def _forget(self) -> None:
        self._known = {0: True}
        self._lost.clear()
        self._won.clear()

    def _search(self, locked: int, up: int, kept: int, floating: int, bases: list[int]) -> bool:
        if self._loose and not self._loose.can_win(locked, up):
            return False
        self._budget.spend(_NODE_COST)
        layout = self._layout
        spare, moved = floating | self._talon, ALL & ~(locked | self._talon) | kept
        built, stays = moved & ~floating, self._stays & ~floating
        columns = 7 - up.bit_count()
        # Moves that keep more talon cards are tried last, as a loss with fewer settles them.
        costly = []
        for card in bases:
            after = locked ^ layout.unlocks[card]
            if self._known.get(as_key(after)) is False:
                continue
            others, lower = up ^ 1 << card, LOWER[card]
            choices: list[int] = []
            if not lower & locked:
                _choose(built, others, spare & ~lower, moved, stays, columns, choices)
            if not choices or choices[0] & stays != kept:
                _choose(built | 1 << card, others, spare, moved, stays, columns, choices)
            for choice in choices:
                up_after = others | layout.under[card] | choice & stays
                if choice & stays != kept:
                    costly.append(((choice & stays).bit_count(), after, up_after))
                elif self.can_win(after, up_after):
                    return True
                else:
                    break
        return any(self.can_win(after, up_after) for _, after, up_after in sorted(costly))


def _choose(
    built: int, bases: int, spare: int, moved: int, stays: int, columns: int, choices: list[int]
) -> None:
    """Collect the least ways to add spare cards until every built card has a place."""
    while True:
        hosts = built | bases
        one, two = (built | built >> 1) << 4, (built & built >> 1) << 4
        short = (one & ~(hosts | hosts >> 1) | two & ~(hosts & hosts >> 1)) & LOW_TWINS
        if not short:
            if (built & KINGS).bit_count() <= columns:
                choices.append(built)
            return
        spare &= ~built
        if short & ~(spare | spare >> 1):
            return
        only_choices = (short & (spare ^ spare >> 1)) * 3 & spare
        if not only_choices:
            break
        built |= only_choices
        only_choices &= ~stays
        while only_choices:
            card = only_choices.bit_length() - 1
            only_choices ^= 1 << card
            built |= HIGHER[card] & moved
    # The lowest pair first: what is added later lies higher, so cannot drag in the other twin.
    twins = (short & -short) * 3 & spare
    while twins:
        card = twins.bit_length() - 1
        bit = 1 << card
        dragged = HIGHER[card] & moved & ~built
        _choose(built | bit | dragged, bases, spare, moved, stays, columns, choices)
        # A twin that drags nothing along and does not stay is as good as the other.
        twins = twins ^ bit if dragged or bit & stays else 0
