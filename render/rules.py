"""The rules in three rows of cards: the goal, building in columns, and the stock."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from render import felt, shapes
from render.arrow import draw_arrow
from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.cards import back_sprite, face_sprite, lay
from render.layout import CARD_HEIGHT, CARD_WIDTH, COVERED_HEIGHT, SIZE, STRIP_TOP, card_box
from render.lettering import lettering
from render.palette import FELT, GOLD, HINT, LABEL, PAPER, RED, SHADE, TRAY, Colour, suit_ink
from render.scene import Face, Strip, StripCard
from render.strip import draw_strip, strip_boxes
from render.typeface import fitted

_SPADES, _HEARTS, _CLUBS, _DIAMONDS = range(4)
_ROWS = (0, 276, 620)
_HEADING, _CARDS = 62, 76
_LEFT = 30
_SHORT, _STEP = 144, 54


@dataclass(frozen=True, slots=True)
class RulesSheet:
    """A heading for each row. The rows are numbered, so a caption can explain them instead."""

    goal: str = ""
    columns: str = ""
    stock: str = ""
    four_colour: bool = False
    dark: bool = False


def draw_rules(sheet: RulesSheet) -> bytes:
    """The rules as a PNG, 1024 pixels square."""
    canvas = _rows(sheet.four_colour).working_copy()
    for top, heading in zip(_ROWS, (sheet.goal, sheet.columns, sheet.stock), strict=True):
        words = lettering(*fitted(heading, 42, SIZE - 2 * _LEFT - 62), PAPER, TRAY)
        canvas.stamp(words, _LEFT + 62, top + (_HEADING - words.height) // 2)
    return canvas.png(sheet.dark)


@lru_cache(maxsize=2)
def _rows(four_colour: bool) -> Canvas:
    canvas = Canvas()
    canvas.fill(FELT, 0, 0, SIZE, SIZE)
    for number, top in enumerate(_ROWS, 1):
        canvas.fill(TRAY, 0, top, SIZE, top + _HEADING)
        canvas.centre(lettering(str(number), 48, GOLD, TRAY), _LEFT + 18, top + _HEADING // 2)
    for draw, top in zip((_draw_goal, _draw_columns, _draw_stock), _ROWS, strict=True):
        draw(canvas, top + _CARDS, four_colour)
    return canvas


def _draw_goal(canvas: Canvas, y: int, four_colour: bool) -> None:
    """Ace to king, in each of the four suits."""
    middle = y + CARD_HEIGHT // 2
    dots = [shapes.disc(x, 50, 10) for x in (16, 50, 84)]
    for place, rank in enumerate((1, 2, 3, 13)):
        x = _LEFT + place * 204
        _draw_pile(canvas, [Face(rank, _HEARTS)], x, y, four_colour, CARD_HEIGHT)
        if rank < 13:
            sign = _sign(dots if rank == 3 else shapes.arrow(), GOLD, 52)
            canvas.centre(sign, x + CARD_WIDTH + 35, middle)
    canvas.centre(lettering("×", 72, GOLD, FELT), 814, middle)
    for suit, shape in enumerate(shapes.SUITS):
        tile = Brush(68, 88)
        tile.panel((0, 0, 68, 88), 9, PAPER)
        tile.centred(shape, suit_ink(suit, four_colour), (34, 44), 50)
        canvas.stamp(Sprite(tile.image, FELT), 852 + suit % 2 * 74, y + (0, 0, 98, 98)[suit])


def _draw_columns(canvas: Canvas, y: int, four_colour: bool) -> None:
    """Down by one in the other colour, the two ways to get that wrong, and a king to a space."""
    nine = Face(9, _SPADES)
    examples = (
        ([nine, Face(8, _HEARTS), Face(7, _CLUBS)], True),
        ([nine, Face(8, _SPADES)], False),
        ([nine, Face(5, _HEARTS)], False),
    )
    for place, (faces, allowed) in enumerate(examples):
        x = _LEFT + place * 204
        _draw_pile(canvas, faces, x, y, four_colour, _SHORT)
        canvas.centre(_verdict(allowed), x + CARD_WIDTH, y + _STEP * (len(faces) - 1) + 112)
    king, space = _LEFT + 612, SIZE - _LEFT - CARD_WIDTH
    _draw_pile(canvas, [Face(13, _DIAMONDS)], king, y, four_colour, CARD_HEIGHT)
    canvas.stamp(felt.king_tray(), space, y)
    between = (king + CARD_WIDTH + space) // 2
    canvas.centre(_sign(shapes.arrow(), GOLD, 52), between, y + CARD_HEIGHT // 2)
    canvas.centre(_verdict(True), between, y + CARD_HEIGHT + 34)


def _draw_stock(canvas: Canvas, y: int, four_colour: bool) -> None:
    """A card is drawn, those seen line up in the strip, and a gold one is played from it."""
    seen = [(12, _DIAMONDS), (4, _CLUBS), (11, _SPADES), (2, _DIAMONDS), (6, _SPADES)]
    seen += [(10, _HEARTS), (3, _SPADES), (8, _HEARTS), (5, _DIAMONDS), (4, _SPADES), (6, _CLUBS)]
    cards = tuple(StripCard(Face(*card), playable=card == (8, _HEARTS)) for card in seen)
    strip = Strip(cards, drawn=len(cards), unseen=24 - len(cards))
    stock = card_box(_LEFT, y)
    lay(canvas, back_sprite(), stock, FELT)
    canvas.centre(felt.count_sign(strip.unseen), stock.middle, y + CARD_HEIGHT // 2)
    canvas.centre(_sign(shapes.arrow(), GOLD, 52), stock.right + 35, y + CARD_HEIGHT // 2)
    _draw_pile(canvas, [cards[-1].face], _LEFT + 204, y, four_colour, CARD_HEIGHT)

    target = card_box(_LEFT + 612, y, CARD_HEIGHT)
    _draw_pile(canvas, [Face(9, _CLUBS)], target.left, y, four_colour, target.height)
    canvas.fill(SHADE, 0, STRIP_TOP + 8, SIZE, SIZE)
    draw_strip(canvas, strip, four_colour)
    source = next(box for box in strip_boxes(strip) if box.top == STRIP_TOP)
    level = y + CARD_HEIGHT // 2
    spots = [(source.middle, source.top), (source.middle, level), (target.left - 4, level)]
    draw_arrow(canvas, spots, HINT, tail=False)
    canvas.centre(_verdict(True), target.right + 56, level)


def _draw_pile(
    canvas: Canvas, faces: Sequence[Face], x: int, y: int, four_colour: bool, last_height: int
) -> None:
    for i, face in enumerate(faces):
        covered = i < len(faces) - 1
        height = COVERED_HEIGHT if covered else last_height
        card = face_sprite(face, suit_ink(face.suit, four_colour), PAPER, height, False)
        lay(canvas, card, card_box(x, y + i * _STEP, height), PAPER if i else FELT, covered=covered)


def _sign(shape: shapes.Shape, colour: Colour, size: int) -> Sprite:
    brush = Brush(size, size)
    brush.shape(shape, colour, size=size)
    return Sprite(brush.image, FELT)


def _verdict(allowed: bool) -> Sprite:
    brush, size = Brush(76, 76), 76
    brush.shape([shapes.disc(50, 50, 50)], SHADE, size=size)
    brush.shape([shapes.disc(50, 50, 46)], LABEL if allowed else RED, size=size)
    sign, ink = (shapes.tick(), FELT) if allowed else (shapes.cross(), PAPER)
    brush.centred(sign, ink, (size / 2, size / 2), size if allowed else 92)
    return Sprite(brush.image, SHADE, least_alpha=128)
