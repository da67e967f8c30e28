"""Hint, check and rewind."""

from typing import NamedTuple

from bot.chat.board.describe import verdict_text
from bot.chat.buttons import Button, InlineButton, ShownOn
from bot.chat.context import ChatContext
from bot.chat.jobs.kinds import JobContext, SlowJob, say_nothing
from bot.chat.jobs.solver import Solver
from bot.chat.outbox.message import OutgoingMessage
from bot.engine import Move, Table
from bot.play import advice, timeline
from bot.solver import Solution, Verdict, solve
from bot.solver.hints import find_hint_line
from bot.solver.pool import Urgency
from bot.solver.rewind import Rewind, last_winnable_in
from bot.storage.models import Game


class _History(NamedTuple):
    opening: Table
    moves: tuple[Move, ...]


def hint_options(context: ChatContext) -> dict[str, bool]:
    """The settings that decide which buttons there are, and what they play."""
    return {"auto": context.setting("auto") != "off", "strip": context.has_strip}


def _load_hint(context: JobContext, game: Game) -> tuple[Table, dict[str, bool]]:
    return game.table, hint_options(context)


async def _find_hint(solver: Solver, asked: tuple[Table, dict[str, bool]]) -> Solution | None:
    table, options = asked
    found = await solver.search(solver.timing.hint, find_hint_line, table, **options)
    return _counted(solver, found)


def _give_hint(context: JobContext, game: Game, solution: Solution) -> None:
    context.announce(advice.hint(context, game, solution, **hint_options(context)))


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
CHECK = SlowJob("check", Urgency.ANSWER, lambda _, game: game.table, _find_verdict, _give_verdict)
REWIND = SlowJob("rewind", Urgency.ANSWER, _load_history, _find_rewind, _give_rewind)
