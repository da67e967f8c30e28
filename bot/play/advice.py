"""What the solver's answers do to a game: hints, odds, verdicts and rewinds."""

from collections.abc import Mapping
from dataclasses import replace

from bot.engine import Move
from bot.engine.offers import best_visible
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action
from bot.play import timeline
from bot.play.context import PlayContext
from bot.play.events import EventKind, LastEvent, last_event
from bot.solver import Advice, Solution, Verdict
from bot.solver.coaching import fair_action
from bot.solver.hints import hinted_action
from bot.storage import games
from bot.storage.codec import decode_moves, encode_moves
from bot.storage.models import Game

_UNSURE = " ?"
"""Ends a kept line that is the coach's. The verdict that it stands in for follows, if any."""


def count_as_help(context: PlayContext, game: Game) -> None:
    games.mark_deal_assisted(context.session, game)


def note_winnable(game: Game) -> None:
    """The solver picked its deal, which the odds take no account of."""
    game.dealt_as_winnable = True


def hint_from_kept_line(
    context: PlayContext, game: Game, *, fair: bool, auto: bool, strip: bool
) -> LastEvent | None:
    """The next hint of the line that the player is following, if it is of the kind wanted."""
    codes, is_coachs, found = (game.hint_line or "").partition(_UNSURE)
    verdict = (Verdict(found) if found else None) if is_coachs else Verdict.WINNABLE
    if not codes or codes.startswith("?") or fair != (verdict is None):
        return None
    if is_coachs:
        action = fair_action(SeenTable.of(game.table), decode_moves(codes), strip=strip)
    else:
        action = hinted_action(game.table, decode_moves(codes), auto=auto, strip=strip)
    return _advice(context, game, EventKind.HINTED, verdict, action) if action else None


def sure_hint(
    context: PlayContext, game: Game, win: Solution, *, auto: bool, strip: bool
) -> LastEvent:
    game.hint_line = encode_moves(win.moves)
    # A line that no button follows is left only when a setting was switched in the meantime.
    action = hinted_action(game.table, win.moves, auto=auto, strip=strip) or win.moves[0]
    return _advice(context, game, EventKind.HINTED, win.verdict, action)


def fair_hint(
    context: PlayContext, game: Game, advised: Advice, verdict: Verdict | None, *, strip: bool
) -> LastEvent:
    """`verdict` is that of a search for a sure hint, if one came first."""
    seen = SeenTable.of(game.table)
    if not advised.moves:
        game.hint_line, action = None, best_visible(seen, strip=strip)
        return _advice(context, game, EventKind.HINTED, Verdict.UNWINNABLE, action)
    # Asked anew halfway through its moves, the coach could advise taking them back.
    game.hint_line = f"{encode_moves(advised.moves)}{_UNSURE}{verdict or ''}"
    action = fair_action(seen, advised.moves, strip=strip)
    return _advice(context, game, EventKind.HINTED, verdict, action)


def odds_given(context: PlayContext, game: Game, odds: Mapping[Action, float]) -> LastEvent:
    last = last_event(context.seat, game.rules)
    return replace(_advice(context, game, EventKind.WEIGHED, last.verdict, last.hint), odds=odds)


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
    context: PlayContext,
    game: Game,
    kind: EventKind,
    verdict: Verdict | None,
    hint: Action | None = None,
) -> LastEvent:
    """It is no move, so the ways back and what is known of the table stay."""
    last = last_event(context.seat, game.rules)
    return LastEvent(
        kind,
        hint=hint,
        verdict=verdict,
        odds=last.odds,
        previous_game=last.previous_game,
        rewound_from=last.rewound_from,
        diagnosis=last.diagnosis,
    )
