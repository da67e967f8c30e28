"""A table as its player knows it. Code that must be fair is given this, and so cannot peek."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.rules import Rules
from bot.engine.table import Column, Table


class SeenColumn(NamedTuple):
    down: int
    up: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class SeenTable:
    """Two tables that differ only in where their unseen cards lie give equal values."""

    rules: Rules
    stock: tuple[Card, ...]
    """In the order drawn, once all of it has been seen. Empty until then."""
    unseen_stock: int
    waste: tuple[Card, ...]
    columns: tuple[SeenColumn, ...]
    foundations: tuple[int, ...]
    turn_overs: int
    score: int
    held: frozenset[Card]
    unseen: tuple[Card, ...]
    """The face-down cards and the unseen stock together, sorted."""

    @staticmethod
    def of(table: Table) -> "SeenTable":
        stock, hidden = (table.stock, ()) if table.stock_is_seen else ((), table.stock)
        return SeenTable(
            table.rules,
            stock,
            len(hidden),
            table.waste,
            tuple(SeenColumn(len(down), up) for down, up in table.columns),
            table.foundations,
            table.turn_overs,
            table.score,
            table.held,
            tuple(sorted([*hidden, *(card for down, _ in table.columns for card in down)])),
        )

    def arranged(self, order: Iterable[Card] | None = None) -> Table:
        """One table that this could be: the unseen cards fill the columns, and then the stock."""
        cards = iter(self.unseen if order is None else order)
        columns = tuple(Column(tuple(islice(cards, down)), up) for down, up in self.columns)
        return Table(
            self.rules,
            self.stock or tuple(cards),
            self.waste,
            columns,
            self.foundations,
            self.turn_overs,
            self.score,
            self.held,
        )
