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
class CannotFinish:
    pass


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
    | CannotFinish
)
