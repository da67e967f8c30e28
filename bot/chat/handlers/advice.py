"""Asking for a hint, a check or a rewind, and giving the solver's answer."""

from bot.chat.board.story import verdict_text
from bot.chat.buttons import Button, Place, Verb
from bot.chat.explain import explain
from bot.chat.handlers.visit import Visit, with_game, words_of
from bot.chat.letter import Letter
from bot.chat.words import Words
from bot.engine.refusals import AlreadyWon
from bot.play import advice
from bot.play.advice import Ask, Hearing, Inquiry
from bot.play.note import Event
from bot.play.sitting import Sitting
from bot.solver import Solution, Verdict
from bot.solver.rewind import Rewind
from bot.storage.models import Game


def busy_text(words: Words) -> str:
    return words.say("Sorry, the solver is busy. Please try again in a moment.")


@with_game
def hint(visit: Visit, game: Game) -> None:
    if not advice.hint_from_kept_line(visit.sitting, game):
        _ask(visit, game, Ask.HINT)


@with_game
def check(visit: Visit, game: Game) -> None:
    _ask(visit, game, Ask.CHECK)


@with_game
def rewind(visit: Visit, game: Game) -> None:
    if not visit.is_late():
        _ask(visit, game, Ask.REWIND)


def _ask(visit: Visit, game: Game, kind: Ask) -> None:
    if game.table.is_won:
        visit.answer(explain(AlreadyWon(), visit.words))
    else:
        advice.ask(visit.sitting, game, kind)
        visit.toast = visit.words.say("Thinking…")


def give_answer(hearing: Hearing, inquiry: Inquiry, answer: Solution | Rewind | None) -> None:
    """`answer` is None if the solver could not take the question."""
    sitting, game = hearing.sitting, hearing.game
    words = words_of(sitting.chat)
    if not game:
        # Someone who moves on no longer waits for a hint.
        if inquiry.ask is not Ask.HINT:
            sitting.reply(
                {"text": words.say("The table changed while I thought. Please ask again.")}
            )
    elif not answer:
        sitting.reply({"text": busy_text(words)})
    elif isinstance(answer, Rewind):
        _give_rewind(sitting, game, inquiry, answer)
    elif inquiry.ask is Ask.HINT:
        advice.give_hint(sitting, game, answer)
    else:
        _give_verdict(sitting, game, answer.verdict)


def _give_verdict(sitting: Sitting, game: Game, verdict: Verdict) -> None:
    if not sitting.off_board:
        advice.advise(sitting, Event.CHECKED, verdict)
        return
    words = words_of(sitting.chat)
    letter: Letter = {"text": verdict_text(verdict, words)}
    if verdict is Verdict.UNWINNABLE:
        go_back = _button(game, Verb.REWIND).key(words.say("Rewind"))
        letter["keyboard"] = [
            [go_back, _button(game, Verb.WINNABLE).key(words.say("Winnable deal"))]
        ]
    sitting.reply(dict(letter))


def _give_rewind(sitting: Sitting, game: Game, inquiry: Inquiry, found: Rewind) -> None:
    words = words_of(sitting.chat)
    if found.index == len(inquiry.moves):
        _give_verdict(sitting, game, Verdict.WINNABLE)
    elif found.index is not None:
        losing_move = inquiry.moves[found.index] if found.certain else None
        advice.rewind_to(sitting, game, found.index, losing_move)
    elif found.certain:
        text = words.say("No move of yours lost it: this deal could never be won.")
        key = _button(game, Verb.WINNABLE).key(words.say("Winnable deal"))
        sitting.reply({"text": text, "keyboard": [[key]]})
    else:
        _give_verdict(sitting, game, Verdict.UNKNOWN)


def _button(game: Game, verb: Verb) -> Button:
    return Button(Place.REPLY, verb, game.id, game.version)
