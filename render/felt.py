"""The bare table, its trays, and the signs on the stock."""

from functools import cache, lru_cache

from render import shapes
from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.layout import (
    CARD_HEIGHT,
    CARD_RADIUS,
    CARD_WIDTH,
    LABEL_ROW,
    SIZE,
    STRIP_TOP,
    TABLEAU,
    column_x,
)
from render.palette import (
    DEEP_FELT,
    FELT,
    FELT_SHADES,
    GOLD,
    LABEL,
    NAVY,
    PAPER,
    SHADE,
    TRAY,
    TRAY_MARK,
)

SIGN_SIZE = 84
_CENTRE = (CARD_WIDTH / 2, CARD_HEIGHT / 2)


@cache
def bare_table(with_strip: bool) -> Canvas:
    canvas = Canvas()
    canvas.fill(FELT, 0, 0, SIZE, SIZE)
    # The light falls off by whole rows, which costs the file next to nothing.
    for i, shade in enumerate(FELT_SHADES):
        canvas.fill(shade, 0, TABLEAU + (SIZE - TABLEAU) * i // len(FELT_SHADES), SIZE, SIZE)
    labels = Brush(SIZE, 40, FELT)
    for number in range(1, 8):
        labels.text(str(number), LABEL, (column_x(number) + CARD_WIDTH / 2, 33), 36, "ms")
    canvas.stamp(Sprite(labels.image, FELT), 0, LABEL_ROW - 20)
    if with_strip:
        canvas.fill(SHADE, 0, STRIP_TOP + 8, SIZE, SIZE)
    else:
        canvas.stamp(_ornament(), 0, SIZE - 72)
    return canvas


@cache
def plain_tray() -> Sprite:
    return Sprite(_tray().image, FELT)


@cache
def king_tray() -> Sprite:
    brush = _tray()
    brush.text("K", TRAY_MARK, (_CENTRE[0], _CENTRE[1] + 28), 80, "ms")
    return Sprite(brush.image, FELT)


@lru_cache(maxsize=4)
def suit_tray(suit: int) -> Sprite:
    brush = _tray()
    brush.centred(shapes.SUITS[suit], TRAY_MARK, _CENTRE, 72)
    return Sprite(brush.image, FELT)


@lru_cache(maxsize=32)
def count_sign(count: int) -> Sprite:
    """Light on a dark disc, so that it is not taken for a rank."""
    brush, middle = Brush(SIGN_SIZE, SIGN_SIZE), SIGN_SIZE / 2
    brush.shape([shapes.disc(middle, middle, middle)], GOLD)
    brush.shape([shapes.disc(middle, middle, middle - 3)], NAVY)
    brush.text(str(count), PAPER, (middle, middle + 18), 50, "ms")
    return Sprite(brush.image, NAVY)


@lru_cache(maxsize=2)
def empty_stock_sign(can_turn_over: bool) -> Sprite:
    brush, centre = Brush(SIGN_SIZE, SIGN_SIZE, TRAY), (SIGN_SIZE / 2, SIGN_SIZE / 2)
    if can_turn_over:
        brush.centred(shapes.turn_over(), LABEL, centre, 78)
    else:
        brush.centred(shapes.cross(), TRAY_MARK, centre, 130)
    return Sprite(brush.image, TRAY)


def _ornament() -> Sprite:
    """The four suits between two rules, printed faintly at the foot of the felt."""
    brush, middle = Brush(SIZE, 48), SIZE // 2
    for suit, shape in enumerate(shapes.SUITS):
        brush.centred(shape, FELT, (middle - 90 + 60 * suit, 24), 42)
    for left in (middle - 290, middle + 140):
        brush.image.paste(FELT, (left, 23, left + 150, 26))
    return Sprite(brush.image, DEEP_FELT)


def _tray() -> Brush:
    """Sunk into the felt: in shade at the top, catching the light at the foot."""
    brush = Brush(CARD_WIDTH, CARD_HEIGHT)
    brush.panel((0, 8, CARD_WIDTH, CARD_HEIGHT), CARD_RADIUS, TRAY_MARK)
    brush.panel((0, 0, CARD_WIDTH, CARD_HEIGHT - 2), CARD_RADIUS, SHADE)
    brush.panel((1, 4, CARD_WIDTH - 1, CARD_HEIGHT - 2), CARD_RADIUS - 1, TRAY)
    return brush
