"""What a typed message asks for, before any table is known."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.engine.cards import Card
from bot.engine.moves import Draw
from bot.engine.shortcuts import Finish, NextPlayable, SeeAll


class Request(Enum):
    """What can be typed but is not a move."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()
    RESTART = auto()
    CHECK = auto()
    REWIND = auto()


class Area(Enum):
    """A part of the table that is named without a number."""

    WASTE = auto()
    FOUNDATION = auto()
    EMPTY_COLUMN = auto()


@dataclass(frozen=True, slots=True)
class ColumnNumber:
    """Not a plain int, since a card is one too."""

    number: int


Location = Card | ColumnNumber | Area


@dataclass(frozen=True, slots=True)
class Transfer:
    """Move what the source names. Without a target: home, or else the leftmost column."""

    source: Location
    target: Location | None = None
    fetch: bool = False
    """Draw to the card first, as a ⏩ button does."""


Shortcut = NextPlayable | SeeAll | Finish
Instruction = Draw | Shortcut | Transfer


@dataclass(frozen=True, slots=True)
class Part:
    instruction: Instruction
    text: str
    """As the player wrote it."""
    pair_text: str | None = None
    """Set where this bare card and the next may be meant as one move: the two as written."""


@dataclass(frozen=True, slots=True)
class Script:
    parts: tuple[Part, ...]
