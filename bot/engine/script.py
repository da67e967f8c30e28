"""What a typed message asks for, before any table is known."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.engine.cards import Card
from bot.engine.moves import Draw
from bot.engine.shortcuts import Finish, NextPlayable


class Request(Enum):
    """What can be typed but is not a move."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()


class Pile(Enum):
    WASTE = auto()
    FOUNDATION = auto()
    EMPTY_COLUMN = auto()


@dataclass(frozen=True, slots=True)
class ColumnNumber:
    """Not a plain int, since a card is one too."""

    number: int


Place = Card | ColumnNumber | Pile


@dataclass(frozen=True, slots=True)
class Shift:
    """Move what the source names. Without a target: home, or else the leftmost column."""

    source: Place
    target: Place | None = None
    fetch: bool = False
    """Draw to the card first, as a ⏩ button does."""


Order = Draw | NextPlayable | Finish | Shift


@dataclass(frozen=True, slots=True)
class Step:
    order: Order
    part: str
    """As the player wrote it."""
    pair: str | None = None
    """Set where this bare card and the next could be one move: the two as written."""


@dataclass(frozen=True, slots=True)
class Script:
    steps: tuple[Step, ...]
