"""The strip: the cards of the waste and the stock that have been seen, in the order drawn."""

from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.moves import places_for
from bot.engine.seen import SeenTable
from bot.engine.stock import drawable, fetchable


class Strip(NamedTuple):
    cards: tuple[Card, ...]
    drawn: int
    """How many of them are in the waste. The next draw starts after those."""
    unseen: int
    """How many more follow them, face down."""
    playable: frozenset[Card]
    """Those that one tap can play."""
    out_of_reach: frozenset[Card]
    """Those that no draw brings to the top, as the cards lie now."""


def strip_of(seen: SeenTable) -> Strip:
    table, cards = seen.arranged(), seen.waste + seen.stock
    at_hand = (*seen.waste[-1:], *fetchable(table))
    playable = frozenset(card for card in at_hand if places_for(table, card))
    out_of_reach = frozenset(cards) - drawable(table)
    return Strip(cards, len(seen.waste), seen.unseen_stock, playable, out_of_reach)
