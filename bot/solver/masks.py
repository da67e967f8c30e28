"""Sets of cards as bit masks, laid out so that the rules become shifts.

Each rank has four bits. *Twins*, the two cards of one rank and colour, are neighbours, and the
pair that they can be built on lies exactly four bits higher. A card's *index* is the number of
its bit.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from bot.engine import Card
from bot.engine.cards import DECK

ALL: Final = (1 << 52) - 1
KINGS: Final = 0b1111 << 48
LOW_TWINS: Final = ALL // 3
"""The lower bit of every pair."""


def _index(rank: int, suit: int) -> int:
    return 4 * (rank - 1) + 2 * ((rank ^ suit) & 1) + (suit >> 1)


INDEX: Final = tuple(_index(card.rank, card.suit) for card in DECK)
"""By card."""
CARD: Final = tuple(sorted(DECK, key=INDEX.__getitem__))
"""By index, like all the tables below."""


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << INDEX[card] for card in cards)


def indices(mask: int) -> Iterator[int]:
    while mask:
        index = mask.bit_length() - 1
        yield index
        mask ^= 1 << index


def with_twins(mask: int) -> int:
    return ((mask | mask >> 1) & LOW_TWINS) * 3


def as_key(cards: int) -> int:
    """One to one. A dict looks first at the lowest bits, which are alike once the aces are home."""
    return cards ^ cards >> 17 ^ cards >> 34


SUITS: Final = tuple(mask_of(DECK[suit::4]) for suit in range(4))
HIGHER: Final = tuple(mask_of(DECK[card + 4 :: 4]) for card in CARD)
"""The higher cards of the same suit."""
LOWER: Final = tuple(mask_of(DECK[card & 3 : card : 4]) for card in CARD)
ADVANCE: Final = tuple(1 << INDEX[card] | 1 << _index(card.rank + 1, card.suit) for card in CARD)
"""Flips a foundation between wanting this card and wanting the next."""

# *Spots* are counters packed into one number: two bits a pair for how many of its cards lie
# uncovered in the columns, and above them the number of empty columns.
EMPTY_COLUMN: Final = 1 << 56
OWN_SPOT: Final = tuple(1 << (index & ~1) for index in range(52))
SPOT_UNDER: Final = (*OWN_SPOT[4:], *[EMPTY_COLUMN] * 4)
"""The kind of spot that a card is built on."""
BUILD: Final = tuple(own - under for own, under in zip(OWN_SPOT, SPOT_UNDER, strict=True))
"""The change in spots when a card arrives in a column."""


def buildable(spots: int) -> int:
    """The cards that some column would take."""
    return with_twins(spots) >> 4 | (KINGS if spots >= EMPTY_COLUMN else 0)


def fitting(heights: Sequence[int]) -> int:
    """The card that each foundation wants next. A full one wants a bit above the kings."""
    return sum(1 << _index(height + 1, suit) for suit, height in enumerate(heights))


class Foundations(NamedTuple):
    """What follows from the heights of the foundations.

    Call a card of rank r *safe* when both opposite foundations have reached r - 2 and its
    twin's has reached r - 3. Take that card, the opposite cards up to r - 1, its twin's suit
    up to r - 2 and its own suit below it. Only cards of this set can be built on cards of this
    set, and each is home or fits there. So in any winning line they can all go home, or stay
    there, wherever the line would move them to a column. That line is legal and no longer.
    Hence a free safe card may go home at once, and a safe card need never come back.
    """

    safe: int
    """Cards that fit and are safe."""
    on_safe: int
    """Cards that fit on a safe card or an empty foundation."""
    loose: int
    """Cards at home that are not safe, so may be wanted back."""
    loose_tops: int


_FOUNDATIONS: Final[dict[int, Foundations]] = {}
"""Compiled code calls `functools.cache` by the slow way."""


def foundations(fits: int) -> Foundations:
    key = as_key(fits)
    found = _FOUNDATIONS.get(key)
    if found is None:
        found = _FOUNDATIONS[key] = _work_out(fits)
    return found


def _work_out(fits: int) -> Foundations:
    heights = [13 - (suit & ~_home_cards(fits)).bit_count() for suit in SUITS]
    safe = on_safe = loose = loose_tops = 0
    for suit, height in enumerate(heights):
        last_safe = min(heights[suit ^ 1] + 2, heights[suit ^ 3] + 2, heights[suit ^ 2] + 3)
        following = fits & SUITS[suit]
        if height < last_safe:
            safe |= following
        if height <= last_safe:
            on_safe |= following
        else:
            loose_tops |= 1 << _index(height, suit)
            loose |= sum(1 << _index(rank + 1, suit) for rank in range(last_safe, height))
    return Foundations(safe, on_safe, loose, loose_tops)


def _home_cards(fits: int) -> int:
    return ALL - sum(1 << index | HIGHER[index] for index in indices(fits & ALL))
