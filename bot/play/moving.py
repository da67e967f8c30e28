"""Taking a turn, taking it back, and starting over."""

from dataclasses import dataclass

from bot.engine import Card, Table
from bot.engine.gamefile import MAX_MOVES
from bot.engine.turn import Turn
from bot.play import timeline, winning
from bot.play.context import PlayContext
from bot.play.events import EventKind, LastEvent
from bot.play.lessons import Lesson
from bot.storage import games, movers
from bot.storage.codec import encode_moves
from bot.storage.models import Game


@dataclass(frozen=True, slots=True)
class Moved:
    event: LastEvent
    first_win: bool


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


def take_turn(
    context: PlayContext, game: Game, turn: Turn, made_at: float | None = None
) -> Moved | GameFull:
    """Store a turn that the engine has played. It may have waited for the bot since `made_at`."""
    if game.move_count + len(turn.moves) > MAX_MOVES:
        return GameFull(MAX_MOVES)
    before, line = game.table, game.hint_line
    timeline.add_turn(context.session, game, turn.moves, turn.automatic, turn.table)
    if line and line.startswith(played := encode_moves(turn.moves) + " "):
        game.hint_line = line.removeprefix(played)
    game.started_at, game.played_at = game.started_at or context.now, context.now
    if context.chat.is_group and context.player:
        movers.add(context.session, game, *context.player)
    first_win = turn.table.is_won and not game.was_won
    if first_win:
        winning.record_first_win(context, game, made_at or context.now)
    if turn.table.is_won:
        game.fewest_moves = min(game.fewest_moves or game.move_count, game.move_count)
    is_chats_first = first_win and not games.has_other_win(context.session, game)
    lesson = Lesson.AUTO_MORE if is_chats_first else None
    event = LastEvent(EventKind.PLAYED, before, turn.moves, turn.automatic, lesson=lesson)
    return Moved(event, first_win)


def undo(context: PlayContext, game: Game) -> LastEvent | None:
    if not game.position:
        return None
    _mark_assisted(context, game)
    game.played_at = context.now
    return timeline.step_back(context.session, game)


def redo(context: PlayContext, game: Game) -> LastEvent | None:
    if game.position == game.length:
        return None
    game.played_at = context.now
    return timeline.step_forward(context.session, game)


def restart(context: PlayContext, game: Game) -> LastEvent:
    _mark_assisted(context, game)
    game.played_at = context.now
    timeline.add_turn(context.session, game, (), 0, game.opening)
    return LastEvent(EventKind.RESTARTED)


def _mark_assisted(context: PlayContext, game: Game) -> None:
    if not (game.was_won or game.assisted):
        games.mark_deal_assisted(context.session, game)
