"""A small search of the ways to rearrange the face-up cards. The stock must be all seen.

A breakthrough turns a card up or plays one from the waste, and can never be reversed. Until
one is made, the face-down cards and the cards that draws can reach stay the same.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.bitmasks import (
    KINGS,
    RANK,
    Layout,
    each,
    layout_of,
    mask,
    move_towards,
    next_home,
    openings,
)
from bot.engine.cards import Card
from bot.engine.moves import CardMove
from bot.engine.stock import drawable
from bot.engine.table import Table

SEARCH_BOUND = 500
"""Layouts to try. A search may run on every tap, and this many take a few milliseconds."""


class _Rearrangement(NamedTuple):
    """One layout, and a shortest way to it."""

    distance: int
    first_card: tuple[Card, bool] | None
    """The card that moves first on the way here, and whether it goes home."""
    cards_home: int
    breaks_through: bool
    """The way here has turned a card up, or the next move of a card can break through."""


def is_stuck(table: Table, bound: int = SEARCH_BOUND) -> bool:
    """True only when no moves can turn a card up, play one from the waste or get more home."""
    if not table.stock_is_seen or table.is_won:
        return False
    cards_home = table.cards_home
    for count, found in enumerate(_rearrangements(table)):
        if found.breaks_through or found.cards_home > cards_home or count >= bound:
            return False
    return True


def can_break_through(table: Table) -> bool:
    """By building a column's run on another, or by drawing to a card and playing it."""
    return next(_rearrangements(table)).breaks_through


def way_forward(table: Table) -> CardMove | None:
    """The first move towards the nearest breakthrough, or else towards the most cards home."""
    ahead = _rearrangements(table)
    best = last = next(ahead)
    for count, found in enumerate(ahead):
        # Stopping only between distances keeps the goal in sight from the next table too.
        if count >= SEARCH_BOUND and found.distance > last.distance:
            break
        if found.breaks_through or found.cards_home > best.cards_home:
            best = found
        last = found
    if not best.first_card:
        return None
    card, goes_home = best.first_card
    return move_towards(table, card, home=goes_home)


def _rearrangements(table: Table) -> Iterator[_Rearrangement]:
    """The table and its rearrangements, nearest first, as far as the first breakthrough."""
    at_hand = mask(drawable(table))
    covering = mask(up[0] for down, up in table.columns if down)
    start = layout_of(table)
    known = {start}
    queue: deque[tuple[Layout, int, tuple[Card, bool] | None]] = deque([(start, 0, None)])
    while queue:
        layout, distance, first = queue.popleft()
        face_up, heads, home = layout
        uncovered, buildable = openings(face_up, heads)
        fits_home = next_home(home)
        breaks_through = bool(
            covering & ~face_up or buildable & (at_hand | covering) or fits_home & at_hand
        )
        yield _Rearrangement(distance, first, home.bit_count(), breaks_through)
        if breaks_through:
            return
        for card, goes_home, after in _neighbours(layout, fits_home & uncovered, buildable):
            if after not in known:
                known.add(after)
                queue.append((after, distance + 1, first or (card, goes_home)))


def _neighbours(
    layout: Layout, homeward: int, buildable: int
) -> Iterator[tuple[Card, bool, Layout]]:
    face_up, heads, home = layout
    for card, bit in each(homeward):
        yield card, True, (face_up ^ bit, heads & ~bit, home | bit)
    for card, bit in each(buildable & heads & ~KINGS):
        yield card, False, (face_up, heads ^ bit, home)
    for card, bit in each(buildable & home & ~(home >> RANK)):
        yield card, False, (face_up | bit, heads | bit & KINGS, home ^ bit)
