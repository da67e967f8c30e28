"""The strip of seen stock and waste cards."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops

from render import Face, Strip, StripCard, draw_table
from render.palette import DIMMED, NAVY, PAPER, PLAYABLE
from render.strip import strip_boxes
from tests.render.pictures import FULL_STRIP, MIDGAME, count, picture, strip, where

BAND = (0, 900, 1024, 1024)


def with_strip(cards: Strip, **changes) -> Image.Image:
    return picture(replace(MIDGAME, strip=cards, **changes))


def test_any_strip_lies_in_order_inside_the_picture() -> None:
    for seen in range(25):
        for unseen in {0, min(2, 24 - seen), 24 - seen}:
            cards = Strip(FULL_STRIP.cards[:seen], seen, unseen)
            assert all(one.right < other.left for one, other in pairwise(strip_boxes(cards)))
            edge = with_strip(cards).crop((1018, 920, 1024, 1024)).convert("L")
            assert edge.getextrema()[1] < 90, (seen, unseen)


def test_a_playable_card_is_gold_and_taller_and_one_out_of_reach_is_dimmed() -> None:
    cards = strip("9C 4H! KC-")
    image, boxes = with_strip(cards), strip_boxes(cards)
    for box, paper in zip(boxes, (PAPER, PLAYABLE, DIMMED), strict=True):
        assert [c for c in (PAPER, PLAYABLE, DIMMED) if count(image, c, box) > 1000] == [paper]
    assert where(image, PLAYABLE).getbbox()[1] <= boxes[0].top - 16


@pytest.mark.parametrize("drawn", range(4))
def test_the_pointer_stands_between_the_waste_and_the_stock(drawn: int) -> None:
    cards = strip("9C- 4H- KC-", drawn)
    left, _, right, _ = where(with_strip(cards).crop(BAND), PAPER).getbbox()
    assert [box.right <= left for box in strip_boxes(cards)] == [i < drawn for i in range(3)]
    assert all(right <= box.left for box in strip_boxes(cards)[drawn:])


def test_unseen_cards_are_one_back_and_a_count() -> None:
    images = [with_strip(strip("", unseen=n)).crop(BAND) for n in range(1, 25)]
    assert len({image.tobytes() for image in images}) == 24
    assert all(1000 < count(image, NAVY) < 56 * 92 for image in images)


def test_an_empty_strip_is_no_strip() -> None:
    assert draw_table(replace(MIDGAME, strip=strip(""))) == draw_table(MIDGAME)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("state", [(False, True), (True, True), (False, False)])
def test_all_cards_of_a_full_strip_differ_at_phone_size_after_jpeg(state, dark: bool) -> None:
    small = {}
    for face in (Face(rank, suit) for rank in range(1, 14) for suit in range(4)):
        cards = Strip((StripCard(face, *state),) * 24, 0)
        file = BytesIO()
        card = with_strip(cards, dark=dark).crop(strip_boxes(cards)[0])
        card.convert("RGB").reduce(3).save(file, "JPEG", quality=75)
        small[face] = Image.open(file).convert("L")
    for one, other in combinations(small, 2):
        difference = ImageChops.difference(small[one], small[other])
        assert sum(difference.histogram()[32:]) >= 6, (one, other)
