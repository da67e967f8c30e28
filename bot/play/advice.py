"""What the solver's answers do to a game: hints, verdicts and rewinds."""

from bot.engine import Move
from bot.engine.offers import best_visible
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action
from bot.play import timeline
from bot.play.context import PlayContext
from bot.play.events import EventKind, LastEvent, last_event
from bot.solver import Solution, Verdict
from bot.solver.hints import hinted_action
from bot.storage import games
from bot.storage.codec import decode_moves, encode_moves
from bot.storage.models import Game


def count_as_help(context: PlayContext, game: Game) -> None:
    games.mark_deal_assisted(context.session, game)


def hint_from_kept_line(
    context: PlayContext, game: Game, *, auto: bool, strip: bool
) -> LastEvent | None:
    """The next hint of the line that the player is following, if there is one."""
    if not game.hint_line:
        return None
    action = hinted_action(game.table, decode_moves(game.hint_line), auto=auto, strip=strip)
    return _advice(context, game, EventKind.HINTED, Verdict.WINNABLE, action) if action else None


def hint(
    context: PlayContext, game: Game, solution: Solution, *, auto: bool, strip: bool
) -> LastEvent:
    game.hint_line = encode_moves(solution.moves) or None
    if event := hint_from_kept_line(context, game, auto=auto, strip=strip):
        return event
    # A line that no button follows is left only when a setting was switched in the meantime.
    if solution.moves:
        return _advice(context, game, EventKind.HINTED, solution.verdict, solution.moves[0])
    action = best_visible(SeenTable.of(game.table), strip=strip)
    return _advice(context, game, EventKind.HINTED, solution.verdict, action)


def checked(context: PlayContext, game: Game, verdict: Verdict) -> LastEvent:
    return _advice(context, game, EventKind.CHECKED, verdict)


def rewind(context: PlayContext, game: Game, kept: int, losing_move: Move | None) -> LastEvent:
    """Go back to after the first `kept` moves."""
    left = game.position
    timeline.go_back_to(context.session, game, kept)
    moves = (losing_move,) if losing_move else ()
    return LastEvent(EventKind.REWOUND, game.table, moves, rewound_from=left)


def undo_rewind(context: PlayContext, game: Game) -> LastEvent | None:
    left = last_event(context.seat, game.rules).rewound_from
    if not left:
        return None
    timeline.go_back_to(context.session, game, left - game.origin)
    return LastEvent(EventKind.RESUMED)


def _advice(
    context: PlayContext, game: Game, kind: EventKind, verdict: Verdict, hint: Action | None = None
) -> LastEvent:
    """It is no move, so the ways back and what is known of the table stay."""
    last = last_event(context.seat, game.rules)
    return LastEvent(
        kind,
        hint=hint,
        verdict=verdict,
        previous_game=last.previous_game,
        rewound_from=last.rewound_from,
        diagnosis=last.diagnosis,
    )
