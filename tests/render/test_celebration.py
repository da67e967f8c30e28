"""The picture of a win."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from render import draw_table
from render.palette import BLUE, ORANGE, PAPER
from tests.render.pictures import EMPTY, count, picture

WON = replace(EMPTY, foundations=(13,) * 4, banner="You won!", banner_detail="112 moves")
RIBBON, PLAQUE = (124, 660, 900, 800), (162, 862, 862, 946)


def lies_within(inner: tuple[int, ...], outer: tuple[int, ...]) -> bool:
    return all(outer[i] < inner[i] and inner[i + 2] < outer[i + 2] for i in (0, 1))


@pytest.mark.parametrize("text", ["Du vant!", "Ærlig vunnet, på første forsøk!", "W" * 500])
@pytest.mark.parametrize(("field", "place"), [("banner", RIBBON), ("banner_detail", PLAQUE)])
def test_words_of_any_length_stay_in_their_place(text: str, field: str, place: tuple) -> None:
    blank, worded = (picture(replace(WON, **{field: words})) for words in (" ", text))
    assert lies_within(ImageChops.difference(blank, worded).getbbox(), place)
    assert count(worded, PAPER, place) > 1000


def test_a_win_with_many_words_is_still_a_small_file() -> None:
    detail = "1 234 trekk · −52 poeng · 3 seire på rad · ny rekord"
    scene = replace(WON, banner="Gratulerer, dere vant!", banner_detail=detail, four_colour=True)
    assert len(draw_table(scene)) <= 64_000


def test_the_kings_follow_the_four_colour_deck() -> None:
    for ink in (BLUE, ORANGE):
        assert count(picture(replace(WON, four_colour=True)), ink) > 5000
        assert count(picture(WON), ink) < 50
