"""The artwork of the cards."""

from PIL import Image

from render import shapes
from render.brush import Brush, rounded_mask
from render.layout import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, WASTE_STEP
from render.palette import EDGE, GOLD, LATTICE, NAVY, PAPER, TRIM, Colour, mix
from render.scene import Face

_RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_MIDDLE = CARD_WIDTH / 2
# Each court's emblem, and the height and size of the suit cut out of it.
_COURTS = {11: (shapes.jack, 129, 42), 12: (shapes.queen, 134, 30), 13: (shapes.king, 134, 34)}


def face_art(face: Face, ink: Colour, paper: Colour, zoom: int = 1) -> Image.Image:
    brush, suit = _blank(paper, zoom), shapes.SUITS[face.suit]
    _paint_index(brush, face, ink)
    if face.rank in _COURTS:
        emblem, suit_y, suit_size = _COURTS[face.rank]
        for shape, colour in zip(emblem(), (ink, TRIM), strict=True):
            brush.centred(shape, colour, (_MIDDLE, 120), 104)
        brush.centred(suit, paper, (_MIDDLE, suit_y), suit_size)
    elif face.rank == 1:
        brush.centred([shapes.arc(0, 360, 3)], TRIM, (_MIDDLE, 119), 108)
        brush.centred(suit, ink, (_MIDDLE, (116, 122, 116, 119)[face.suit]), 70)
    else:
        brush.centred(suit, ink, (_MIDDLE, 120), 88)
    return brush.image


def sliver_art(face: Face, ink: Colour, paper: Colour) -> Image.Image:
    """A card of which only the left side will show, in the shadow of the next."""
    brush = _blank(paper)
    _paint_rank(brush, face.rank, ink)
    brush.shape(shapes.SUITS[face.suit], ink, (12, 60), 44)
    shadow = (WASTE_STEP - 2, CARD_RADIUS - 2, WASTE_STEP, CARD_HEIGHT - CARD_RADIUS + 2)
    brush.image.paste(mix(paper, EDGE, 1 / 3), shadow)
    return brush.image


def tag_art(face: Face, ink: Colour) -> Image.Image:
    """A card's index alone, to name a card that is not on show."""
    brush = Brush(122, 62)
    brush.panel((0, 0, 122, 62), 10, PAPER)
    _paint_rank(brush, face.rank, ink, drop=3)
    brush.shape(shapes.SUITS[face.suit], ink, (72, 11), 41)
    return brush.image


def back_art() -> Image.Image:
    brush = _blank(PAPER)
    brush.panel((4, 4, CARD_WIDTH - 4, CARD_HEIGHT - 4), CARD_RADIUS - 4, NAVY)
    width, height = CARD_WIDTH - 24, CARD_HEIGHT - 24
    pattern = Brush(width, height, NAVY)
    pattern.shape(shapes.back(width, height), LATTICE)
    brush.panel((10, 10, CARD_WIDTH - 10, CARD_HEIGHT - 10), 5, GOLD)
    brush.image.paste(pattern.image, (12, 12), rounded_mask(width, height, 3))
    return brush.image


def _blank(paper: Colour, zoom: int = 1) -> Brush:
    brush = Brush(CARD_WIDTH, CARD_HEIGHT, zoom=zoom)
    brush.panel((0, 0, CARD_WIDTH, CARD_HEIGHT), CARD_RADIUS, EDGE)
    brush.panel((1, 1, CARD_WIDTH - 1, CARD_HEIGHT - 1), CARD_RADIUS - 1, paper)
    return brush


def _paint_index(brush: Brush, face: Face, ink: Colour) -> None:
    _paint_rank(brush, face.rank, ink)
    brush.shape(shapes.SUITS[face.suit], ink, (84, 8), 41)


def _paint_rank(brush: Brush, rank: int, ink: Colour, drop: int = 0) -> None:
    baseline = 48 + drop
    if rank == 10:
        brush.text("1", ink, (7, baseline), 56)
        brush.text("0", ink, (31, baseline), 56)
    elif rank == 12:
        # Smaller and higher, or the next card would cut off the tail and leave an O.
        brush.text("Q", ink, (10, baseline - 5), 50)
    else:
        brush.text(_RANKS[rank], ink, (10, baseline), 56)
