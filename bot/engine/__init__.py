"""The rules of Klondike: pure, immutable, and standard library only."""

from bot.engine.cards import Card, Suit
from bot.engine.deals import deal
from bot.engine.gamefile import GameFile, GameFileError, read_game, write_game
from bot.engine.moves import (
    Draw,
    Move,
    ToColumn,
    ToFoundation,
    apply,
    legal_moves,
    parse_move,
    replay,
)
from bot.engine.refusals import Refusal
from bot.engine.rules import Rules, Scoring
from bot.engine.table import Column, Table

__all__ = [
    "Card",
    "Column",
    "Draw",
    "GameFile",
    "GameFileError",
    "Move",
    "Refusal",
    "Rules",
    "Scoring",
    "Suit",
    "Table",
    "ToColumn",
    "ToFoundation",
    "apply",
    "deal",
    "legal_moves",
    "parse_move",
    "read_game",
    "replay",
    "write_game",
]
