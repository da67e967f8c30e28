"""A language's words for typed moves, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.engine.typed.script import Area, Request


class Term(Enum):
    DRAW = auto()
    NEXT_PLAYABLE = auto()
    SEE_ALL = auto()
    FINISH = auto()
    FROM_STOCK = auto()
    """What ⏩ says."""
    COLUMN = auto()
    OF = auto()
    """Between a card's rank and its suit."""
    TO = auto()
    THEN = auto()
    FILLER = auto()
    """A word that may be left out, such as an article."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Each meaning has any number of words or phrases, and `*` stands for an ending.

    Letter case and accents make no difference. Make one for each language and keep it: its
    patterns are compiled once.
    """

    ranks: Sequence[Sequence[str]]
    """From ace to king."""
    suits: Sequence[Sequence[str]]
    """In the order of `Suit`."""
    terms: Mapping[Term | Area | Request, Sequence[str]]
    suit_first: bool = False
    """Both orders are read. The usual one decides where a suit stands between two ranks."""
