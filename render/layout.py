"""Where things lie on the table, in pixels."""

from typing import NamedTuple

from render.scene import Pile

SIZE = 1024
"""Every table is this square, so that the chat never jumps."""
CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS = 134, 186, 13
INDEX_HEIGHT = 52
"""Rank and suit lie within this much of a card's top."""
COVERED_HEIGHT = 90
"""So much is drawn of a card in a column that another lies on."""
GUTTER = 10
TOP_ROW, LANE, LABEL_ROW, TABLEAU = 20, 226, 255, 282
WASTE_STEP = 70
MARGIN = 13
FLOOR = SIZE - MARGIN
"""No column reaches lower."""
STRIP_FLOOR, STRIP_LANE, STRIP_TOP = 886, 896, 906
"""The floor when the strip is shown, the way of arrows beneath it, and the strip's tallest card."""
SMALL_INDEX = 0.8
"""The scale of the indices in a column that is too long for whole ones."""

_DOWN_STEP, _UP_STEP = 20, 64


class _Fit(NamedTuple):
    small: bool
    last_height: int
    down_step: int
    up_step: int


# From the loosest to the tightest. A last card of 104 has room for an arrow's head below its
# index. Only a run from king to ace needs less, and nothing is played on an ace.
_FITS = (
    _Fit(False, CARD_HEIGHT, 8, INDEX_HEIGHT),
    _Fit(False, 144, 8, INDEX_HEIGHT),
    _Fit(False, 104, 8, INDEX_HEIGHT),
    _Fit(True, 104, 6, 42),
    _Fit(True, 50, 6, 42),
)


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def is_in_strip(self) -> bool:
        return self.right - self.left < CARD_WIDTH

    def touches(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def through(self, last: "Box") -> "Box":
        """The box round a fan from this card to the last."""
        return Box(self.left, self.top, last.right, last.bottom)


def card_box(x: int, y: int, height: int = CARD_HEIGHT) -> Box:
    return Box(x, y, x + CARD_WIDTH, y + height)


def column_x(number: int) -> int:
    return MARGIN + (CARD_WIDTH + GUTTER) * (number - 1)


STOCK = card_box(column_x(1), TOP_ROW)
WASTE = tuple(card_box(column_x(2) + WASTE_STEP * i, TOP_ROW) for i in range(3))
FOUNDATIONS = tuple(card_box(column_x(4 + suit), TOP_ROW) for suit in range(4))


class Fan(NamedTuple):
    """The cards of one column."""

    down: list[Box]
    up: list[Box]
    end: Box
    """The last card, or the empty place."""
    small: bool
    """Whether its indices are drawn small."""


def fan_out(pile: Pile, number: int, floor: int = FLOOR) -> Fan:
    """The backs close up, then the faces, then the last card is shortened, then indices shrink."""
    covered = max(len(pile.faces) - 1, 0)
    for fit in _FITS:
        room = floor - TABLEAU - fit.last_height
        if pile.hidden * fit.down_step + covered * fit.up_step <= room:
            break
    down_step = (room - covered * _UP_STEP) // max(pile.hidden, 1)
    down_step = max(fit.down_step, min(_DOWN_STEP, down_step))
    up_step = (room - pile.hidden * down_step) // max(covered, 1)
    up_step = max(fit.up_step, min(_UP_STEP, up_step))

    x, first_face = column_x(number), TABLEAU + pile.hidden * down_step
    down = [card_box(x, y) for y in range(TABLEAU, first_face, down_step)]
    up = [card_box(x, first_face + i * up_step, fit.last_height) for i in range(len(pile.faces))]
    return Fan(down, up, (up or down or [card_box(x, TABLEAU)])[-1], fit.small)
