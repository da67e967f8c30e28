"""A turn: what one tap or message plays, and the automatic moves that follow it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.engine.auto import play_automatic
from bot.engine.moves import Move, replay
from bot.engine.refusals import Refusal
from bot.engine.shortcuts import Action, expand
from bot.engine.table import Table


class Auto(StrEnum):
    """How much is played for the player. The values are those of the setting."""

    ON = "on"
    OFF = "off"


class Turn(NamedTuple):
    table: Table
    """As the turn leaves it."""
    moves: tuple[Move, ...]
    automatic: int
    """How many of the moves, at the end, were automatic."""


def play_turn(table: Table, action: Action, auto: Auto) -> Turn | Refusal:
    """The turn that a button makes."""
    own = expand(table, action)
    return play_moves(table, own, auto) if isinstance(own, tuple) else own


def play_moves(table: Table, own: Sequence[Move], auto: Auto) -> Turn:
    """The turn that starts with these moves, which must be legal."""
    table = replay(table, own)
    if auto is Auto.OFF:
        return Turn(table, tuple(own), 0)
    table, automatic = play_automatic(table)
    return Turn(table, (*own, *automatic), len(automatic))
