"""A month of daily deals."""

from dataclasses import replace
from datetime import date
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from render import Calendar, CalendarLegend, Day, draw_calendar
from render.palette import GOLD, HINT, PAPER
from tests.render.pictures import where

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
LEGEND = CalendarLegend("Won without help", "Won", "Tried", "Missed", "Today")
MONTH = Calendar("December 2026", 2026, 12, (), None, WEEKDAYS, 0, LEGEND)
GRID = (0, 216, 1024, 884)


def month(**changes) -> Image.Image:
    return Image.open(BytesIO(draw_calendar(replace(MONTH, **changes))))


@pytest.mark.parametrize("first_weekday", [0, 5, 6])
@pytest.mark.parametrize("day", [date(2026, 8, 31), date(2027, 2, 1), date(2028, 2, 29)])
def test_a_day_and_the_frame_of_today_stand_under_its_weekday(day, first_weekday) -> None:
    shown = {"year": day.year, "month": day.month, "first_weekday": first_weekday}
    days = (Day.MISSED,) * (day.day - 1) + (Day.WON_UNAIDED,)
    image = month(**shown, days=days, today=day.day)
    mark, frame = (where(image.crop(GRID), colour).getbbox() for colour in (GOLD, HINT))
    assert all(frame[i] < mark[i] and mark[i + 2] < frame[i + 2] for i in (0, 1))
    assert frame[3] - frame[1] > 100, "not cut off"

    names = tuple("?" if i == day.weekday() else name for i, name in enumerate(WEEKDAYS))
    name = ImageChops.difference(month(**shown, weekdays=names), month(**shown)).getbbox()
    assert frame[0] < name[0] and name[2] < frame[2]
    assert name[0] // 146 == (day.weekday() - first_weekday) % 7


@pytest.mark.parametrize("dark", [False, True])
def test_the_kinds_of_day_differ_in_outline_at_phone_size_with_no_colour(dark: bool) -> None:
    def outline(days: tuple[Day, ...]) -> Image.Image:
        grey = month(days=days, dark=dark).convert("L").crop(GRID).reduce(3)
        felt = grey.getpixel((0, 0))
        return grey.point(lambda value: 255 * (abs(value - felt) > 15))

    kinds = [(), *((day,) for day in Day if day is not Day.OPEN)]
    for one, other in combinations(map(outline, kinds), 2):
        assert ImageChops.difference(one, other).histogram()[255] > 50


@pytest.mark.parametrize("text", ["Виграно без допомоги", "Donaudampfschifffahrt" * 20, ""])
def test_any_words_stay_inside_the_margins(text: str) -> None:
    legend = CalendarLegend(*(text,) * 5)
    image = month(title=text, detail=text, weekdays=(text,) * 7, legend=legend)
    for colour in (PAPER, GOLD):
        left, _, right, bottom = where(image, colour).getbbox()
        assert left >= 30 and right <= 994 and bottom < 1016


def test_the_dark_theme_has_nothing_bright() -> None:
    assert month(days=tuple(Day), dark=True).convert("L").getextrema()[1] < 190
