"""Scenes written in card codes, and ways to read the pixels that come back."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from PIL import Image, ImageChops

from render import Face, Pile, Scene, Strip, StripCard, draw_table
from render.layout import WASTE, Box, card_box
from render.palette import Colour
from render.table import fans_of

EMPTY = Scene(0, False, (), (0, 0, 0, 0), (Pile(0, ()),) * 7)


def faces(codes: str) -> tuple[Face, ...]:
    return tuple(Face("A23456789TJQK".index(r) + 1, "SHCD".index(s)) for r, s in codes.split())


def face(code: str) -> Face:
    return faces(code)[0]


def pile(hidden: int, codes: str) -> Pile:
    return Pile(hidden, faces(codes))


def strip(codes: str, drawn: int = 0, unseen: int = 0) -> Strip:
    """A code ends in ! for a playable card, and in - for one that no draw reaches."""
    cards = (StripCard(face(code[:2]), "!" in code, "-" not in code) for code in codes.split())
    return Strip(tuple(cards), drawn, unseen)


FULL_STRIP = strip(
    "AC! 2C 3C 4C 5C! 6C 7C 8C- TC JC QC KC AD 2D 3D- 4D 5D 6D 7D 8D 9D TD JD KD!", 7
)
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


def index_of(card: Box, small: bool = False) -> Box:
    top, bottom = (7, 39) if small else (7, 49)
    return Box(card.left + 7, card.top + top, card.right - 7, card.top + bottom)


def column_indices(scene: Scene) -> list[Box]:
    return [index_of(box, fan.small) for fan in fans_of(scene) for box in fan.up]


def card_boxes(scene: Scene) -> dict[Face, Box]:
    """The face-up cards of the columns."""
    return {
        card: box
        for column, fan in zip(scene.columns, fans_of(scene), strict=True)
        for card, box in zip(column.faces, fan.up, strict=True)
    }


@cache
def lone_card(card: Face) -> Image.Image:
    """The card with nothing on it."""
    return picture(replace(EMPTY, waste=(card,))).crop(WASTE[0])


def lone_index(card: Face) -> Image.Image:
    return lone_card(card).crop(index_of(card_box(0, 0)))
