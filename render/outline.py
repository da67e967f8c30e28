"""A coloured line round a card or a run, of any length."""

from functools import lru_cache

from PIL import ImageChops

from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.layout import CARD_RADIUS, Box
from render.palette import FELT, Colour

_OUTSIDE, _INSIDE = 3, 4
_WIDTH = _OUTSIDE + _INSIDE
_CORNER = CARD_RADIUS + _OUTSIDE


def draw_outline(canvas: Canvas, box: Box, colour: Colour) -> None:
    left, top = box.left - _OUTSIDE, box.top - _OUTSIDE
    right, bottom = box.right + _OUTSIDE, box.bottom + _OUTSIDE
    for x in (left, right - _WIDTH):
        canvas.fill(colour, x, top + _CORNER, x + _WIDTH, bottom - _CORNER)
    for y in (top, bottom - _WIDTH):
        canvas.fill(colour, left + _CORNER, y, right - _CORNER, y + _WIDTH)
    places = ((x, y) for x in (left, right - _CORNER) for y in (top, bottom - _CORNER))
    for corner, (x, y) in zip(_corners(colour), places, strict=True):
        canvas.stamp(corner, x, y)


@lru_cache(maxsize=4)
def _corners(colour: Colour) -> tuple[Sprite, ...]:
    size = 2 * _CORNER
    ring, hole = Brush(size, size), Brush(size, size)
    ring.panel((0, 0, size, size), _CORNER, colour)
    hole.panel((_WIDTH, _WIDTH, size - _WIDTH, size - _WIDTH), _CORNER - _WIDTH, colour)
    # Only the outside is softened: the inside may lie on paper, a back or a tray.
    hard_hole = hole.image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    ring.image.putalpha(ImageChops.subtract(ring.image.getchannel("A"), hard_hole))
    return tuple(
        Sprite(ring.image.crop((x, y, x + _CORNER, y + _CORNER)), FELT, least_alpha=96)
        for x in (0, _CORNER)
        for y in (0, _CORNER)
    )
