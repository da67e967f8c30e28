"""Smooth full-colour drawing. It is slow, so what is drawn with it is kept as a sprite."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise

from PIL import Image, ImageDraw

from render.palette import BLEND_STEPS, Colour
from render.shapes import Point, Shape, disc, stroke
from render.typeface import font

_OVERSAMPLING = 4
# Edges are held to the shades that the palette has for them.
_STEPPED = [round(value * BLEND_STEPS / 255) * 255 // BLEND_STEPS for value in range(256)]


class Brush:
    """Paints on `image`. All lengths are multiplied by `zoom`."""

    def __init__(self, width: int, height: int, ground: Colour | None = None, zoom: int = 1):
        self.image = Image.new("RGBA", (width * zoom, height * zoom), ground or (0, 0, 0, 0))
        self._zoom = zoom

    def shape(self, shape: Shape, colour: Colour, at: Point = (0, 0), size: float = 100) -> None:
        """Fill a shape whose 100-unit box has its corner `at` and is `size` wide."""
        zoom, scale = self._zoom, size / 100
        placed = [
            [((at[0] + x * scale) * zoom, (at[1] + y * scale) * zoom) for x, y in polygon]
            for polygon in shape
        ]
        xs, ys = zip(*(point for polygon in placed for point in polygon), strict=True)
        left, top = math.floor(min(xs)), math.floor(min(ys))
        width, height = math.ceil(max(xs)) - left, math.ceil(max(ys)) - top
        big = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
        draw = ImageDraw.Draw(big)
        for polygon in placed:
            points = [((x - left) * _OVERSAMPLING, (y - top) * _OVERSAMPLING) for x, y in polygon]
            draw.polygon(points, fill=255)
        self.image.paste(colour, (left, top), big.reduce(_OVERSAMPLING).point(_STEPPED))

    def centred(self, shape: Shape, colour: Colour, centre: Point, size: float) -> None:
        self.shape(shape, colour, (centre[0] - size / 2, centre[1] - size / 2), size)

    def line(self, points: Sequence[Point], colour: Colour, width: int) -> None:
        """Through the points, with round ends and corners. One point makes a dot."""
        strokes = (stroke(a, b, width) for a, b in pairwise(points) if a != b)
        dots = [disc(*point, width / 2) for point in points[:1]]
        if dots:
            self.shape([*dots, *chain.from_iterable(strokes)], colour)

    def panel(self, box: tuple[int, int, int, int], radius: int, colour: tuple[int, ...]) -> None:
        left, top, right, bottom = (side * self._zoom for side in box)
        mask = rounded_mask(right - left, bottom - top, radius * self._zoom)
        self.image.paste(colour, (left, top), mask)

    def text(self, text: str, colour: Colour, at: Point, size: int, anchor: str = "ls") -> None:
        typeface = font(size * self._zoom)
        left, top, right, bottom = map(int, typeface.getbbox(text, anchor=anchor))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), text, 255, typeface, anchor)
        x, y = round(at[0] * self._zoom), round(at[1] * self._zoom)
        self.image.paste(colour, (x + left, y + top), mask.point(_STEPPED))


@lru_cache(maxsize=32)
def rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    big = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    box = (0, 0, big.width - 1, big.height - 1)
    ImageDraw.Draw(big).rounded_rectangle(box, radius * _OVERSAMPLING, fill=255)
    return big.reduce(_OVERSAMPLING)
