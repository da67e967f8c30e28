"""Taking a turn, taking it back, and starting over."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine import Card, Move, Refusal, Table, replay
from bot.engine.auto import play_automatic
from bot.engine.gamefile import MAX_MOVES
from bot.engine.shortcuts import Action, expand
from bot.play import timeline
from bot.play.note import Event, Note
from bot.play.preferences import setting
from bot.play.sitting import Sitting
from bot.storage.codec import encode_moves
from bot.storage.models import Game


@dataclass(frozen=True, slots=True)
class Moved:
    note: Note
    first_win: bool = False


@dataclass(frozen=True, slots=True)
class GameFull:
    """One more turn, and the game's export could not be imported."""

    limit: int


def pile_of(table: Table, card: Card) -> str | None:
    """Where a card can be seen: `1` to `7`, `w` or `f`. Sent in buttons, so it must not change."""
    if table.waste[-1:] == (card,):
        return "w"
    if table.is_home(card):
        return "f"
    column = table.column_of(card)
    return str(column) if column else None


def act(sitting: Sitting, game: Game, action: Action) -> Moved | GameFull | Refusal:
    moves = expand(game.table, action)
    return take_turn(sitting, game, moves) if isinstance(moves, tuple) else moves


def take_turn(sitting: Sitting, game: Game, own: Sequence[Move]) -> Moved | GameFull:
    """Play legal moves, and then the automatic ones, as one turn."""
    before, line = game.table, game.hint_line
    after, moves = replay(before, own), tuple(own)
    if setting(sitting.chat, "auto") == "on":
        after, automatic = play_automatic(after)
        moves += automatic
    if game.move_count + len(moves) > MAX_MOVES:
        return GameFull(MAX_MOVES)

    timeline.add_turn(sitting.session, game, moves, len(moves) - len(own), after)
    if line and line.startswith(played := encode_moves(moves) + " "):
        game.hint_line = line.removeprefix(played)
    game.started_at = game.started_at or sitting.now
    first_win = after.is_won and not game.was_won
    if first_win:
        game.first_win_moves = game.move_count
    if after.is_won:
        game.fewest_moves = min(game.fewest_moves or game.move_count, game.move_count)
    note = Note(Event.PLAYED, before, moves, len(moves) - len(own))
    return _changed(sitting, game, note, first_win=first_win)


def undo(sitting: Sitting, game: Game) -> Moved | None:
    if not game.position:
        return None
    _mark_assisted(game)
    return _changed(sitting, game, timeline.step_back(sitting.session, game))


def redo(sitting: Sitting, game: Game) -> Moved | None:
    if game.position == game.length:
        return None
    return _changed(sitting, game, timeline.step_forward(sitting.session, game))


def restart(sitting: Sitting, game: Game) -> Moved | None:
    if not game.move_count:
        return None
    _mark_assisted(game)
    timeline.add_turn(sitting.session, game, (), 0, game.opening)
    return _changed(sitting, game, Note(Event.RESTARTED))


def _mark_assisted(game: Game) -> None:
    if not game.was_won:
        game.assisted = True


def _changed(sitting: Sitting, game: Game, note: Note, *, first_win: bool = False) -> Moved:
    game.played_at = sitting.now
    sitting.announce(note)
    return Moved(note, first_win)
