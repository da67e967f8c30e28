"""What a picture shows. Face-down cards are only counted, so a picture cannot leak one."""

from dataclasses import dataclass
from typing import NamedTuple


class Face(NamedTuple):
    rank: int
    """1 to 13."""
    suit: int
    """0 to 3: spades, hearts, clubs, diamonds."""


@dataclass(frozen=True, slots=True)
class Pile:
    hidden: int
    faces: tuple[Face, ...]
    """The free card is last."""


@dataclass(frozen=True, slots=True)
class Arrow:
    """A hint. A card that is in no column and on top of no pile is fetched from the stock."""

    card: Face | None
    """None means: draw."""
    column: int | None
    """1 to 7, or None for the card's foundation."""


class StripCard(NamedTuple):
    face: Face
    playable: bool = False
    reachable: bool = True
    """False if no draw brings it to the top of the waste."""


@dataclass(frozen=True, slots=True)
class Strip:
    """The waste and the stock, in the order drawn: 24 cards at most."""

    cards: tuple[StripCard, ...]
    """Those that have been seen, from the bottom of the waste."""
    drawn: int
    """How many of them are in the waste. The next draw starts after these."""
    unseen: int = 0


@dataclass(frozen=True, slots=True)
class Ending:
    """The words of a game that is over and not won."""

    headline: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Scene:
    stock: int
    can_turn_over: bool
    waste: tuple[Face, ...]
    """The cards to show, three at most. The free one is last."""
    foundations: tuple[int, ...]
    """The top rank of each, by suit."""
    columns: tuple[Pile, ...]
    marked: frozenset[Face] = frozenset()
    """The cards of the last move."""
    hint: Arrow | None = None
    four_colour: bool = False
    banner: str | None = None
    """The words of a win. With them, the celebration takes the table's place."""
    banner_detail: str = ""
    strip: Strip | None = None
    second_hint: Arrow | None = None
    """The move that `hint` prepares. The two arrows are then numbered."""
    ending: Ending | None = None
    title: str = ""
    """Printed on the felt where the columns leave room, and on the celebration."""
    dark: bool = False
