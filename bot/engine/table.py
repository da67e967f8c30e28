"""A position, as an immutable value."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.rules import Rules

COLUMNS = range(1, 8)
"""Columns go by the numbers that players see."""


class Column(NamedTuple):
    """Both parts run from the deepest card to the top one."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    stock: tuple[Card, ...]
    """In the order drawn."""
    waste: tuple[Card, ...]
    """The free card is last."""
    columns: tuple[Column, ...]
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """The top rank of each, by suit."""
    turn_overs: int = 0
    score: int = 0
    held: frozenset[Card] = frozenset()
    """Cards taken back from a foundation and not yet built on. Automatic moves leave them."""

    def column(self, number: int) -> Column:
        return self.columns[number - 1]

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def cards_down(self) -> int:
        return sum(len(column.down) for column in self.columns)

    @property
    def is_won(self) -> bool:
        return self.cards_home == 52

    @property
    def stock_is_seen(self) -> bool:
        """Every drawn card is shown, so only the first pass holds unseen cards."""
        return self.turn_overs > 0 or not self.stock

    @property
    def has_pass_left(self) -> bool:
        return self.rules.passes is None or self.turn_overs + 1 < self.rules.passes

    @property
    def can_turn_over(self) -> bool:
        """Whether the waste will become the stock again, once the stock is empty."""
        return bool(self.waste) and self.has_pass_left

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or self.can_turn_over

    def is_home(self, card: Card) -> bool:
        return card.rank <= self.foundations[card & 3]

    def fits_home(self, card: Card) -> bool:
        return card >> 2 == self.foundations[card & 3]

    def column_of(self, card: Card) -> int | None:
        """The number of the column where the card lies face up."""
        for number, column in enumerate(self.columns, 1):
            if card in column.up:
                return number
        return None
