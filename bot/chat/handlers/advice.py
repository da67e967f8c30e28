"""Asking for a hint, a check or a rewind."""

from typing import Any

from bot.chat.explain import explain
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes, with_game
from bot.chat.jobs.advice import CHECK, HINT, REWIND
from bot.chat.jobs.kinds import SlowJob
from bot.chat.words import N_
from bot.engine.refusals import AlreadyWon
from bot.play import advice
from bot.storage.models import Game


@with_game
def hint(context: HandlerContext, game: Game) -> None:
    if event := advice.hint_from_kept_line(context, game, auto=context.setting("auto") == "on"):
        context.announce(event)
    else:
        _ask(context, game, HINT)


@with_game
def check(context: HandlerContext, game: Game) -> None:
    _ask(context, game, CHECK)


@with_game
def rewind(context: HandlerContext, game: Game) -> None:
    context.require_same_table()
    _ask(context, game, REWIND)


def _ask(context: HandlerContext, game: Game, job: SlowJob[Any, Any]) -> None:
    if game.table.is_won:
        context.answer(explain(AlreadyWon(), context.words))
    else:
        advice.count_as_help(context, game)
        job.start(context, game)
        context.toast = context.words.say("Thinking…")


ROUTES: Routes = (
    CommandRoute("hint", hint, N_("Show a move that wins")),
    CommandRoute("check", check, N_("Can I still win?")),
    CommandRoute("rewind", rewind, N_("Go back to where I could win")),
    ButtonRoute("hint", hint),
    ButtonRoute("check", check),
    ButtonRoute("rewind", rewind),
)
