"""The hint's outlines and arrow."""

from dataclasses import replace
from itertools import pairwise, product

import pytest

from render import Arrow, Face, Pile, Scene
from render.layout import FOUNDATIONS, STOCK, TOP_ROW, WASTE, Box, fan_out
from render.palette import HINT, RED
from render.route import route
from tests.render.pictures import (
    LONGEST,
    MIDGAME,
    card_boxes,
    count,
    face,
    faces,
    index_of,
    picture,
    pile,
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
    boxes = [index_of(box) for box in [*card_boxes(scene).values(), *top_row]]
    # A covered waste card has its suit under its rank, and the next card on its right half.
    for i, box in enumerate(WASTE[: len(scene.waste) - 1]):
        boxes[boxes.index(index_of(box))] = Box(box.left + 6, 25, WASTE[i + 1].left - 3, 126)
    return boxes


def sources(scene: Scene) -> list[Face]:
    """A card in each column, and one each in the waste, on a foundation and in the stock."""
    in_columns = [column.faces[len(column.faces) // 2] for column in scene.columns if column.faces]
    return [*in_columns, scene.waste[-1], face("3H"), face("8H" if scene is MIDGAME else "5C")]


@pytest.mark.parametrize("scene", [MIDGAME, TALL], ids=["midgame", "tall"])
def test_no_hint_covers_an_index(scene: Scene) -> None:
    plain = picture(scene)
    indices = {box: plain.crop(box).tobytes() for box in places_of_indices(scene)}
    # Nothing is ever played on an ace.
    columns = [i for i, column in enumerate(scene.columns, 1) if column != LONGEST]
    for card, column in product(sources(scene), [None, *columns]):
        image = picture(replace(scene, hint=Arrow(card, column)))
        covered = [box for box, pixels in indices.items() if image.crop(box).tobytes() != pixels]
        assert not covered, (card, column)


def test_routes_stay_in_the_picture_and_off_the_indices_whatever_the_columns_hold() -> None:
    lengths = [(0, 0), (0, 1), (1, 1), (6, 1), (0, 9), (0, 11), (5, 11), (6, 11), (5, 12), (6, 12)]
    piles = [Pile(hidden, LONGEST.faces[:shown]) for hidden, shown in lengths]
    for odd, even in product([*piles, LONGEST], piles):
        fans = [fan_out(odd if number % 2 else even, number) for number in range(1, 8)]
        ends = [fan.end for fan in fans]
        indices = [index_of(box) for fan in fans for box in fan.up]
        starts = [STOCK, *WASTE, FOUNDATIONS[1], ends[2], ends[3]]
        for source, target in product(starts, [FOUNDATIONS[0], *ends[1::2]]):
            if source == target:
                continue
            for (x0, y0), (x1, y1) in pairwise(route(source, target, ends)):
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
