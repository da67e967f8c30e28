"""Arithmetic on masks that compiles to a few instructions. See `masks` for their layout.

No value in the compiled modules of the coach may pass 63 bits: compiled code would wrap around
where Python does not, and the two would disagree.
"""

from typing import Final

from bot.solver.masks import ALL, EMPTY_COLUMN, KINGS, LOW_TWINS
from bot.solver.native import i64, is_compiled

_LOW_PAIRS: Final = 0x33333333333333
_LOW_NIBBLES: Final = 0x0F0F0F0F0F0F0F
_UP_TO_TWOS: Final = 0xFF
_UP_TO_THREES: Final = 0xFFF
_IS_COMPILED: Final = is_compiled()


def count(cards: i64) -> i64:
    if not _IS_COMPILED:
        return int.bit_count(cards)
    # mypyc has no instruction for `bit_count`, and would make an object to call it on.
    cards -= cards >> 1 & LOW_TWINS
    cards = (cards & _LOW_PAIRS) + (cards >> 2 & _LOW_PAIRS)
    cards = cards + (cards >> 4) & _LOW_NIBBLES
    cards += cards >> 8
    cards += cards >> 16
    return cards + (cards >> 32) & 63


def pairs(cards: i64) -> i64:
    """The cards and their twins. Of spots: the cards that are uncovered, or could be."""
    return ((cards | cards >> 1) & LOW_TWINS) * 3


def builds_on(spots: i64) -> i64:
    """The cards that some column would take."""
    below = ((spots | spots >> 1) & LOW_TWINS) * 3 >> 4
    return below | KINGS if spots >= EMPTY_COLUMN else below


def other_colour(cards: i64) -> i64:
    """Shifted by one rank, this gives the neighbours in the same suits."""
    return (cards & _LOW_PAIRS) << 2 | cards >> 2 & _LOW_PAIRS


def safe_cards(home: i64) -> i64:
    """Every card, at home or not, whose rank is safe as `masks.Foundations` defines it."""
    swapped = (home & _LOW_PAIRS) << 2 | home >> 2 & _LOW_PAIRS
    opposite = (swapped & swapped >> 1 & LOW_TWINS) * 3
    twins = ((swapped & LOW_TWINS) << 1 | swapped >> 1 & LOW_TWINS) & ALL >> 12
    return (opposite << 8 | _UP_TO_TWOS) & (twins << 12 | _UP_TO_THREES)
