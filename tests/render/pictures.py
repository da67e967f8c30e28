"""Scenes written in card codes, and ways to read the pixels that come back."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from PIL import Image, ImageChops

from render import Face, Pile, Scene, draw_table
from render.layout import WASTE, Box, card_box, fan_out
from render.palette import Colour

EMPTY = Scene(0, False, (), (0, 0, 0, 0), (Pile(0, ()),) * 7)


def faces(codes: str) -> tuple[Face, ...]:
    return tuple(Face("A23456789TJQK".index(r) + 1, "SHCD".index(s)) for r, s in codes.split())


def face(code: str) -> Face:
    return faces(code)[0]


def pile(hidden: int, codes: str) -> Pile:
    return Pile(hidden, faces(codes))


LONGEST = pile(6, "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")
MIDGAME = Scene(
    stock=11,
    can_turn_over=True,
    waste=faces("TS QD 5C"),
    foundations=(0, 3, 2, 1),
    columns=(
        pile(0, ""),
        pile(0, "KS QH JC TD 9S 8D"),
        pile(1, "4S"),
        pile(2, "JD TC 9H"),
        pile(3, "KD QC"),
        pile(3, "7S 6D"),
        pile(4, "8C 7D 6S 5H"),
    ),
)


def picture(scene: Scene) -> Image.Image:
    return Image.open(BytesIO(draw_table(scene)))


def where(image: Image.Image, colour: Colour) -> Image.Image:
    """A mask of the pixels of exactly this colour."""
    if image.mode == "P":
        palette = image.getpalette()
        table = [255 * (tuple(palette[i : i + 3]) == colour) for i in range(0, 768, 3)]
        return Image.frombytes("L", image.size, image.tobytes()).point(table)
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point([255] + [0] * 255)


def count(image: Image.Image, colour: Colour, box: tuple[int, ...] | None = None) -> int:
    return where(image.crop(box), colour).histogram()[255]


def index_of(card: Box) -> Box:
    return Box(card.left + 7, card.top + 7, card.right - 7, card.top + 49)


def card_boxes(scene: Scene) -> dict[Face, Box]:
    """The face-up cards of the columns."""
    return {
        card: box
        for number, column in enumerate(scene.columns, 1)
        for card, box in zip(column.faces, fan_out(column, number).up, strict=True)
    }


@cache
def lone_card(card: Face) -> Image.Image:
    """The card with nothing on it."""
    return picture(replace(EMPTY, waste=(card,))).crop(WASTE[0])


def lone_index(card: Face) -> Image.Image:
    return lone_card(card).crop(index_of(card_box(0, 0)))
