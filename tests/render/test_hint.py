"""The hint's outlines and arrow."""

from dataclasses import replace
from itertools import pairwise, product

import pytest
from PIL import Image, ImageChops, ImageFilter

from render import Arrow, Face, Pile, Scene
from render.layout import (
    FLOOR,
    FOUNDATIONS,
    STOCK,
    STRIP_FLOOR,
    STRIP_LANE,
    TOP_ROW,
    WASTE,
    Box,
    fan_out,
)
from render.palette import HINT, RED, SECOND_HINT
from render.route import ALONE, Aside, route
from render.strip import strip_boxes
from tests.render.pictures import (
    FULL_STRIP,
    LONGEST,
    MIDGAME,
    card_boxes,
    column_indices,
    count,
    face,
    faces,
    index_of,
    picture,
    pile,
    strip,
    where,
)

TALL = replace(
    MIDGAME,
    waste=faces("JH"),
    columns=(
        pile(0, "KH QC JD TC 9D 8C 7D 6C 5D 4C"),
        pile(0, ""),
        pile(0, "KC"),
        pile(1, "9C"),
        pile(2, "QD"),
        pile(5, "KD QS JC TD 9H 8S 7H 6S 5H 4S 3D 2S"),
        LONGEST,
    ),
)


def places_of_indices(scene: Scene) -> list[Box]:
    top_row = [*WASTE[: len(scene.waste)], *FOUNDATIONS]
    boxes = [*column_indices(scene), *map(index_of, top_row)]
    if scene.strip:
        boxes += [Box(b.left + 3, 930, b.right - 3, b.bottom - 3) for b in strip_boxes(scene.strip)]
    # A covered waste card has its suit under its rank, and the next card on its right half.
    for i, box in enumerate(WASTE[: len(scene.waste) - 1]):
        boxes[boxes.index(index_of(box))] = Box(box.left + 6, 25, WASTE[i + 1].left - 3, 126)
    return boxes


def sources(scene: Scene) -> list[Face]:
    """A card in each column, and one each in the waste, on a foundation and in the stock."""
    in_columns = [column.faces[len(column.faces) // 2] for column in scene.columns if column.faces]
    return [*in_columns, scene.waste[-1], face("3H"), face("8H" if scene is MIDGAME else "5C")]


@pytest.mark.parametrize(
    "scene", [MIDGAME, TALL, replace(TALL, strip=FULL_STRIP)], ids=["midgame", "tall", "strip"]
)
def test_no_hint_covers_an_index(scene: Scene) -> None:
    plain = picture(scene)
    indices = {box: plain.crop(box).tobytes() for box in places_of_indices(scene)}
    # Nothing is ever played on an ace.
    columns = [i for i, column in enumerate(scene.columns, 1) if column != LONGEST]
    for card, column in product(sources(scene), [None, *columns]):
        image = picture(replace(scene, hint=Arrow(card, column)))
        covered = [box for box, pixels in indices.items() if image.crop(box).tobytes() != pixels]
        assert not covered, (card, column)


@pytest.mark.parametrize("aside", [ALONE, Aside(-28, 20), Aside(28, 20)])
@pytest.mark.parametrize(("floor", "lowest"), [(FLOOR, FLOOR), (STRIP_FLOOR, STRIP_LANE)])
def test_routes_stay_in_the_picture_and_off_the_indices_whatever_the_columns_hold(
    floor: int, lowest: int, aside: Aside
) -> None:
    lengths = [(0, 0), (0, 1), (1, 1), (6, 1), (0, 9), (0, 11), (5, 11), (6, 11), (5, 12), (6, 12)]
    piles = [Pile(hidden, LONGEST.faces[:shown]) for hidden, shown in lengths]
    in_strip = strip_boxes(FULL_STRIP)[::4] if floor == STRIP_FLOOR else []
    for odd, even in product([*piles, LONGEST], piles):
        fans = [fan_out(odd if number % 2 else even, number, floor) for number in range(1, 8)]
        ends = [fan.end for fan in fans]
        indices = [index_of(box, fan.small) for fan in fans for box in fan.up]
        starts = [STOCK, *WASTE, FOUNDATIONS[1], ends[2], ends[3], *in_strip]
        for source, target in product(starts, [FOUNDATIONS[0], FOUNDATIONS[3], *ends[1::2]]):
            if source == target or {source, target} <= set(FOUNDATIONS):
                continue
            for (x0, y0), (x1, y1) in pairwise(route(source, target, ends, lowest, aside)):
                assert (x0 == x1) != (y0 == y1), "level or upright"
                left, right = min(x0, x1) - 7, max(x0, x1) + 7
                top, bottom = min(y0, y1) - 7, max(y0, y1) + 7
                assert left >= 0 and top >= TOP_ROW and max(right, bottom) <= 1024
                assert not any(
                    box.left < right and left < box.right and box.top < bottom and top < box.bottom
                    for box in indices
                )


@pytest.mark.parametrize(
    ("hint", "source", "target"),
    [
        (Arrow(face("5C"), 6), WASTE[2], card_boxes(MIDGAME)[face("6D")]),
        (Arrow(face("3H"), 3), FOUNDATIONS[1], card_boxes(MIDGAME)[face("4S")]),
        (Arrow(face("4S"), None), card_boxes(MIDGAME)[face("4S")], FOUNDATIONS[0]),
        (Arrow(face("KD"), 1), card_boxes(MIDGAME)[face("KD")], fan_out(pile(0, ""), 1).end),
        (Arrow(face("4H"), None), STOCK, FOUNDATIONS[1]),
        (Arrow(face("QD"), 3), STOCK, card_boxes(MIDGAME)[face("4S")]),
    ],
    ids=["waste", "foundation", "home", "run", "stock", "buried in the waste"],
)
def test_source_and_target_are_outlined(hint: Arrow, source: Box, target: Box) -> None:
    image = picture(replace(MIDGAME, hint=hint))
    for box in (source, target):
        assert count(image, HINT, (box.left + 20, box.top, box.right - 20, box.top + 1)) == 94
    inside = (target.left + 12, target.top + 52, target.right - 12, target.bottom - 8)
    assert count(image, HINT, inside) > 400, "arrowhead"


def test_a_hint_to_draw_outlines_the_stock_alone() -> None:
    image = picture(replace(MIDGAME, hint=Arrow(None, None)))
    outline = (STOCK.left - 3, STOCK.top - 3, STOCK.right + 3, STOCK.bottom + 3)
    assert where(image, HINT).getbbox() == outline


@pytest.mark.parametrize("stock", [0, 11])
def test_a_card_to_fetch_is_named_on_the_stock(stock: int) -> None:
    four, eight = (
        picture(replace(MIDGAME, stock=stock, hint=Arrow(card, 3))) for card in faces("4H 8H")
    )
    assert count(four, RED, STOCK) > 1000
    assert four.crop(STOCK).tobytes() != eight.crop(STOCK).tobytes()


@pytest.mark.parametrize("column", [3, None])
def test_the_arrow_of_a_fetched_card_starts_in_the_strip(column: int | None) -> None:
    scene = replace(MIDGAME, strip=strip("9C 4H! KC 8H!"))
    for place, card in ((1, face("4H")), (3, face("8H"))):
        image, box = (
            picture(replace(scene, hint=Arrow(card, column))),
            strip_boxes(scene.strip)[place],
        )
        left, _, right, _ = where(image.crop((0, 880, 1024, 1024)), HINT).getbbox()
        assert (left, right) == (box.left - 4, box.right + 4)
        assert count(image, HINT, (box.left, 880, box.right, 900)) > 150
        assert image.crop(STOCK).tobytes() == picture(scene).crop(STOCK).tobytes()


@pytest.mark.parametrize("scene", [MIDGAME, TALL], ids=["midgame", "tall"])
def test_two_moves_show_two_arrows_that_cover_no_index(scene: Scene) -> None:
    scene = replace(scene, strip=FULL_STRIP)
    plain = picture(scene)
    indices = {box: plain.crop(box).tobytes() for box in places_of_indices(scene)}
    for first, second, column in product(faces("AC KD 3C"), sources(scene)[:-2], (1, 4, 6)):
        if second in scene.columns[column - 1].faces:
            continue
        hints = {"hint": Arrow(first, column), "second_hint": Arrow(second, column)}
        image = picture(replace(scene, **hints))
        covered = [box for box, pixels in indices.items() if image.crop(box).tobytes() != pixels]
        assert not covered, hints
        assert min(count(image, HINT), count(image, SECOND_HINT)) > 2500, hints


@pytest.mark.parametrize(
    ("first", "second", "column"), [("KD", "JD", 1), ("KH", "QC", 1), ("4S", "KS", 7)]
)
def test_two_arrows_to_one_column_neither_cross_nor_merge(first: str, second: str, column: int):
    scene = replace(MIDGAME, strip=strip("9C KH!"))
    hints = Arrow(face(first), column), Arrow(face(second), column)
    image = picture(replace(scene, hint=hints[0], second_hint=hints[1]))
    cards = Image.new("L", image.size)
    for box in card_boxes(scene).values():
        cards.paste(255, (box.left - 8, 0, box.right + 8, box.bottom + 8))
    cards.paste(255, (0, 0, 1024, 480))
    one, other = (ImageChops.subtract(where(image, ink), cards) for ink in (HINT, SECOND_HINT))
    assert one.getbbox() and other.getbbox()
    assert not ImageChops.darker(one.filter(ImageFilter.MaxFilter(9)), other).getbbox()
