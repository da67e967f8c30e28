"""The statistics chart."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from render import ChartGroup, draw_chart
from render.palette import GOLD, LABEL, PAPER
from render.typeface import wrapped
from tests.render.pictures import count, where

GROUP = ChartGroup("Draw 1", 2, 4, (True, False, False, True), "Streak 1")
RING = (50, 150, 310, 410)


def chart(*groups: ChartGroup, title: str = "Statistics") -> Image.Image:
    return Image.open(BytesIO(draw_chart(title, groups)))


def test_the_ring_fills_with_the_win_rate() -> None:
    none, half, full = (count(chart(replace(GROUP, won=won)), GOLD, RING) for won in (0, 2, 4))
    assert none == 0
    assert half / full == pytest.approx(0.5, abs=0.04)


def test_a_mode_never_played_has_a_panel_with_no_results() -> None:
    one, two = chart(GROUP), chart(GROUP, ChartGroup("Draw 3", 0, 0, (), ""))
    second_panel = (0, one.height, 1024, two.height)
    assert count(two, PAPER, second_panel) > 1000
    assert count(two, GOLD, second_panel) == 0


def test_the_last_twenty_results_run_from_the_oldest() -> None:
    image = chart(replace(GROUP, won=0, recent=(True,) * 6 + (False,) * 19))
    left, top, right, bottom = where(image.crop((0, 132, *image.size)), GOLD).getbbox()
    assert max(right - left, bottom - top) <= 54, "one win is left"
    assert left < 350 and top < 140, "and comes first"


def test_wins_and_losses_differ_in_lightness_as_well_as_colour() -> None:
    won, lost = (chart(replace(GROUP, recent=(result,))).convert("L") for result in (True, False))
    assert sum(ImageChops.difference(won, lost).histogram()[128:]) > 1500


@pytest.mark.parametrize("text", ["Blåbærsyltetøy på Ås og Ørland " * 30, "W" * 5000, "én\nto", ""])
def test_any_text_stays_inside_the_margins(text: str) -> None:
    image = chart(ChartGroup(text, 123_456, 1_234_567, (), text), title=text)
    for colour in (PAPER, LABEL):
        left, top, right, bottom = where(image, colour).getbbox()
        assert left > 50 and right < 974 and top > 20 and bottom < image.height - 40


def test_a_long_detail_breaks_between_its_parts() -> None:
    detail = "Rekke 12 · lengste rekke 15 · færrest trekk 104 · beste poengsum 745"
    assert wrapped(detail, 40, 904, most_lines=3) == [
        "Rekke 12 · lengste rekke 15 · færrest trekk 104",
        "beste poengsum 745",
    ]


def test_the_dark_theme_has_nothing_bright() -> None:
    image = Image.open(BytesIO(draw_chart("Statistics", (GROUP,), dark=True)))
    assert image.tobytes() == chart(GROUP).tobytes()
    assert image.convert("L").getextrema()[1] < 190
