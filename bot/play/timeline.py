"""A game's turns: adding to them, and moving back and forth along them."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy.orm import Session

from bot.engine import Move, Table, replay
from bot.play.events import EventKind, LastEvent
from bot.storage import games
from bot.storage.codec import decode_moves, decode_table, encode_moves, encode_table
from bot.storage.models import Game, Turn

_IMPORTED_STRETCH = 20
"""Moves in each row of an import: few rows to write, and few moves to replay for an undo."""


def add_turn(
    session: Session, game: Game, moves: Sequence[Move], automatic: int, after: Table
) -> None:
    """Record moves, or a restart if there are none. What could have been redone is dropped."""
    _drop_redo(session, game)
    games.add_turns(session, [_turn(game, moves, automatic, stepwise=False)])
    position = game.position + max(1, len(moves))
    _arrive(game, after, position, game.origin if moves else position)
    game.length = position


def add_imported(session: Session, game: Game, moves: Sequence[Move]) -> None:
    turns, table = [], game.table
    for start in range(0, len(moves), _IMPORTED_STRETCH):
        stretch = moves[start : start + _IMPORTED_STRETCH]
        turns.append(_turn(game, stretch, 0, stepwise=True))
        table = replay(table, stretch)
        _arrive(game, table, start + len(stretch), 0)
    if turns:
        games.add_turns(session, turns)
    game.length = game.position


def step_back(session: Session, game: Game) -> LastEvent:
    turn = games.turn_at(session, game, game.position - 1)
    start = game.position - 1 if turn.stepwise else turn.position
    moves = decode_moves(turn.moves)
    automatic = max(0, game.position - (turn.position + len(moves) - turn.automatic))
    undone = moves[start - turn.position : game.position - turn.position]
    _go_into(game, turn, start)
    return LastEvent(EventKind.UNDONE, game.table, undone, automatic)


def step_forward(session: Session, game: Game) -> LastEvent:
    turn, before = games.turn_at(session, game, game.position), game.table
    moves = decode_moves(turn.moves)[game.position - turn.position :]
    if not moves:
        _arrive(game, game.opening, game.position + 1, game.position + 1)
        return LastEvent(EventKind.RESTARTED)
    moves = moves[:1] if turn.stepwise else moves
    _arrive(game, replay(before, moves), game.position + len(moves), turn.origin)
    return LastEvent(EventKind.REDONE, before, moves, min(turn.automatic, len(moves)))


def go_back_to(session: Session, game: Game, move_count: int) -> None:
    """Stand after this many of the moves, in the middle of a turn if need be."""
    go_to(session, game, game.origin + move_count)


def go_to(session: Session, game: Game, position: int) -> None:
    """Any position that undo or redo can reach, or one in the middle of a turn."""
    _go_into(game, games.turn_at(session, game, position), position)


def table_at(session: Session, game: Game, position: int) -> Table:
    return _table_in(game, games.turn_at(session, game, position), position)


def standing_moves(session: Session, game: Game) -> tuple[Move, ...]:
    return decode_moves(standing_codes(session, game))


def standing_codes(session: Session, game: Game) -> str:
    """The same moves as text, which is far quicker for a long game."""
    return " ".join(" ".join(games.moves_since_restart(session, game)).split()[: game.move_count])


def _go_into(game: Game, turn: Turn, position: int) -> None:
    origin = position if _is_after_restart(turn, position) else turn.origin
    _arrive(game, _table_in(game, turn, position), position, origin)


def _table_in(game: Game, turn: Turn, position: int) -> Table:
    if _is_after_restart(turn, position):
        return game.opening
    played = decode_moves(turn.moves)[: position - turn.position]
    return replay(decode_table(turn.cards, game.rules), played)


def _is_after_restart(turn: Turn, position: int) -> bool:
    return not turn.moves and position > turn.position


def _arrive(game: Game, table: Table, position: int, origin: int) -> None:
    game.cards, game.position, game.origin = encode_table(table), position, origin
    game.version += 1
    game.hint_line = None


def _drop_redo(session: Session, game: Game) -> None:
    if game.position == game.length:
        return
    turn = games.turn_at(session, game, game.position)
    if turn.position < game.position:
        turn.moves = encode_moves(decode_moves(turn.moves)[: game.position - turn.position])
        turn.automatic = 0
    games.delete_turns_from(session, game, game.position)


def _turn(game: Game, moves: Sequence[Move], automatic: int, *, stepwise: bool) -> dict[str, Any]:
    return {
        "game_id": game.id,
        "position": game.position,
        "origin": game.origin,
        "cards": game.cards,
        "moves": encode_moves(moves),
        "automatic": automatic,
        "stepwise": stepwise,
    }
