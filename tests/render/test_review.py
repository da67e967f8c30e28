"""The chart of a game's review."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from render import Review, ReviewPoint, draw_review
from render.palette import HINT, MISTAKE, PAPER
from tests.render.pictures import count, where

REVIEW = Review("Your chance", (), "Moves", "Mistake", "Bad luck")
SIGNS, PLOT = (0, 120, 1024, 180), (0, 210, 1024, 660)


def chart(*points: tuple, **changes) -> Image.Image:
    review = replace(REVIEW, points=tuple(ReviewPoint(*point) for point in points), **changes)
    return Image.open(BytesIO(draw_review(review)))


def signs(image: Image.Image, colour) -> int:
    """They are counted by their shadows on the axis, which are apart if the signs are."""
    across = bytes(where(image.crop(SIGNS), colour).getprojection()[0])
    return len([part for part in across.split(b"\0") if part])


def test_the_line_is_as_high_as_the_chance() -> None:
    none, quarter, sure = (
        where(chart((0, chance), (9, chance)).crop(PLOT), PAPER).getbbox()[1]
        for chance in (0, 0.25, 1)
    )
    assert (none - quarter) / (none - sure) == pytest.approx(0.25, abs=0.01)


def test_a_fall_is_marked_at_its_move_as_a_mistake_or_as_bad_luck() -> None:
    image = chart((0, 0.9), (24, 0.9), (25, 0.6, 1), (74, 0.6), (75, 0.3, 0, True), (100, 0.3))
    start, _, end, _ = where(image.crop(PLOT), PAPER).getbbox()
    for colour, share in ((MISTAKE, 0.25), (HINT, 0.75)):
        left, _, right, _ = where(image.crop(SIGNS), colour).getbbox()
        assert ((left + right) / 2 - start) / (end - start) == pytest.approx(share, abs=0.01)
        assert count(image, colour, PLOT) > 1500


def test_each_mistake_shows_its_number() -> None:
    assert len({chart((0, 1), (1, 0, n)).crop(SIGNS).tobytes() for n in (1, 2, 3)}) == 3


@pytest.mark.parametrize("first", [1, 10_000, 19_970])
def test_signs_keep_apart_and_mistakes_are_never_crowded_out(first: int) -> None:
    points = [
        (
            move,
            1 - move / 20_000,
            {27: 1, 28: 2, 29: 3}.get(move - first, 0),
            0 <= move - first < 27,
        )
        for move in range(20_000)
    ]
    image = chart(*points)
    assert (signs(image, MISTAKE), signs(image, HINT)) == (3, 6)


@pytest.mark.parametrize("points", [(), ((0, 0.5),), ((0, 0), (0, 0)), ((0, 0.5), (40, 1))])
def test_a_game_with_no_falls_has_no_signs_even_in_the_legend(points) -> None:
    image = chart(*points)
    assert count(image, MISTAKE) == count(image, HINT) == 0


def test_the_dark_theme_has_nothing_bright() -> None:
    assert chart((0, 1), (1, 0, 1), dark=True).convert("L").getextrema()[1] < 190
