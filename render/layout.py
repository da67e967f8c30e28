"""Where things lie on the table, in pixels."""

from typing import NamedTuple

from render.scene import Pile

SIZE = 1024
"""Every table is this square, so that the chat never jumps."""
CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS = 134, 186, 13
INDEX_HEIGHT = 52
"""Rank and suit lie within this much of a card's top."""
GUTTER = 10
TOP_ROW, LANE, LABEL_ROW, TABLEAU = 20, 226, 255, 282
WASTE_STEP = 70

_MARGIN = 13
_DOWN_STEP, _TIGHT_DOWN_STEP, _UP_STEP = 20, 8, 64


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2

    def through(self, last: "Box") -> "Box":
        """The box round a fan from this card to the last."""
        return Box(self.left, self.top, last.right, last.bottom)


def card_box(x: int, y: int) -> Box:
    return Box(x, y, x + CARD_WIDTH, y + CARD_HEIGHT)


def column_x(number: int) -> int:
    return _MARGIN + (CARD_WIDTH + GUTTER) * (number - 1)


STOCK = card_box(column_x(1), TOP_ROW)
WASTE = tuple(card_box(column_x(2) + WASTE_STEP * i, TOP_ROW) for i in range(3))
FOUNDATIONS = tuple(card_box(column_x(4 + suit), TOP_ROW) for suit in range(4))


class Fan(NamedTuple):
    """The cards of one column."""

    down: list[Box]
    up: list[Box]
    end: Box
    """The last card, or the empty place."""


def fan_out(pile: Pile, number: int) -> Fan:
    """Cards never shrink: the backs close up, then the faces, then the last card runs off."""
    room = SIZE - _MARGIN - TABLEAU - CARD_HEIGHT
    covered = max(len(pile.faces) - 1, 0)
    down_step = (room - covered * _UP_STEP) // max(pile.hidden, 1)
    down_step = max(_TIGHT_DOWN_STEP, min(_DOWN_STEP, down_step))
    up_step = (room - pile.hidden * down_step) // max(covered, 1)
    up_step = max(INDEX_HEIGHT, min(_UP_STEP, up_step))

    x, first_face = column_x(number), TABLEAU + pile.hidden * down_step
    down = [card_box(x, y) for y in range(TABLEAU, first_face, down_step)]
    up = [card_box(x, first_face + i * up_step) for i in range(len(pile.faces))]
    return Fan(down, up, (up or down or [card_box(x, TABLEAU)])[-1])
