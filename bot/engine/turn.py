"""A turn: what one tap or message plays, and the automatic moves that follow it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.engine.auto import play_automatic
from bot.engine.cards import KING
from bot.engine.finish import can_finish
from bot.engine.moves import DRAW, Move, ToFoundation, places_for, replay
from bot.engine.offers import draws_lead_on, shown_moves
from bot.engine.rating import Use
from bot.engine.refusals import Refusal
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action, SeeAll, expand
from bot.engine.table import Table


class Auto(StrEnum):
    """How much is played for the player. The values are those of the setting."""

    ON = "on"
    """Cards go home where that cannot cost the game."""
    OFF = "off"
    MORE = "more"
    """Also the only turn-up on offer, and free draws while nothing else can be done."""


class Turn(NamedTuple):
    table: Table
    """As the turn leaves it."""
    moves: tuple[Move, ...]
    automatic: int
    """How many moves there are from the first automatic one on."""


def play_turn(table: Table, action: Action, auto: Auto, *, strip: bool = True) -> Turn | Refusal:
    """The turn that a button makes. Without the strip, `more` draws where a fetch would."""
    own = expand(table, action)
    if not isinstance(own, tuple):
        return own
    if isinstance(action, SeeAll):
        return _draw_one_by_one(table, auto, strip)
    return play_moves(table, own, auto, strip=strip)


def play_moves(table: Table, own: Sequence[Move], auto: Auto, *, strip: bool = True) -> Turn:
    """The turn that starts with these moves, which must be legal."""
    table, moves = replay(table, own), [*own]
    while auto is not Auto.OFF:
        table, sent_home = play_automatic(table)
        moves += sent_home
        if auto is Auto.ON or not (move := _obvious_move(SeenTable.of(table), strip)):
            break
        table = replay(table, [move])
        moves.append(move)
    return Turn(table, tuple(moves), len(moves) - len(own))


def _draw_one_by_one(table: Table, auto: Auto, strip: bool) -> Turn:
    moves: tuple[Move, ...] = ()
    automatic = 0
    while not table.stock_is_seen:
        table, played, its_automatic = play_moves(table, [DRAW], auto, strip=strip)
        moves += played
        automatic += len(played) if automatic else its_automatic
    return Turn(table, moves, automatic)


def _obvious_move(seen: SeenTable, strip: bool) -> Move | None:
    table = seen.arranged()
    if table.is_won or can_finish(seen):
        return None
    turn_ups = [
        move
        for down, up in table.columns
        if down
        for move in places_for(table, up[0])
        if len(up) == 1 or not isinstance(move, ToFoundation)
    ]
    if turn_ups:
        return turn_ups[0] if len(turn_ups) == 1 and turn_ups[0].card.rank != KING else None
    if not (table.can_draw and table.rules.passes_are_free and draws_lead_on(table)):
        return None
    has_a_move = any(rated.use is not Use.NONE for rated in shown_moves(seen, strip=strip))
    return None if has_a_move else DRAW
