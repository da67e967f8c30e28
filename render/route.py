"""The way that a hint's arrow takes: level and upright stretches that cross no index."""

from collections.abc import Sequence

from render.layout import FOUNDATIONS, GUTTER, INDEX_HEIGHT, LANE, STRIP_LANE, TOP_ROW, Box

Spot = tuple[int, int]

_TAIL_DEPTH, _TIP_DEPTH = 22, 54
"""How far into the side of a card the arrow starts and ends."""
_TIP_RISE = 40
_UNDERPASS = 38
_LEAST_JOG = 18
_HEAD_ROOM = 56
"""From an arrow's last corner to its tip."""


def route(
    source: Box, target: Box, column_ends: Sequence[Box], lowest: int, shift: int = 0
) -> list[Spot]:
    """The corners from tail to tip. `source` is the last card of the run that moves.

    `lowest` is the lowest way beneath the columns. `shift` moves the arrow aside for another.
    """
    if source.is_in_strip:
        return _from_the_strip(source, target, column_ends, shift)
    if TOP_ROW not in (source.top, target.top):
        depth = _beneath(column_ends, source.middle, target.middle)
        if depth <= lowest:
            start, end = source.middle + shift, target.middle + shift
            tip = (end, target.bottom - _TIP_RISE)
            return [(start, source.bottom - 3), (start, depth), (end, depth), tip]
    return _by_the_lane(source, target, shift)


def _beneath(column_ends: Sequence[Box], one: int, other: int) -> int:
    left, right = min(one, other) - GUTTER, max(one, other) + GUTTER
    passed = (end.bottom for end in column_ends if left <= end.right and end.left <= right)
    return max(passed) + _UNDERPASS


def _from_the_strip(source: Box, target: Box, column_ends: Sequence[Box], shift: int) -> list[Spot]:
    x = target.middle + shift
    if target.top == TOP_ROW:
        rightwards = source.middle < target.middle or target == FOUNDATIONS[-1]
        up = target.left - GUTTER // 2 if rightwards else target.right + GUTTER // 2
        arriving = [(up, LANE), (x, LANE), (x, target.bottom - _TIP_RISE)]
    else:
        up, arriving = x, []
    # Some way clear of the columns, so that another arrow can pass between.
    depth = min(_beneath(column_ends, source.middle, up) + _UNDERPASS, STRIP_LANE)
    arriving = arriving or [(x, min(target.bottom - _TIP_RISE, depth - _HEAD_ROOM))]
    if abs(source.middle - up) >= _LEAST_JOG:
        return [(source.middle, source.top), (source.middle, depth), (up, depth), *arriving]
    return [(up, source.top), *arriving]


def _by_the_lane(source: Box, target: Box, shift: int) -> list[Spot]:
    """Along the gutters between columns, and the lane beneath the top row."""
    rightwards = target.middle > source.middle
    if source.top == TOP_ROW:
        leaving = [(source.middle, source.bottom - 3)]
    else:
        leaving = _side_door(source, rightwards, _TAIL_DEPTH)
    if target.top == TOP_ROW:
        arriving = [(target.middle + shift, target.bottom - _TIP_RISE)]
    else:
        arriving = _side_door(target, not rightwards, _TIP_DEPTH)[::-1]

    (from_x, from_y), (to_x, to_y) = leaving[-1], arriving[0]
    if abs(from_x - to_x) >= _LEAST_JOG:
        return [*leaving, (from_x, LANE), (to_x, LANE), *arriving]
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
