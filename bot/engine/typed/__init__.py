"""Typed moves: `read_message` needs no table, and `play_script` plays what it has read."""

from bot.engine.typed.reading import (
    MAX_TYPED_MOVES,
    NoSuchColumn,
    NotAlone,
    NotUnderstood,
    Reading,
    TooManyMoves,
    read_message,
)
from bot.engine.typed.resolving import Played, Refused, play_script
from bot.engine.typed.script import Area, Request, Script
from bot.engine.typed.vocabulary import Term, Vocabulary

__all__ = [
    "MAX_TYPED_MOVES",
    "Area",
    "NoSuchColumn",
    "NotAlone",
    "NotUnderstood",
    "Played",
    "Reading",
    "Refused",
    "Request",
    "Script",
    "Term",
    "TooManyMoves",
    "Vocabulary",
    "play_script",
    "read_message",
]
