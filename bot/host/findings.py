"""What a check has found, and amounts in a host's words."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from babel.dates import format_timedelta


class Level(StrEnum):
    OK = "ok"
    WARNING = "warn"
    FAILURE = "FAIL"
    SKIPPED = "skip"


class Finding(NamedTuple):
    level: Level
    subject: str
    text: str
    """What was found, and the cure if one is needed."""


Report = Callable[[Finding], None]


def size_in_words(size: float) -> str:
    for unit, factor in (("GB", 1e9), ("MB", 1e6)):
        if size >= factor:
            return f"{size / factor:,.1f} {unit}"
    return f"{size / 1e3:.0f} kB"


def age_in_words(seconds: float) -> str:
    if seconds < 60:
        return "under a minute ago"
    return f"{format_timedelta(int(seconds), threshold=2, locale='en')} ago"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
