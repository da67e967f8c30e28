"""The way that a hint's arrow takes: level and upright stretches that cross no index."""

from collections.abc import Sequence

from render.layout import GUTTER, INDEX_HEIGHT, LANE, SIZE, TOP_ROW, Box

Spot = tuple[int, int]

_TAIL_DEPTH, _TIP_DEPTH = 22, 54
"""How far into the side of a card the arrow starts and ends."""
_TIP_RISE = 40
_UNDERPASS = 38
_LEAST_JOG = 18
_TAIL_ROOM, _TIP_ROOM = 8, 30


def route(source: Box, target: Box, column_ends: Sequence[Box]) -> list[Spot]:
    """The corners from tail to tip. `source` is the last card of the run that moves."""
    if source.top == TOP_ROW or target.top == TOP_ROW:
        return _by_the_lane(source, target)
    left, right = sorted((source.left, target.left))
    depth = max(end.bottom for end in column_ends if left <= end.left <= right) + _UNDERPASS
    if depth < SIZE - GUTTER:
        return [
            _foot(source),
            (source.middle, depth),
            (target.middle, depth),
            (target.middle, target.bottom - _TIP_RISE),
        ]
    return _by_the_lane(source, target)


def _by_the_lane(source: Box, target: Box) -> list[Spot]:
    """Along the gutters between columns, and the lane beneath the top row."""
    rightwards = target.middle > source.middle
    if source.top == TOP_ROW:
        leaving = [_foot(source)]
    else:
        leaving = _side_door(source, rightwards, _TAIL_DEPTH, _TAIL_ROOM)
    if target.top == TOP_ROW:
        arriving = [(target.middle, target.bottom - _TIP_RISE)]
    else:
        arriving = _side_door(target, not rightwards, _TIP_DEPTH, _TIP_ROOM)[::-1]

    (from_x, from_y), (to_x, to_y) = leaving[-1], arriving[0]
    if abs(from_x - to_x) >= _LEAST_JOG:
        return [*leaving, (from_x, LANE), (to_x, LANE), *arriving]
    if source.top == TOP_ROW:
        return [(to_x, from_y), *arriving]
    if abs(from_y - to_y) >= _LEAST_JOG:
        return [*leaving, *arriving]
    return [leaving[0], (arriving[-1][0], from_y)]


def _foot(card: Box) -> Spot:
    return card.middle, card.bottom - 3


def _side_door(card: Box, on_the_right: bool, depth: int, room: int) -> list[Spot]:
    """From a point below the card's index out to the gutter."""
    y = min((card.top + INDEX_HEIGHT + card.bottom) // 2, SIZE - room)
    if on_the_right:
        return [(card.right - depth, y), (card.right + GUTTER // 2, y)]
    return [(card.left + depth, y), (card.left - GUTTER // 2, y)]
