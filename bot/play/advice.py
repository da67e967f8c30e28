"""What the solver's answers do to a game: hints, verdicts and rewinds."""

from bot.engine import Move
from bot.engine.offers import best_visible
from bot.engine.shortcuts import Action
from bot.play import timeline
from bot.play.context import PlayContext
from bot.play.events import EventKind, LastEvent, previous_game
from bot.solver import Solution, Verdict
from bot.solver.hints import hinted_action
from bot.storage import games
from bot.storage.codec import decode_moves, encode_moves
from bot.storage.models import Game


def count_as_help(context: PlayContext, game: Game) -> None:
    games.mark_deal_assisted(context.session, game)


def hint_from_kept_line(context: PlayContext, game: Game, *, auto: bool) -> LastEvent | None:
    """The next hint of the line that the player is following, if there is one."""
    action = game.hint_line and hinted_action(game.table, decode_moves(game.hint_line), auto=auto)
    return _advice(context, EventKind.HINTED, Verdict.WINNABLE, action) if action else None


def hint(context: PlayContext, game: Game, solution: Solution, *, auto: bool) -> LastEvent:
    game.hint_line = encode_moves(solution.moves) or None
    if event := hint_from_kept_line(context, game, auto=auto):
        return event
    # A line that no button follows is left only when `auto` was switched in the meantime.
    action = solution.moves[0] if solution.moves else best_visible(game.table)
    return _advice(context, EventKind.HINTED, solution.verdict, action)


def checked(context: PlayContext, verdict: Verdict) -> LastEvent:
    return _advice(context, EventKind.CHECKED, verdict)


def rewind(context: PlayContext, game: Game, kept: int, losing_move: Move | None) -> LastEvent:
    """Go back to after the first `kept` moves."""
    timeline.go_back_to(context.session, game, kept)
    return LastEvent(EventKind.REWOUND, game.table, (losing_move,) if losing_move else ())


def _advice(
    context: PlayContext, kind: EventKind, verdict: Verdict, action: Action | None = None
) -> LastEvent:
    """It is no move, so the previous game stays one tap away."""
    return LastEvent(kind, hint=action, verdict=verdict, previous_game=previous_game(context.seat))
