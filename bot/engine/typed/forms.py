"""A form is one way to write something: a pattern, and what a match of it means."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from bot.engine.typed.script import ColumnNumber, Location, Request, Shortcut, Transfer

END = r"(?![^\W_])"
PRICE = r"(?: ?\([^()\n]{1,30}\)| ?· ?\d+)?"
"""What a button may add to its word, as in `Draw (−100)`."""
COLUMN_NUMBER = rf"(?P<column>10|[0-9]){END}"
"""Also those that no column has, so that the reply can say so."""


class Syntax(Enum):
    LINK = auto()
    """An arrow, a dash, or a word such as `to`."""
    BREAK = auto()
    FETCH = auto()
    FILLER = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Draws:
    count: int


Meaning = Location | Transfer | Draws | Shortcut | Request | Syntax


@dataclass(frozen=True, slots=True)
class Form:
    pattern: re.Pattern[str]
    read: Callable[[re.Match[str]], Meaning]

    @staticmethod
    def of(pattern: str, read: Callable[[re.Match[str]], Meaning]) -> "Form":
        return Form(re.compile(pattern), read)

    @staticmethod
    def fixed(pattern: str, meaning: Meaning) -> "Form":
        return Form.of(pattern, lambda _: meaning)


def any_of(patterns: Iterable[str]) -> str:
    """Longest first. With no pattern it matches nothing."""
    return f"(?:{'|'.join(sorted(patterns, key=len, reverse=True)) or '(?!)'})"


def column_number(match: re.Match[str]) -> ColumnNumber:
    return ColumnNumber(int(match["column"]))
