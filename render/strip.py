"""The strip: the waste and the seen stock, held like a hand of cards at the foot of the table.

One row keeps the order plain, and lets an arrow leave any card upwards.
"""

from functools import lru_cache

from PIL import Image

from render import shapes
from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.deck import RANKS
from render.layout import SIZE, STRIP_TOP, Box
from render.lettering import lettering
from render.palette import (
    DARK_ORANGE,
    DARK_RED,
    DEEP_FELT,
    DIMMED,
    GOLD,
    LABEL,
    NAVY,
    ORANGE,
    PAPER,
    PLAYABLE,
    RED,
    SHADE,
    Colour,
    suit_ink,
)
from render.scene import Scene, Strip, StripCard
from render.typeface import font

_LEFT, _FOOT = 10, SIZE - 8
_HEIGHT = 92
_RAISED_HEIGHT = _FOOT - STRIP_TOP
_SPACE, _POINTER = 3, 22
_WIDTHS = (56, 46, 38)
# What an ink turns into on a paper that it would be faint on.
_DEEPER_INKS: dict[tuple[Colour, Colour], Colour] = {
    (RED, DIMMED): DARK_RED,
    (ORANGE, DIMMED): DARK_ORANGE,
    (ORANGE, PLAYABLE): DARK_ORANGE,
}


def shown_strip(scene: Scene) -> Strip | None:
    """An empty strip gives its room to the columns."""
    strip = scene.strip
    return strip if strip and (strip.cards or strip.unseen) else None


def strip_boxes(strip: Strip) -> list[Box]:
    """Where each seen card lies."""
    width = _width(strip)
    boxes = []
    for i, card in enumerate(strip.cards):
        left = _LEFT + i * (width + _SPACE) + _POINTER * (i >= strip.drawn)
        top = _FOOT - (_RAISED_HEIGHT if card.playable else _HEIGHT)
        boxes.append(Box(left, top, left + width, _FOOT))
    return boxes


def draw_strip(canvas: Canvas, strip: Strip, four_colour: bool) -> None:
    width, middle = _width(strip), _FOOT - _HEIGHT // 2
    for card, box in zip(strip.cards, strip_boxes(strip), strict=True):
        canvas.stamp(_card(card, suit_ink(card.face.suit, four_colour), width), box.left, box.top)
    canvas.stamp(_pointer(), _LEFT + strip.drawn * (width + _SPACE), _FOOT - _HEIGHT)
    if strip.unseen:
        left = _LEFT + len(strip.cards) * (width + _SPACE) + _POINTER
        canvas.stamp(_unseen(width), left, _FOOT - _HEIGHT)
        if strip.unseen > 1:
            count = lettering(f"×{strip.unseen}", width * 3 // 4 + 4, LABEL, SHADE)
            canvas.stamp(count, left + width + 4, middle - count.height // 2)


def _width(strip: Strip) -> int:
    """The widest cards that fit. Those not seen take a place, and their count one or two more."""
    places = len(strip.cards) + min(strip.unseen, 3)
    room = SIZE - 2 * _LEFT - _POINTER + _SPACE
    return next((width for width in _WIDTHS if places * (width + _SPACE) <= room), _WIDTHS[-1])


@lru_cache(maxsize=1024)
def _card(card: StripCard, ink: Colour, width: int) -> Sprite:
    """Rank above suit. A playable card stands taller, so that colour is not the only sign."""
    height = _RAISED_HEIGHT if card.playable else _HEIGHT
    brush = Brush(width, height, SHADE)
    paper = PLAYABLE if card.playable else PAPER if card.reachable else DIMMED
    ink = _DEEPER_INKS.get((ink, paper), ink)
    brush.image.paste(DEEP_FELT, (0, 0, width, max(0, height - _HEIGHT - 10)))
    brush.panel((0, 0, width, height), 7, paper)
    if card.playable:
        brush.shape([[(-9, 14), (0, 4), (9, 14)]], SHADE, (width / 2, 0))
    top = height - _HEIGHT
    rank = _rank(card.face.rank, width)
    brush.image.paste(ink, ((width - rank.width) // 2, top), rank)
    brush.centred(shapes.SUITS[card.face.suit], ink, (width / 2, top + 68), min(width - 6, 39))
    return Sprite(brush.image, SHADE)


@lru_cache(maxsize=39)
def _rank(rank: int, width: int) -> Image.Image:
    """A mask of the rank, narrowed if need be, so that a full strip keeps its letters tall."""
    size, baseline = (43, 38) if rank == 12 else (48, 42)
    brush = Brush(80, 50)
    x = 4.0
    for letter in RANKS[rank]:
        brush.text(letter, PAPER, (x, baseline), size)
        x += font(size).getlength(letter) - 2
    mask = brush.image.getchannel("A")
    left, _, right, _ = mask.getbbox() or (0, 0, 0, 0)
    return mask.resize((min(right - left, width - 6), 50), box=(left, 0, right, 50))


@lru_cache(maxsize=1)
def _pointer() -> Sprite:
    """Stands between the waste and the stock, and points at the next card to be drawn."""
    brush, middle = Brush(_POINTER - _SPACE, _HEIGHT, SHADE), _HEIGHT / 2
    brush.shape([[(2, middle - 20), (_POINTER - _SPACE, middle), (2, middle + 20)]], PAPER)
    return Sprite(brush.image, SHADE)


@lru_cache(maxsize=3)
def _unseen(width: int) -> Sprite:
    brush = Brush(width, _HEIGHT, SHADE)
    brush.panel((0, 0, width, _HEIGHT), 7, PAPER)
    brush.panel((3, 3, width - 3, _HEIGHT - 3), 4, NAVY)
    brush.text("?", GOLD, (width / 2, _HEIGHT / 2 + 17), 48, "ms")
    return Sprite(brush.image, SHADE)
