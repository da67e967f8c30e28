"""Draws an arrow along a route, from straight bars and a few small sprites."""

from functools import cache, lru_cache
from itertools import pairwise

from PIL import Image

from render import shapes
from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.palette import SHADE, Colour
from render.route import Spot

_HALF, _CASED_HALF = 5, 7
_BEND = 16
_TAIL = 13
_HEAD = 42


def draw_arrow(canvas: Canvas, spots: list[Spot], ink: Colour, tail: bool) -> None:
    stretches = list(pairwise(spots))
    headings = [(_sign(x1 - x0), _sign(y1 - y0)) for (x0, y0), (x1, y1) in stretches]
    lengths = [abs(x1 - x0) + abs(y1 - y0) for (x0, y0), (x1, y1) in stretches]
    bend = min([_BEND, lengths[0], *(length // 2 for length in lengths[1:-1])])

    for i, ((start, end), heading) in enumerate(zip(stretches, headings, strict=True)):
        before = bend if i else 0
        after = bend if i < len(stretches) - 1 else _HEAD - 2
        _draw_bar(canvas, _along(start, heading, before), _along(end, heading, -after), ink)
    for (x, y), turn in zip(spots[1:-1], pairwise(headings), strict=True):
        canvas.stamp(_elbow(*turn, bend, ink), x - bend, y - bend)
    (x, y), (tip_x, tip_y) = spots[0], spots[-1]
    if tail:
        canvas.stamp(_tail(headings[0], ink), x - _TAIL, y - _TAIL)
    canvas.stamp(_head(headings[-1], ink), tip_x - _HEAD, tip_y - _HEAD)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _along(spot: Spot, heading: Spot, distance: int) -> Spot:
    return spot[0] + heading[0] * distance, spot[1] + heading[1] * distance


def _draw_bar(canvas: Canvas, start: Spot, end: Spot, ink: Colour) -> None:
    (left, top), (right, bottom) = sorted((start, end))
    for colour, half in ((SHADE, _CASED_HALF), (ink, _HALF)):
        if top != bottom:
            canvas.fill(colour, left - half, top, right + half, bottom)
        else:
            canvas.fill(colour, left, top - half, right, bottom + half)


@lru_cache(maxsize=128)
def _elbow(arriving: Spot, leaving: Spot, bend: int, ink: Colour) -> Sprite:
    """A quarter of a ring about the corner of the sprite that lies inside the turn."""
    centre = _along(_along((bend, bend), arriving, -bend), leaving, bend)
    brush = Brush(2 * bend, 2 * bend)
    for colour, half in ((SHADE, _CASED_HALF), (ink, _HALF)):
        brush.centred([shapes.arc(0, 360, 2 * half, radius=bend + half)], colour, centre, 100)
    return Sprite(brush.image, SHADE, least_alpha=128)


@cache
def _tail(heading: Spot, ink: Colour) -> Sprite:
    brush = Brush(2 * _TAIL, 2 * _TAIL)
    brush.shape([shapes.disc(_TAIL, _TAIL, _TAIL)], SHADE)
    brush.shape([shapes.disc(_TAIL, _TAIL, _TAIL - 2)], ink)
    brush.panel((_TAIL, _TAIL - _HALF, 2 * _TAIL, _TAIL + _HALF), 0, ink)
    return _pointing(brush.image, heading)


@cache
def _head(heading: Spot, ink: Colour) -> Sprite:
    """The tip is in the middle, so that the sprite can be turned about it."""
    brush = Brush(2 * _HEAD, 2 * _HEAD)
    corners = [(5.0, _HEAD - 21.0), (_HEAD - 5.0, float(_HEAD)), (5.0, _HEAD + 21.0)]
    for colour, width in ((SHADE, 10), (ink, 6)):
        sides = pairwise([*corners, corners[0]])
        brush.shape([corners, *(p for a, b in sides for p in shapes.stroke(a, b, width))], colour)
    brush.panel((0, _HEAD - _HALF, 6, _HEAD + _HALF), 0, ink)
    return _pointing(brush.image, heading)


def _pointing(rightwards: Image.Image, heading: Spot) -> Sprite:
    degrees = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}[heading]
    return Sprite(rightwards.rotate(degrees), SHADE, least_alpha=128)
