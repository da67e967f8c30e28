"""Asking for a hint, the odds, a check or a rewind."""

from typing import Any

from bot.chat.buttons import ShownOn
from bot.chat.explain import explain
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes, with_game
from bot.chat.handlers.showing import show_change
from bot.chat.jobs.advice import CHECK, HINT, ODDS, REWIND, hint_options, wants_fair_hints
from bot.chat.jobs.kinds import SlowJob
from bot.engine.refusals import AlreadyWon
from bot.play import advice
from bot.storage.models import Game


@with_game
def hint(context: HandlerContext, game: Game) -> None:
    context.require_same_game()
    fair = wants_fair_hints(context)
    if event := advice.hint_from_kept_line(context, game, fair=fair, **hint_options(context)):
        context.announce(event)
    else:
        _ask(context, game, HINT)


@with_game
def odds(context: HandlerContext, game: Game) -> None:
    context.require_same_game()
    _ask(context, game, ODDS)


@with_game
def check(context: HandlerContext, game: Game) -> None:
    context.require_same_game()
    _ask(context, game, CHECK)


@with_game
def rewind(context: HandlerContext, game: Game) -> None:
    # A lost game stays lost, so the button under a verdict holds after further moves.
    if context.was_tapped_on(ShownOn.REPLY):
        context.require_same_game()
    else:
        context.require_same_table()
    _ask(context, game, REWIND)


@with_game
def undo_rewind(context: HandlerContext, game: Game) -> None:
    context.require_same_table()
    if event := advice.undo_rewind(context, game):
        show_change(context, game, event)
    else:
        context.answer_late_tap()


def _ask(context: HandlerContext, game: Game, job: SlowJob[Any, Any]) -> None:
    if game.table.is_won:
        context.answer(explain(AlreadyWon(), context.words))
    else:
        advice.count_as_help(context, game)
        job.start(context, game)
        context.toast = context.words.say("Thinking…")


ROUTES: Routes = (
    CommandRoute("hint", hint),
    CommandRoute("odds", odds),
    CommandRoute("check", check),
    CommandRoute("rewind", rewind),
    ButtonRoute("hint", hint),
    ButtonRoute("odds", odds),
    ButtonRoute("check", check),
    ButtonRoute("rewind", rewind),
    ButtonRoute("return", undo_rewind),
)
