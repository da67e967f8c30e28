"""The chance of winning through a game, with its mistakes and its bad luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from render import shapes
from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.layout import SIZE
from render.lettering import draw_legend, write
from render.palette import (
    FELT,
    FELT_LIGHT,
    HINT,
    LABEL,
    MISTAKE,
    PAPER,
    SHADE,
    TRAY,
    TRAY_MARK,
    Colour,
)

_HEIGHT = 820
_LEFT, _TOP, _RIGHT, _BOTTOM = 146, 226, 976, 640
_SIGN, _SIGNS_AT = 68, 160
_MOST_SIGNS, _MOST_POINTS = 9, 400


class ReviewPoint(NamedTuple):
    move: int
    """How many moves have been played."""
    chance: float
    """0 to 1."""
    mistake: int = 0
    """The number of the mistake that led here from the point before, if one did."""
    bad_luck: bool = False
    """Whether bad luck did."""


@dataclass(frozen=True, slots=True)
class Review:
    title: str
    points: tuple[ReviewPoint, ...]
    """In the order played. They need not be evenly spaced."""
    moves_label: str
    mistake_label: str
    bad_luck_label: str
    dark: bool = False


def draw_review(review: Review) -> bytes:
    """The chart as a PNG, as wide as the table."""
    points = review.points
    last_move = max([1, *(point.move for point in points)])
    spots = [(_x(point.move / last_move), _y(point.chance)) for point in points]
    falls = _falls(points)
    places = _spread([spots[i][0] for i in falls])

    # More points than the line has room to show would only cost time.
    kept = {*range(0, len(spots), len(spots) // _MOST_POINTS + 1), len(spots) - 1}
    kept.update(i - back for i in falls for back in (0, 1))
    line = [spot for i, spot in enumerate(spots) if i in kept]

    brush = Brush(SIZE, _HEIGHT, FELT)
    brush.panel((24, 108, SIZE - 24, _BOTTOM + 76), 26, TRAY)
    if len(line) > 1:
        brush.shape(
            [[(line[0][0], _BOTTOM + 1), *line, (line[-1][0] + 1, _BOTTOM + 1)]], FELT_LIGHT
        )
    _paint_axes(brush, last_move)
    for i, x in zip(falls, places, strict=True):
        _paint_leader(brush, x, spots[i], MISTAKE if points[i].mistake else HINT)
    brush.line(line, PAPER, 8)
    for i in falls:
        brush.line(spots[max(i - 1, 0) : i + 1], MISTAKE if points[i].mistake else HINT, 16)

    canvas = Canvas.of(brush.image)
    for i, x in zip(falls, places, strict=True):
        number = points[i].mistake
        canvas.centre(_mistake(str(number), _SIGN) if number else _die(_SIGN), round(x), _SIGNS_AT)
    write(canvas, review.title, 60, PAPER, FELT, 56)
    keys = [(_arrow(), review.moves_label)]
    if any(point.mistake for point in points):
        keys.append((_mistake("", 48), review.mistake_label))
    if any(point.bad_luck for point in points):
        keys.append((_die(48), review.bad_luck_label))
    draw_legend(canvas, keys, _HEIGHT - 52)
    return canvas.png(review.dark)


def _x(share: float) -> float:
    return _LEFT + (_RIGHT - _LEFT) * share


def _y(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * min(max(chance, 0), 1)


def _falls(points: Sequence[ReviewPoint]) -> list[int]:
    """The points that get a sign: the mistakes, then the worst luck while there is room."""
    marked = [i for i, point in enumerate(points) if point.mistake or point.bad_luck]
    marked.sort(
        key=lambda i: (not points[i].mistake, points[i].chance - points[max(i - 1, 0)].chance)
    )
    return sorted(marked[:_MOST_SIGNS])


def _spread(wanted: Sequence[float]) -> list[float]:
    """Places for the signs, in the same order, and near their points but clear of each other."""
    places, pitch = list(wanted), _SIGN + 8
    for i in range(1, len(places)):
        places[i] = max(places[i], places[i - 1] + pitch)
    limit = _RIGHT - 20.0
    for i in reversed(range(len(places))):
        places[i] = min(places[i], limit)
        limit = places[i] - pitch
    return places


def _paint_axes(brush: Brush, last_move: int) -> None:
    for chance in (0, 0.5, 1):
        y = round(_y(chance))
        brush.image.paste(TRAY_MARK, (_LEFT, y - 1, _RIGHT, y + 2))
        brush.text(f"{chance:.0%}", LABEL, (_LEFT - 14, y + 12), 36, "rs")
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if last_move <= 6 * step)
    for move in range(0, last_move + 1, step):
        x = round(_x(move / last_move))
        brush.image.paste(TRAY_MARK, (x - 1, _BOTTOM, x + 2, _BOTTOM + 14))
        brush.text(
            str(move), LABEL, (min(x, _RIGHT + 14 - 11 * len(str(move))), _BOTTOM + 54), 36, "ms"
        )


def _paint_leader(brush: Brush, sign_x: float, spot: shapes.Point, colour: Colour) -> None:
    """From a sign to the foot of its fall."""
    x, y = spot
    brush.line([(sign_x, _SIGNS_AT + _SIGN / 2 - 4), (x, _TOP - 6)], colour, 4)
    for top in range(_TOP, round(y), 16):
        brush.image.paste(colour, (round(x) - 2, top, round(x) + 2, top + 8))


@lru_cache(maxsize=8)
def _mistake(number: str, size: int) -> Sprite:
    brush = Brush(size, size)
    brush.shape([shapes.disc(50, 50, 50)], MISTAKE, size=size)
    brush.text(number, SHADE, (size / 2, size / 2 + 18), 50, "ms")
    return Sprite(brush.image, TRAY)


@lru_cache(maxsize=2)
def _die(size: int) -> Sprite:
    brush, inset = Brush(size, size), size // 16
    brush.panel((inset, inset, size - inset, size - inset), size // 6, HINT)
    pips = ((29, 29), (71, 29), (50, 50), (29, 71), (71, 71))
    brush.shape([shapes.disc(x, y, 9) for x, y in pips], SHADE, size=size)
    return Sprite(brush.image, TRAY)


@lru_cache(maxsize=1)
def _arrow() -> Sprite:
    brush = Brush(48, 48)
    brush.shape(shapes.arrow(), LABEL, size=48)
    return Sprite(brush.image, FELT)
