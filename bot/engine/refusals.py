"""Why a move is not allowed: facts, and no words."""

from dataclasses import dataclass

from bot.engine.cards import Card


@dataclass(frozen=True, slots=True)
class NotInReach:
    """Face down, in the stock or buried. One answer for all, so asking locates no card."""

    card: Card


@dataclass(frozen=True, slots=True)
class WrongColour:
    card: Card
    onto: Card


@dataclass(frozen=True, slots=True)
class WrongRank:
    card: Card
    onto: Card


@dataclass(frozen=True, slots=True)
class NeedsKing:
    card: Card


@dataclass(frozen=True, slots=True)
class AlreadyThere:
    card: Card
    column: int


@dataclass(frozen=True, slots=True)
class AlreadyHome:
    card: Card


@dataclass(frozen=True, slots=True)
class Covered:
    """Only the top card of a column goes home."""

    card: Card


@dataclass(frozen=True, slots=True)
class NotNextHome:
    card: Card
    needed: Card


@dataclass(frozen=True, slots=True)
class NothingToDraw:
    """Stock and waste are both empty."""


@dataclass(frozen=True, slots=True)
class NoPassLeft:
    passes: int


@dataclass(frozen=True, slots=True)
class AlreadyWon:
    pass


@dataclass(frozen=True, slots=True)
class TurnOverCosts:
    """A shortcut would have to spend points or a pass."""


@dataclass(frozen=True, slots=True)
class NothingPlayable:
    """The stock is all seen, and no card that drawing brings up can be played."""


@dataclass(frozen=True, slots=True)
class NothingUnseen:
    """Every card of the stock has been seen already."""


@dataclass(frozen=True, slots=True)
class CannotFinish:
    pass


@dataclass(frozen=True, slots=True)
class EmptyColumn:
    """There is no card in the column to move."""

    column: int


@dataclass(frozen=True, slots=True)
class EmptyWaste:
    pass


@dataclass(frozen=True, slots=True)
class NoRunFits:
    """A column has several cards face up, and none of them goes on the target column."""

    source: int
    target: int


@dataclass(frozen=True, slots=True)
class NoPlace:
    """The card is free, but fits neither its foundation nor any column."""

    card: Card


@dataclass(frozen=True, slots=True)
class NotOnTop:
    """The card to build on is not the top card of a column. One answer wherever it is."""

    onto: Card


@dataclass(frozen=True, slots=True)
class NoEmptyColumn:
    pass


@dataclass(frozen=True, slots=True)
class BetweenFoundations:
    """No card moves from one foundation to another."""


@dataclass(frozen=True, slots=True)
class NothingComesBack:
    """No foundation's top card fits the column."""

    column: int


@dataclass(frozen=True, slots=True)
class Ambiguous:
    """Several foundations' top cards fit the column, so the player must name one."""

    cards: tuple[Card, ...]


Refusal = (
    NotInReach
    | WrongColour
    | WrongRank
    | NeedsKing
    | AlreadyThere
    | AlreadyHome
    | Covered
    | NotNextHome
    | NothingToDraw
    | NoPassLeft
    | AlreadyWon
    | TurnOverCosts
    | NothingPlayable
    | NothingUnseen
    | CannotFinish
    | EmptyColumn
    | EmptyWaste
    | NoRunFits
    | NoPlace
    | NotOnTop
    | NoEmptyColumn
    | BetweenFoundations
    | NothingComesBack
    | Ambiguous
)
