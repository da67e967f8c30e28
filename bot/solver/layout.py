"""A table as masks, without what cannot matter.

A run can always move between the two twins that take it, and back. So it is enough to know which
cards are face up and how many cards of each pair are uncovered: with one of the two uncovered,
either can be.

A column card is *locked* until it first moves. The top locked card of a column is face up, and
is called its *base*. A king at the very bottom has no reason to move, and is not locked.
"""

from typing import NamedTuple

from bot.engine import Table
from bot.solver.masks import (
    ADVANCE,
    BUILD,
    EMPTY_COLUMN,
    INDEX,
    KINGS,
    OWN_SPOT,
    SPOT_UNDER,
    buildable,
    fitting,
    indices,
    mask_of,
    with_twins,
)


class Position(NamedTuple):
    locked: int
    up: int
    talon: int
    fits: int
    spots: int


class Step(NamedTuple):
    """A card goes home or to a column, from wherever it is."""

    card: int
    home: bool


class Layout:
    """What lies under what. It stays the same for the rest of a game."""

    def __init__(self, table: Table) -> None:
        self.under = [0] * 52
        """By index: the card that is turned up when this one leaves."""
        self.unlocks = [0] * 52
        """By index: the cards that are no longer locked then."""
        self.frees = [0] * 52
        """By index: the spot that is uncovered then."""
        self.depth = [0] * 52
        """By index: the number of cards beneath."""
        locked = spots = 0
        for down, up in table.columns:
            spots += OWN_SPOT[INDEX[up[-1]]] if up else EMPTY_COLUMN
            locked |= self._add_column([INDEX[card] for card in down + up[:1]])
        self.start = Position(
            locked,
            mask_of(card for column in table.columns for card in column.up),
            mask_of(table.waste + table.stock),
            fitting(table.foundations),
            spots,
        )

    def _add_column(self, pile: list[int]) -> int:
        bottom_king = 1 << pile[0] & KINGS if pile else 0
        under, frees = 0, EMPTY_COLUMN
        for depth, index in enumerate(pile):
            self.under[index], self.frees[index], self.depth[index] = under, frees, depth
            self.unlocks[index] = 1 << index | under & bottom_king
            under, frees = 1 << index, OWN_SPOT[index]
        return sum(1 << index for index in pile) - (bottom_king if len(pile) == 1 else 0)

    def bases_by_depth(self, bases: int) -> list[int]:
        """Those with the most cards beneath come first."""
        return sorted(indices(bases), key=self.depth.__getitem__, reverse=True)

    def play(self, position: Position, step: Step) -> Position | None:
        """The position after a step, or None if it is illegal. The talon's order is ignored."""
        locked, up, talon, fits, spots = position
        card, bit = step.card, 1 << step.card
        if step.home:
            if not bit & fits & (talon | up & with_twins(spots)):
                return None
            fits ^= ADVANCE[card]
            if bit & up:
                spots -= OWN_SPOT[card] if bit & locked else BUILD[card]
            up &= ~bit
        else:
            if not bit & buildable(spots):
                return None
            if ADVANCE[card] & fits & ~bit:
                fits ^= ADVANCE[card]
            elif not bit & (talon | up & locked):
                return None
            spots += -SPOT_UNDER[card] if bit & locked else BUILD[card]
            up |= bit
        if bit & locked:
            locked ^= self.unlocks[card]
            up |= self.under[card]
            spots += self.frees[card]
        return Position(locked, up, talon & ~bit, fits, spots)
