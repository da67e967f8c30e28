"""The picture of the rules."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from render import RulesSheet, draw_rules
from render.palette import BLUE, ORANGE, PAPER, TRAY
from tests.render.pictures import count


def sheet(**fields) -> Image.Image:
    return Image.open(BytesIO(draw_rules(RulesSheet(**fields))))


@pytest.mark.parametrize("text", ["Їжак іде вниз", "Abwechselnd rot und schwarz " * 9])
@pytest.mark.parametrize("row", ["goal", "columns", "stock"])
def test_a_heading_of_any_length_covers_only_its_own_band(row: str, text: str) -> None:
    bare, worded = sheet(), sheet(**{row: text})
    left, top, right, bottom = place = ImageChops.difference(bare, worded).getbbox()
    assert count(bare, TRAY, place) == (right - left) * (bottom - top)
    assert right < 1000 and count(worded, PAPER, place) > 1000


def test_it_follows_the_deck_and_the_theme() -> None:
    for ink in (BLUE, ORANGE):
        assert count(sheet(four_colour=True), ink) > 3000 > 100 > count(sheet(), ink)
    assert sheet(dark=True).convert("L").getextrema()[1] < 190
