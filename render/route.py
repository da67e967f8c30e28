"""The way that a hint's arrow takes: level and upright stretches that cross no index."""

from collections.abc import Sequence
from typing import NamedTuple

from render.layout import FOUNDATIONS, GUTTER, INDEX_HEIGHT, LANE, STRIP_LANE, TOP_ROW, Box

Spot = tuple[int, int]

_TAIL_DEPTH, _TIP_DEPTH = 22, 54
"""How far into the side of a card the arrow starts and ends."""
_TIP_RISE = 40
_UNDERPASS = 38
_LEAST_JOG = 18
_APART, _DEEPER = 28, 20
_HEAD_ROOM = 56
"""From an arrow's last corner to its tip."""


class Aside(NamedTuple):
    """How far an arrow moves to keep clear of another."""

    right: int
    down: int


ALONE = Aside(0, 0)


def side_by_side(moves: Sequence[tuple[Box, Box]]) -> list[Aside]:
    """For two (source, target) pairs. The longer way goes round the shorter one."""
    source, target = inner = min(
        moves, key=lambda move: (move[0].is_in_strip, abs(move[0].middle - move[1].middle))
    )
    right = _APART if source.middle > target.middle else -_APART
    return [Aside(right, 0) if move is inner else Aside(-right, _DEEPER) for move in moves]


def route(
    source: Box, target: Box, column_ends: Sequence[Box], lowest: int, aside: Aside = ALONE
) -> list[Spot]:
    """The corners from tail to tip. `source` is the last card of the run that moves.

    `lowest` is the lowest way beneath the columns.
    """
    if source.is_in_strip:
        return _from_the_strip(source, target, column_ends, aside)
    if TOP_ROW not in (source.top, target.top):
        depth = _beneath(column_ends, source.middle, target.middle) + aside.down
        if depth <= lowest:
            start, end = source.middle + aside.right, target.middle + aside.right
            tip = (end, target.bottom - _TIP_RISE)
            return [(start, source.bottom - 3), (start, depth), (end, depth), tip]
    return _by_the_lane(source, target, aside)


def _beneath(column_ends: Sequence[Box], one: int, other: int) -> int:
    left, right = min(one, other) - GUTTER, max(one, other) + GUTTER
    passed = (end.bottom for end in column_ends if left <= end.right and end.left <= right)
    return max(passed) + _UNDERPASS


def _from_the_strip(
    source: Box, target: Box, column_ends: Sequence[Box], aside: Aside
) -> list[Spot]:
    x = target.middle + aside.right
    if target.top == TOP_ROW:
        rightwards = source.middle < target.middle or target == FOUNDATIONS[-1]
        up = target.left - GUTTER // 2 if rightwards else target.right + GUTTER // 2
        arriving = [(up, LANE), (x, LANE), (x, target.bottom - _TIP_RISE)]
    else:
        up, arriving = x, []
    # Beside another arrow it keeps low, to pass beneath it.
    depth = STRIP_LANE if aside.down else min(_beneath(column_ends, source.middle, up), STRIP_LANE)
    arriving = arriving or [(x, min(target.bottom - _TIP_RISE, depth - _HEAD_ROOM))]
    if abs(source.middle - up) >= _LEAST_JOG:
        return [(source.middle, source.top), (source.middle, depth), (up, depth), *arriving]
    return [(up, source.top), *arriving]


def _by_the_lane(source: Box, target: Box, aside: Aside) -> list[Spot]:
    """Along the gutters between columns, and the lane beneath the top row."""
    rightwards = target.middle > source.middle
    if source.top == TOP_ROW:
        leaving = [(source.middle, source.bottom - 3)]
    else:
        leaving = _side_door(source, rightwards, _TAIL_DEPTH)
    if target.top == TOP_ROW:
        arriving = [(target.middle + aside.right, target.bottom - _TIP_RISE)]
    else:
        arriving = _side_door(target, not rightwards, _TIP_DEPTH)[::-1]

    (from_x, from_y), (to_x, to_y) = leaving[-1], arriving[0]
    if abs(from_x - to_x) >= _LEAST_JOG:
        return [*leaving, (from_x, LANE + aside.down), (to_x, LANE + aside.down), *arriving]
    if source.top == TOP_ROW:
        return [(to_x, from_y), *arriving]
    if abs(from_y - to_y) >= _LEAST_JOG:
        return [*leaving, *arriving]
    return [leaving[0], (arriving[-1][0], from_y)]


def _side_door(card: Box, on_the_right: bool, depth: int) -> list[Spot]:
    """From a point below the card's index out to the gutter."""
    y = (card.top + INDEX_HEIGHT + card.bottom) // 2
    inside = card.right - depth if on_the_right else card.left + depth
    gutter = card.right + GUTTER // 2 if on_the_right else card.left - GUTTER // 2
    if card.height <= INDEX_HEIGHT:
        return [(gutter, card.bottom + 4)]
    return [(inside, y), (gutter, y)]
