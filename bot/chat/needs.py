"""What a handler may need from outside its transaction, which must never wait for the network."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.engine import Rules
from bot.engine.file_problems import Problem
from bot.engine.gamefile import GameFile
from bot.play.preferences import DealKind

T = TypeVar("T")


class Need(Generic[T]):
    """Fetched as a T, or as None if it can't be had now."""


@dataclass(frozen=True)
class IsAdmin(Need[bool]):
    chat_id: int
    user_id: int


@dataclass(frozen=True)
class Download(Need[GameFile | Problem]):
    file_id: str


@dataclass(frozen=True)
class WinnableDeal(Need[int]):
    rules: Rules
    kind: DealKind


@dataclass(frozen=True)
class DealOfTheDay(Need[int]):
    day: str


class Missing(Exception):
    """Rolls the transaction back. The intake fetches the need, and runs the handler again."""

    def __init__(self, need: Need[T]) -> None:
        self.need = need
