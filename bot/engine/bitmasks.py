"""Sets of cards as bit masks, for the two searches that may run on every tap.

Twins are the two cards of one rank and colour. Part of a run can only move from one twin to the
other, and can always move back, so a search ignores which twin is covered. The columns and
foundations are then three masks: the face-up cards, those that head a column, and those at home.
"""

from collections.abc import Iterable, Iterator

from bot.engine.cards import DECK, KING, Card
from bot.engine.moves import CardMove, ToFoundation, columns_for
from bot.engine.table import COLUMNS, Table


def mask(cards: Iterable[int]) -> int:
    bits = 0
    for card in cards:
        bits |= 1 << card
    return bits


RANK = 4
"""The shift from a card to the next of its suit."""
ACES = 0b1111
KINGS = ACES << RANK * (KING - 1)
# A pair of twins goes by the bit of its spade or its heart.
_SPADES = mask(range(0, 52, RANK))
_HEARTS = _SPADES << 1
_PAIRS = _SPADES | _HEARTS
_BOTH_TWINS = 0b101
_BLACK = _SPADES * _BOTH_TWINS

Layout = tuple[int, int, int]
"""Face up, heading a column, and at home."""


def layout_of(table: Table) -> Layout:
    face_up = mask(card for _, up in table.columns for card in up)
    heads = mask(up[0] for _, up in table.columns if up)
    home = 0
    for suit, rank in enumerate(table.foundations):
        home |= (_SPADES & (1 << RANK * rank) - 1) << suit
    return face_up, heads, home


def each(cards: int) -> Iterator[tuple[Card, int]]:
    """The cards of a mask with their bits, lowest first."""
    while cards:
        bit = cards & -cards
        yield DECK[bit.bit_length() - 1], bit
        cards ^= bit


def next_home(home: int) -> int:
    return (home << RANK | ACES) & ~home


def with_twins(cards: int) -> int:
    return ((cards | cards >> 2) & _PAIRS) * _BOTH_TWINS


def bases_for(cards: int) -> int:
    """The cards that any of these can be built on."""
    return _other_colour(with_twins(cards)) << RANK


def unneeded(home: int) -> int:
    """The cards on which nothing is left to build."""
    return ~bases_for(~home & (1 << 52) - 1)


def openings(face_up: int, heads: int) -> tuple[int, int]:
    """The cards that are or can be made the top of a column, and those that a column takes."""
    # Every card but a head covers one twin of the next rank in the other colour.
    covers = _other_colour(face_up & ~heads) << RANK
    one_free = (face_up | face_up >> 2) & ~(covers | covers >> 2)
    two_up_one_free = face_up & face_up >> 2 & ~(covers & covers >> 2)
    free = ((one_free | two_up_one_free) & _PAIRS) * _BOTH_TWINS
    kings = KINGS if heads.bit_count() < len(COLUMNS) else 0
    return free & face_up, _other_colour(free) >> RANK | kings


def _other_colour(cards: int) -> int:
    return (cards & _BLACK) << 1 | (cards & ~_BLACK) >> 1


def move_towards(table: Table, card: Card, *, home: bool) -> CardMove:
    """The card's move or, if it is covered on its way home, the move of its cover to its twin."""
    if not home:
        return columns_for(table, card)[0]
    for _, up in table.columns:
        if card in up[:-1]:
            return columns_for(table, up[up.index(card) + 1])[0]
    return ToFoundation(card)
