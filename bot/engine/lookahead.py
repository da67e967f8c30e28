"""A small search of the ways to rearrange the face-up cards. The stock must be all seen.

A breakthrough turns a card up or plays one from the waste, and can never be reversed. Until
one is made, the face-down cards and the cards that draws can reach stay the same.

Twins are the two cards of one rank and colour. Part of a run can only move from one twin to the
other, and can always move back, so the search ignores which twin is covered. A layout is then
three bit masks: the face-up cards, those of them that head a column, and the cards at home.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.engine.cards import DECK, KING, Card
from bot.engine.moves import CardMove, ToFoundation, columns_for
from bot.engine.table import COLUMNS, Table

SEARCH_BOUND = 500
"""Layouts to try. A search may run on every tap, and this many take a few milliseconds."""


def _mask(cards: Iterable[int]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


_RANK = 4
"""The shift from a card to the next of its suit."""
_ACES = 0b1111
_KINGS = _ACES << _RANK * (KING - 1)
# A pair of twins goes by the bit of its spade or its heart.
_SPADES = _mask(range(0, 52, _RANK))
_HEARTS = _SPADES << 1
_PAIRS = _SPADES | _HEARTS
_BOTH_TWINS = 0b101

_Layout = tuple[int, int, int]


class _Step(NamedTuple):
    card: Card
    goes_home: bool


class Outlook(NamedTuple):
    """One layout, and a shortest way to it."""

    distance: int
    first_step: _Step | None
    cards_home: int
    breaks_through: bool
    """The way here has turned a card up, or the next move of a card can break through."""


def outlooks(table: Table) -> Iterator[Outlook]:
    """The table and its rearrangements, nearest first, as far as the first breakthrough."""
    drawable = _drawable(table)
    covering = _mask(up[0] for down, up in table.columns if down)
    start = _layout(table)
    known = {start}
    queue: deque[tuple[_Layout, int, _Step | None]] = deque([(start, 0, None)])
    while queue:
        layout, distance, first = queue.popleft()
        face_up, heads, home = layout
        uncovered, buildable = _openings(face_up, heads)
        fits_home = (home << _RANK | _ACES) & ~home
        breaks_through = bool(
            covering & ~face_up or buildable & (drawable | covering) or fits_home & drawable
        )
        yield Outlook(distance, first, home.bit_count(), breaks_through)
        if breaks_through:
            return
        for card, goes_home, after in _neighbours(layout, fits_home & uncovered, buildable):
            if after not in known:
                known.add(after)
                queue.append((after, distance + 1, first or _Step(card, goes_home)))


def can_break_through(table: Table) -> bool:
    """By building a column's run on another, or by drawing to a card and playing it."""
    return next(outlooks(table)).breaks_through


def first_step(table: Table) -> CardMove | None:
    """Towards the nearest breakthrough, or else towards the most cards home."""
    ahead = outlooks(table)
    best = last = next(ahead)
    for count, outlook in enumerate(ahead):
        # Stopping only between distances keeps the goal in sight from the next table too.
        if count >= SEARCH_BOUND and outlook.distance > last.distance:
            break
        if outlook.breaks_through or outlook.cards_home > best.cards_home:
            best = outlook
        last = outlook
    return _move_for(table, best.first_step) if best.first_step else None


def _move_for(table: Table, step: _Step) -> CardMove:
    if not step.goes_home:
        return columns_for(table, step.card)[0]
    up = next(up for _, up in table.columns if step.card in up)
    if up[-1] == step.card:
        return ToFoundation(step.card)
    return columns_for(table, up[up.index(step.card) + 1])[0]


def _layout(table: Table) -> _Layout:
    face_up = _mask(card for _, up in table.columns for card in up)
    heads = _mask(up[0] for _, up in table.columns if up)
    home = 0
    for suit, rank in enumerate(table.foundations):
        home |= (_SPADES & (1 << _RANK * rank) - 1) << suit
    return face_up, heads, home


def _drawable(table: Table) -> int:
    """The top of the waste, and all that this pass or a later one brings there, at any cost."""
    step, stock = table.rules.draw, table.stock
    cards = table.waste[-1:] + stock[step - 1 :: step] + stock[-1:]
    if table.has_pass_left:
        cards += (table.waste + stock)[step - 1 :: step]
    return _mask(cards)


def _openings(face_up: int, heads: int) -> tuple[int, int]:
    """The cards that are or can be made the top of a column, and those that a column takes."""
    # Every card but a head covers one twin of the next rank in the other colour.
    covers = _other_colour(face_up & ~heads) << _RANK
    one_free = (face_up | face_up >> 2) & ~(covers | covers >> 2)
    two_up_one_free = face_up & face_up >> 2 & ~(covers & covers >> 2)
    free = ((one_free | two_up_one_free) & _PAIRS) * _BOTH_TWINS
    kings = _KINGS if heads.bit_count() < len(COLUMNS) else 0
    return free & face_up, _other_colour(free) >> _RANK | kings


def _other_colour(cards: int) -> int:
    black = _SPADES * _BOTH_TWINS
    return (cards & black) << 1 | (cards & ~black) >> 1


def _neighbours(
    layout: _Layout, homeward: int, buildable: int
) -> Iterator[tuple[Card, bool, _Layout]]:
    face_up, heads, home = layout
    for card, bit in _each(homeward):
        yield card, True, (face_up ^ bit, heads & ~bit, home | bit)
    for card, bit in _each(buildable & heads & ~_KINGS):
        yield card, False, (face_up, heads ^ bit, home)
    for card, bit in _each(buildable & home & ~(home >> _RANK)):
        yield card, False, (face_up | bit, heads | bit & _KINGS, home ^ bit)


def _each(cards: int) -> Iterator[tuple[Card, int]]:
    while cards:
        bit = cards & -cards
        yield DECK[bit.bit_length() - 1], bit
        cards ^= bit
