"""Hint, odds, check and rewind."""

from typing import NamedTuple

from bot.chat.board.describe import verdict_text
from bot.chat.buttons import Button, InlineButton, ShownOn
from bot.chat.context import ChatContext
from bot.chat.jobs.kinds import JobContext, SlowJob, say_nothing
from bot.chat.jobs.solver import Solver
from bot.chat.outbox.message import OutgoingMessage
from bot.engine import Move, Table
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action
from bot.play import advice, timeline
from bot.solver import Advice, Solution, Verdict, solve
from bot.solver.coaching import fair_advice, odds_of_buttons
from bot.solver.hints import find_hint_line
from bot.solver.pool import Urgency
from bot.solver.rewind import Rewind, last_winnable_in
from bot.storage.models import Game


class _History(NamedTuple):
    opening: Table
    moves: tuple[Move, ...]


class _HintAsked(NamedTuple):
    table: Table
    is_fair: bool
    options: dict[str, bool]


class _FairHint(NamedTuple):
    advised: Advice
    verdict: Verdict | None


def wants_fair_hints(context: ChatContext) -> bool:
    return context.setting("hints") == "fair"


def hint_options(context: ChatContext) -> dict[str, bool]:
    """The settings that decide which buttons there are, and what they play."""
    return {"auto": context.setting("auto") != "off", "strip": context.has_strip}


def _load_hint(context: JobContext, game: Game) -> _HintAsked:
    return _HintAsked(game.table, wants_fair_hints(context), hint_options(context))


async def _find_hint(solver: Solver, asked: _HintAsked) -> Solution | _FairHint | None:
    verdict = None
    if not asked.is_fair:
        found = await solver.search(
            solver.timing.hint, find_hint_line, asked.table, **asked.options
        )
        _counted(solver, found)
        if not found or found.moves:
            return found
        verdict = found.verdict
    advised = await solver.search(solver.timing.coach, fair_advice, SeenTable.of(asked.table))
    return _FairHint(advised, verdict) if advised else None


def _give_hint(context: JobContext, game: Game, found: Solution | _FairHint) -> None:
    if isinstance(found, Solution):
        context.announce(advice.sure_hint(context, game, found, **hint_options(context)))
    else:
        context.announce(advice.fair_hint(context, game, *found, strip=context.has_strip))


def _load_odds(context: JobContext, game: Game) -> tuple[SeenTable, bool]:
    return SeenTable.of(game.table), context.has_strip


async def _find_odds(solver: Solver, asked: tuple[SeenTable, bool]) -> dict[Action, float] | None:
    seen, strip = asked
    return await solver.search(3 * solver.timing.coach, odds_of_buttons, seen, strip=strip)


def _give_odds(context: JobContext, game: Game, odds: dict[Action, float]) -> None:
    if odds:
        context.announce(advice.odds_given(context, game, odds))
    else:
        context.outbox.send(
            OutgoingMessage(context.words.say("There is no move to give odds for."))
        )


async def _find_verdict(solver: Solver, table: Table) -> Verdict | None:
    found = _counted(solver, await solver.search(solver.timing.check, solve, table))
    return found.verdict if found else None


def _give_verdict(context: JobContext, game: Game, verdict: Verdict) -> None:
    if not context.off_board:
        context.announce(advice.checked(context, game, verdict))
        return
    say, keyboard = context.words.say, []
    if verdict is Verdict.UNWINNABLE:
        keyboard = [
            [
                _button(game, "rewind", say("Rewind")),
                _button(game, "winnable", say("Winnable deal")),
            ]
        ]
    context.outbox.send(OutgoingMessage(verdict_text(verdict, context.words), keyboard=keyboard))


def _load_history(context: JobContext, game: Game) -> _History:
    return _History(game.opening, timeline.standing_moves(context.session, game))


async def _find_rewind(solver: Solver, history: _History) -> Rewind | None:
    found = await solver.search(solver.timing.rewind, last_winnable_in, *history)
    outcome = "no_answer" if not found else "rewind" if found.certain else "unknown"
    solver.metrics.solver_verdicts.labels(outcome).inc()
    return found


def _give_rewind(context: JobContext, game: Game, found: Rewind) -> None:
    say = context.words.say
    if found.index == game.move_count:
        _give_verdict(context, game, Verdict.WINNABLE)
    elif found.index is not None:
        losing_move = _load_history(context, game).moves[found.index] if found.certain else None
        context.announce(advice.rewind(context, game, found.index, losing_move))
    elif found.certain:
        text = say("No move of yours lost it: this deal could never be won.")
        keyboard = [[_button(game, "winnable", say("Winnable deal"))]]
        context.outbox.send(OutgoingMessage(text, keyboard=keyboard))
    else:
        _give_verdict(context, game, Verdict.UNKNOWN)


def _counted(solver: Solver, found: Solution | None) -> Solution | None:
    solver.metrics.solver_verdicts.labels(found.verdict.value if found else "no_answer").inc()
    return found


def _button(game: Game, verb: str, label: str) -> InlineButton:
    return Button(ShownOn.REPLY, verb, game.id, game.version).labelled(label)


# Someone who moves on no longer waits for a hint.
HINT = SlowJob("hint", Urgency.HINT, _load_hint, _find_hint, _give_hint, outdated=say_nothing)
ODDS = SlowJob("odds", Urgency.ANSWER, _load_odds, _find_odds, _give_odds)
CHECK = SlowJob("check", Urgency.ANSWER, lambda _, game: game.table, _find_verdict, _give_verdict)
REWIND = SlowJob("rewind", Urgency.ANSWER, _load_history, _find_rewind, _give_rewind)
