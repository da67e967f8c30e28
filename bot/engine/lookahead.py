"""A small search of the ways to rearrange the face-up cards.

A breakthrough turns a card up or plays one from the waste, and can never be reversed. Until
one is made, the face-down cards and the cards that draws can reach stay the same, so only the
face-up runs and the foundations are searched. Sets of cards are bit masks. The stock must be
all seen, or the answers would give unseen cards away.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.engine.cards import DECK, KING, Card
from bot.engine.moves import CardMove, ToColumn, ToFoundation, stacks_on
from bot.engine.table import Table

KINGS = tuple(card for card in DECK if card.rank == KING)
BUILDS_ON = tuple(tuple(card for card in DECK if stacks_on(card, onto)) for onto in DECK)
"""For each card, those that can go on it in a column."""

_HINT_BOUND = 1000
_HOME = -1

_Runs = tuple[tuple[Card, ...], ...]
_Layout = tuple[_Runs, tuple[int, ...]]
_Step = tuple[Card, int]
"""A card, and the index of its new column or `_HOME`."""


class Outlook(NamedTuple):
    """One rearrangement, and a shortest way to it."""

    distance: int
    first_step: _Step | None
    cards_home: int
    can_break_through: bool


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in set(cards))


_TAKES = tuple(map(_mask, BUILDS_ON))
_KINGS = _mask(KINGS)


def can_break_through(table: Table) -> bool:
    """At once, or after draws alone."""
    return next(outlooks(table)).can_break_through


def outlooks(table: Table) -> Iterator[Outlook]:
    """The table and its rearrangements, nearest first, up to one that allows a breakthrough."""
    drawable = _drawable(table)
    covering = _mask(up[0] for down, up in table.columns if down)
    start = tuple(up for _, up in table.columns), table.foundations
    is_open = _is_open(start, drawable, covering)
    yield Outlook(0, None, table.cards_home, is_open)
    known = {start}
    queue: deque[tuple[_Layout, int, _Step | None]] = deque([(start, 1, None)])
    while queue and not is_open:
        layout, distance, first = queue.popleft()
        for step, after in _neighbours(layout):
            if after not in known:
                known.add(after)
                queue.append((after, distance + 1, first or step))
                is_open = _is_open(after, drawable, covering)
                yield Outlook(distance, first or step, sum(after[1]), is_open)
                if is_open:
                    break


def first_step(table: Table) -> CardMove | None:
    """Towards the nearest breakthrough, or else towards the most cards home."""
    ahead = outlooks(table)
    best = last = next(ahead)
    for count, outlook in enumerate(ahead):
        # Stopping only between distances keeps the goal in sight from the next table too.
        if count >= _HINT_BOUND and outlook.distance > last.distance:
            break
        if outlook.can_break_through:
            best = outlook
            break
        if outlook.cards_home > best.cards_home:
            best = outlook
        last = outlook
    if best.first_step is None:
        return None
    card, index = best.first_step
    return ToFoundation(card) if index == _HOME else ToColumn(card, index + 1)


def _drawable(table: Table) -> int:
    """The top of the waste, and all that this pass or a later one brings there, at any cost."""
    step, stock = table.rules.draw, table.stock
    cards = table.waste[-1:] + stock[step - 1 :: step] + stock[-1:]
    if table.has_pass_left:
        cards += (table.waste + stock)[step - 1 :: step]
    return _mask(cards)


def _is_open(layout: _Layout, drawable: int, covering: int) -> bool:
    runs, (spades, hearts, clubs, diamonds) = layout
    builds = tops = 0
    for run in runs:
        if run:
            builds |= _TAKES[run[-1]]
            tops |= 1 << run[-1]
        else:
            builds |= _KINGS
    homes = 1 << 4 * spades | 2 << 4 * hearts | 4 << 4 * clubs | 8 << 4 * diamonds
    return bool(builds & (drawable | covering) or homes & (drawable | covering & tops))


def _neighbours(layout: _Layout) -> Iterator[tuple[_Step, _Layout]]:
    runs, home = layout
    movable: dict[Card, tuple[int, int]] = {}
    for index, run in enumerate(runs):
        for depth, card in enumerate(run):
            movable[card] = index, depth
        if run and (top := run[-1]) >> 2 == home[top & 3]:
            yield (top, _HOME), (_with(runs, index, run[:-1]), _raised(home, top, 1))
    first_empty = runs.index(()) if () in runs else None
    for target, run in enumerate(runs):
        for card in BUILDS_ON[run[-1]] if run else KINGS if target == first_empty else ():
            if card in movable:
                source, depth = movable[card]
                # A king that heads its column gains nothing from another.
                if run:
                    lifted = _with(runs, source, runs[source][:depth])
                    yield (card, target), (_with(lifted, target, run + runs[source][depth:]), home)
            elif home[card & 3] == (card >> 2) + 1:
                yield (card, target), (_with(runs, target, (*run, card)), _raised(home, card, -1))


def _with(runs: _Runs, index: int, run: tuple[Card, ...]) -> _Runs:
    return (*runs[:index], run, *runs[index + 1 :])


def _raised(home: tuple[int, ...], card: Card, by: int) -> tuple[int, ...]:
    suit = card & 3
    return (*home[:suit], home[suit] + by, *home[suit + 1 :])
