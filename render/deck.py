"""The artwork of the cards."""

from PIL import Image

from render import shapes
from render.brush import Brush, rounded_mask
from render.layout import (
    CARD_HEIGHT,
    CARD_RADIUS,
    CARD_WIDTH,
    COVERED_HEIGHT,
    INDEX_HEIGHT,
    SMALL_INDEX,
    WASTE_STEP,
)
from render.palette import EDGE, GOLD, LATTICE, NAVY, PAPER, TRIM, Colour, mix
from render.scene import Face

RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_MIDDLE = CARD_WIDTH / 2
# Each court's emblem, and the drop and size of the suit cut out of it.
_COURTS = {11: (shapes.jack, 9, 42), 12: (shapes.queen, 14, 30), 13: (shapes.king, 14, 34)}


def face_art(
    face: Face,
    ink: Colour,
    paper: Colour,
    zoom: int = 1,
    height: int = CARD_HEIGHT,
    small_index: bool = False,
) -> Image.Image:
    brush, scale = _blank(paper, zoom, height), SMALL_INDEX if small_index else 1
    _paint_rank(brush, face.rank, ink, scale=scale)
    suit_at = (CARD_WIDTH - 9 - 41 * scale, 8 * scale)
    brush.shape(shapes.SUITS[face.suit], ink, suit_at, 41 * scale)
    if height > COVERED_HEIGHT:
        share = (height - INDEX_HEIGHT) / (CARD_HEIGHT - INDEX_HEIGHT)
        _paint_emblem(brush, face, ink, paper, INDEX_HEIGHT + 68 * share, share)
    return brush.image


def _paint_emblem(
    brush: Brush, face: Face, ink: Colour, paper: Colour, y: float, scale: float
) -> None:
    def paint(shape: shapes.Shape, colour: Colour, drop: int, size: int) -> None:
        brush.centred(shape, colour, (_MIDDLE, y + drop * scale), size * scale)

    suit = shapes.SUITS[face.suit]
    if face.rank in _COURTS:
        emblem, suit_drop, suit_size = _COURTS[face.rank]
        for shape, colour in zip(emblem(), (ink, TRIM), strict=True):
            paint(shape, colour, 0, 104)
        paint(suit, paper, suit_drop, suit_size)
    elif face.rank == 1:
        paint([shapes.arc(0, 360, 3)], TRIM, -1, 108)
        paint(suit, ink, (-4, 2, -4, -1)[face.suit], 70)
    else:
        paint(suit, ink, 0, 88)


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


def _blank(paper: Colour, zoom: int = 1, height: int = CARD_HEIGHT) -> Brush:
    brush = Brush(CARD_WIDTH, height, zoom=zoom)
    brush.panel((0, 0, CARD_WIDTH, height), CARD_RADIUS, EDGE)
    brush.panel((1, 1, CARD_WIDTH - 1, height - 1), CARD_RADIUS - 1, paper)
    return brush


def _paint_rank(brush: Brush, rank: int, ink: Colour, drop: int = 0, scale: float = 1) -> None:
    baseline, size = 48 * scale + drop, round(56 * scale)
    if rank == 10:
        brush.text("1", ink, (7, baseline), size)
        brush.text("0", ink, (7 + 24 * scale, baseline), size)
    elif rank == 12:
        # Smaller and higher, or the next card would cut off the tail and leave an O.
        brush.text("Q", ink, (10, baseline - 5 * scale), round(50 * scale))
    else:
        brush.text(RANKS[rank], ink, (10, baseline), size)
