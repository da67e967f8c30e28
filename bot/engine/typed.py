"""Typed moves: `read_message` needs no table, and `play_script` plays what it has read."""

from bot.engine.reading import (
    MAX_TYPED_MOVES,
    NotAlone,
    NotUnderstood,
    TooManyMoves,
    read_message,
)
from bot.engine.resolving import Played, Refused, play_script
from bot.engine.script import Request, Script

__all__ = [
    "MAX_TYPED_MOVES",
    "NotAlone",
    "NotUnderstood",
    "Played",
    "Refused",
    "Request",
    "Script",
    "TooManyMoves",
    "play_script",
    "read_message",
]
