"""The table as a player sees it."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from render import Arrow, Face, Pile, Scene, draw_table
from render.deck import face_art
from render.layout import FOUNDATIONS, STOCK, TABLEAU, WASTE, Box, column_x
from render.palette import BLACK, BLUE, GOLD, LABEL, NAVY, ORANGE, PAPER, RED, TINT, suit_ink
from render.table import fans_of
from tests.render.pictures import (
    EMPTY,
    FULL_STRIP,
    LONGEST,
    MIDGAME,
    card_boxes,
    count,
    face,
    faces,
    index_of,
    lone_card,
    lone_index,
    picture,
    where,
)

DECK = [Face(rank, suit) for rank in range(1, 14) for suit in range(4)]


def in_column_seven(column: Pile) -> Scene:
    return replace(EMPTY, columns=(*EMPTY.columns[:6], column))


def stretches(mask: Image.Image) -> int:
    """The unbroken stretches in a mask that is one pixel wide or high."""
    return len([part for part in mask.tobytes().split(b"\0") if part])


@pytest.mark.parametrize("scene", [EMPTY, MIDGAME, replace(EMPTY, banner="You won!")])
def test_every_table_is_a_sound_png_of_one_size(scene: Scene) -> None:
    image = picture(scene)
    assert (image.format, image.size) == ("PNG", (1024, 1024))
    image.verify()


def test_rank_and_suit_lie_wholly_in_the_strip_that_a_fan_leaves_uncovered() -> None:
    for card in DECK:
        ink = (BLACK, RED)[card.suit % 2]
        assert count(lone_card(card), ink, (0, 0, 134, 60)) == count(lone_index(card), ink)
        assert count(lone_index(card), ink, (0, 0, 70, 44)) > 300, "rank"
        assert count(lone_index(card), ink, (70, 0, 122, 44)) > 400, "suit"


@pytest.mark.parametrize(("strip", "floor"), [(None, 1011), (FULL_STRIP, 886)])
@pytest.mark.parametrize("hidden", [0, 3, 6])
def test_each_index_of_any_column_is_whole_and_its_last_card_has_a_foot(hidden, strip, floor):
    for shown in range(1, 14):
        scene = replace(in_column_seven(Pile(hidden, LONGEST.faces[:shown])), strip=strip)
        image, fan = picture(scene), fans_of(scene)[6]
        assert fan.end.bottom <= floor
        assert shown > 9 or not fan.small
        for card, box in card_boxes(scene).items():
            ink = suit_ink(card.suit, four_colour=False)
            whole = face_art(card, ink, PAPER, small_index=fan.small).convert("RGB")
            seen = count(image, ink, index_of(box, fan.small))
            assert seen == pytest.approx(count(whole, ink, (0, 0, 134, 56)), rel=0.05), card
        rim = image.crop(
            (fan.end.left + 4, fan.up[0].top + 13, fan.end.left + 5, fan.end.bottom - 8)
        )
        assert min(rim.convert("L").tobytes()) > 60, "nothing shows between the cards"
        assert count(image, NAVY, fan.up[0].through(fan.end)._replace(top=fan.up[0].top + 13)) == 0


@pytest.mark.parametrize("strip", [None, FULL_STRIP])
def test_the_six_backs_of_the_longest_column_can_be_counted(strip) -> None:
    x = column_x(7) + 67
    upright = picture(replace(in_column_seven(LONGEST), strip=strip)).crop(
        (x, TABLEAU, x + 1, 1024)
    )
    assert stretches(where(upright, NAVY)) == 6


def test_all_indices_still_differ_at_phone_size_after_jpeg() -> None:
    def on_a_phone(index: Image.Image) -> Image.Image:
        file = BytesIO()
        index.convert("RGB").reduce(3).save(file, "JPEG", quality=75)
        return Image.open(file).convert("L")

    small = {card: on_a_phone(lone_index(card)) for card in DECK}
    for one, other in combinations(DECK, 2):
        difference = ImageChops.difference(small[one], small[other])
        assert sum(difference.histogram()[64:]) >= 8, (one, other)


def test_covered_waste_cards_show_rank_and_suit() -> None:
    image = picture(replace(EMPTY, waste=faces("TS TH TC")))
    for card, box, ink in zip(faces("TS TH"), WASTE, (BLACK, RED), strict=False):
        rank = count(lone_card(card), ink, (0, 0, 80, 52))
        assert count(image, ink, (box.left, box.top, box.left + 67, box.top + 52)) == rank
        assert count(image, ink, (box.left, box.top + 56, box.left + 67, box.bottom)) > 700
    assert image.crop(index_of(WASTE[2])).tobytes() == lone_index(face("TC")).tobytes()


def test_each_foundation_shows_its_top_card_or_an_empty_tray() -> None:
    image = picture(MIDGAME)
    assert count(image, PAPER, FOUNDATIONS[0]) == 0
    for card in faces("3H 2C AD"):
        assert image.crop(index_of(FOUNDATIONS[card.suit])).tobytes() == lone_index(card).tobytes()


def test_the_stock_shows_its_count() -> None:
    stocks = {picture(replace(EMPTY, stock=n)).crop(STOCK).tobytes() for n in range(25)}
    assert len(stocks) == 25


def test_an_empty_stock_shows_the_turn_over_sign_only_with_a_pass_left() -> None:
    assert count(picture(replace(EMPTY, can_turn_over=True)), LABEL, STOCK) > 1000
    assert count(picture(EMPTY), LABEL, STOCK) == 0


@pytest.mark.parametrize(
    ("four_colour", "inks"), [(False, (BLACK, RED, BLACK, RED)), (True, (BLACK, RED, BLUE, ORANGE))]
)
def test_each_suit_has_its_ink_and_no_other(four_colour: bool, inks: tuple) -> None:
    image = picture(replace(EMPTY, foundations=(5, 5, 5, 5), four_colour=four_colour))
    for box, ink in zip(FOUNDATIONS, inks, strict=True):
        assert [c for c in (BLACK, RED, BLUE, ORANGE) if count(image, c, box)] == [ink]


@pytest.mark.parametrize("dark", [False, True])
def test_in_grey_both_warm_suits_are_lighter_than_both_cool_ones_and_stand_off_the_paper(dark):
    grey = picture(replace(EMPTY, foundations=(5,) * 4, four_colour=True, dark=dark)).convert("L")
    spade, heart, club, diamond = (grey.getpixel((box.middle, 135)) for box in FOUNDATIONS)
    paper = grey.getpixel((FOUNDATIONS[0].left + 6, 135))
    assert min(heart, diamond) > 1.8 * max(spade, club)
    assert paper - max(heart, diamond) > 80


@pytest.mark.parametrize("scene", [MIDGAME, replace(EMPTY, banner="You won!")])
def test_the_dark_theme_is_the_same_picture_with_nothing_bright(scene: Scene) -> None:
    light, dark = picture(scene), picture(replace(scene, dark=True))
    assert light.tobytes() == dark.tobytes()
    assert dark.convert("L").getextrema()[1] < 190
    assert dark.convert("L").getpixel((3, 3)) < 50


def test_a_moved_run_is_tinted_inside_one_outline() -> None:
    run, boxes = faces("TD 9S 8D"), card_boxes(MIDGAME)
    image = picture(replace(MIDGAME, marked=frozenset(run)))
    assert {card for card, box in boxes.items() if count(image, TINT, index_of(box))} == set(run)
    whole = boxes[run[0]].through(boxes[run[-1]])
    upright = image.crop((whole.middle, 0, whole.middle + 1, 1024))
    assert stretches(where(upright, GOLD)) == 2
    assert where(upright, GOLD).getbbox() == (0, whole.top - 3, 1, whole.bottom + 3)


def test_marks_in_the_tightest_column_hide_no_ink() -> None:
    plain = in_column_seven(LONGEST)
    marked = replace(plain, marked=frozenset(LONGEST.faces[::2]))
    for ink in (BLACK, RED):
        assert where(picture(marked), ink).tobytes() == where(picture(plain), ink).tobytes()


@pytest.mark.parametrize(("code", "box"), [("5C", WASTE[2]), ("3H", FOUNDATIONS[1])])
def test_the_top_row_is_marked_too(code: str, box: Box) -> None:
    image = picture(replace(MIDGAME, marked=frozenset(faces(code))))
    assert count(image, TINT) == count(image, TINT, box) > 10_000


def test_a_marked_card_that_is_out_of_sight_leaves_no_trace() -> None:
    assert draw_table(replace(MIDGAME, marked=frozenset(faces("2H KC")))) == draw_table(MIDGAME)


def test_a_crowded_table_is_small_and_keeps_every_index() -> None:
    columns = tuple(Pile(i, tuple(DECK[7 + i :: 7])) for i in range(7))
    scene = Scene(24, True, tuple(DECK[4:7]), (1, 1, 1, 1), columns)
    busier = replace(scene, hint=Arrow(DECK[7], 7), marked=frozenset(DECK[::3]), four_colour=True)
    for crowded in (scene, busier):
        assert len(draw_table(crowded)) <= 64_000
        image = picture(crowded)
        for card, box in card_boxes(crowded).items():
            ink = suit_ink(card.suit, crowded.four_colour)
            alone = where(lone_index(card), suit_ink(card.suit, four_colour=False))
            assert where(image.crop(index_of(box)), ink).tobytes() == alone.tobytes()


def test_threads_draw_the_same_pictures_as_one_thread() -> None:
    scenes = [replace(MIDGAME, stock=n, waste=(DECK[n],)) for n in range(24)] * 4
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(draw_table, scenes)) == [draw_table(scene) for scene in scenes]


def test_importing_loads_no_font_and_nothing_of_the_bot() -> None:
    code = (
        "import render, sys; print(render.typeface.font.cache_info().misses, 'bot' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "0 False\n"
