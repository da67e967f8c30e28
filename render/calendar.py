"""A month of daily deals. Each kind of day has its own shape, so colour is never the only sign."""

from calendar import monthrange
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from render import shapes
from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.layout import SIZE
from render.lettering import draw_legend, lettering, write
from render.palette import FELT, GOLD, HINT, LABEL, PAPER, SHADE, TRAY, mix
from render.typeface import fitted

_LEFT, _PITCH = 22, 140
_WEEKDAYS, _GRID, _LEGEND = 190, 222, 886
_MARK, _FRAME, _KEY = 100, 110, 52
_TO_COME = mix(FELT, LABEL, 2 / 3)


class Day(Enum):
    WON_UNAIDED = "won unaided"
    WON = "won"
    TRIED = "tried"
    MISSED = "missed"
    OPEN = "open"
    """Not played, and not missed either: today, or a day before the player began."""


class CalendarLegend(NamedTuple):
    won_unaided: str
    won: str
    tried: str
    missed: str
    today: str


@dataclass(frozen=True, slots=True)
class Calendar:
    title: str
    year: int
    month: int
    days: tuple[Day, ...]
    """From the 1st. The days after these are still to come."""
    today: int | None
    """The day of the month, if today is in it."""
    weekdays: tuple[str, ...]
    """Seven short names, from Monday."""
    first_weekday: int
    """The one that a row starts with: 0 for Monday, 6 for Sunday."""
    legend: CalendarLegend
    detail: str = ""
    dark: bool = False


def draw_calendar(calendar: Calendar) -> bytes:
    """The month as a PNG, 1024 pixels square."""
    canvas = _sheet().working_copy()
    write(canvas, calendar.title, 64, PAPER, TRAY, 56 if calendar.detail else 78)
    write(canvas, calendar.detail, 40, GOLD, TRAY, 118)
    names = [fitted(name, 38, _PITCH - 12) for name in calendar.weekdays]
    for weekday, (name, _) in enumerate(names):
        label = lettering(name, min(size for _, size in names), LABEL, FELT)
        canvas.centre(label, _x(weekday - calendar.first_weekday), _WEEKDAYS)

    weekday, length = monthrange(calendar.year, calendar.month)
    blanks = (weekday - calendar.first_weekday) % 7
    row_height = (_LEGEND - _GRID - 4) // -(-(blanks + length) // 7)
    for number in range(1, length + 1):
        place = blanks + number - 1
        x, y = _x(place), _GRID + place // 7 * row_height + row_height // 2
        day = calendar.days[number - 1] if number <= len(calendar.days) else None
        canvas.centre(_mark(day, str(number), _MARK), x, y)
        if number == calendar.today:
            canvas.centre(_frame(_PITCH - 10, _FRAME), x, y)

    signs = [*(_mark(day, "", _KEY) for day in Day if day is not Day.OPEN), _frame(_KEY, _KEY - 6)]
    keys = list(zip(signs, calendar.legend, strict=True))
    draw_legend(canvas, keys[:2], _LEGEND + 38)
    draw_legend(canvas, keys[2:], _LEGEND + 100)
    return canvas.png(calendar.dark)


def _x(place: int) -> int:
    return _LEFT + place % 7 * _PITCH + _PITCH // 2


@lru_cache(maxsize=1)
def _sheet() -> Canvas:
    canvas = Canvas()
    canvas.fill(FELT, 0, 0, SIZE, SIZE)
    canvas.fill(TRAY, 0, 0, SIZE, 154)
    canvas.fill(TRAY, _LEFT, _LEGEND, SIZE - _LEFT, _LEGEND + 3)
    return canvas


@lru_cache(maxsize=256)
def _mark(day: Day | None, number: str, size: int) -> Sprite:
    brush = Brush(size, size)
    match day:
        case Day.WON_UNAIDED:
            brush.shape(shapes.rosette(), GOLD, size=size)
        case Day.WON:
            brush.shape([shapes.disc(50, 50, 45)], PAPER, size=size)
        case Day.TRIED:
            brush.shape([shapes.arc(0, 360, 7, radius=45)], PAPER, size=size)
        case Day.MISSED:
            inset = size // 10
            brush.panel((inset, inset, size - inset, size - inset), inset, SHADE)
    inks = {Day.WON_UNAIDED: SHADE, Day.WON: SHADE, Day.MISSED: LABEL, None: _TO_COME}
    brush.text(number, inks.get(day, PAPER), (size / 2, size / 2 + 16), 46, "ms")
    return Sprite(brush.image, FELT)


@lru_cache(maxsize=2)
def _frame(width: int, height: int) -> Sprite:
    brush = Brush(width, height)
    brush.panel((0, 0, width, height), 16, HINT)
    brush.panel((6, 6, width - 6, height - 6), 10, (0, 0, 0, 0))
    return Sprite(brush.image, FELT, least_alpha=96)
