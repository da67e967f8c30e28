"""Moves, typed or tapped, and undo, redo and restart."""

from bot.chat.buttons import Verb
from bot.chat.explain import explain, explain_unread, shorten
from bot.chat.handlers import advice, files
from bot.chat.handlers.challenges import report_win
from bot.chat.handlers.visit import Visit, with_game
from bot.engine import Draw, Refusal, Table, apply, parse_move
from bot.engine.gamefile import looks_like_game
from bot.engine.typed import Request, Script, play_script, read_message
from bot.play import moving
from bot.play.moving import GameFull, Moved, pile_of
from bot.play.note import parse_action
from bot.storage.models import Game


def typed(visit: Visit, text: str) -> None:
    if looks_like_game(text):
        files.import_pasted(visit, text)
        return
    read = read_message(text)
    if isinstance(read, Script):
        with_game(lambda visit, game: _play_script(visit, game, read))(visit)
    elif isinstance(read, Request):
        {Request.UNDO: undo, Request.REDO: redo, Request.HINT: advice.hint}[read](visit)
    else:
        visit.answer(explain_unread(read, visit.words))


def move_command(visit: Visit) -> None:
    if visit.argument:
        typed(visit, visit.argument)
    else:
        visit.answer(visit.words.say("Put the moves after the command, as in /m d 35 9h."))


@with_game
def card_button(visit: Visit, game: Game) -> None:
    """Honoured late, while the card is where it was shown and the move is legal."""
    if visit.is_late(same_table=False):
        return
    pile, move, table = visit.argument[0], parse_move(visit.argument[1:]), game.table
    is_there = not isinstance(move, Draw) and pile_of(table, move.card) == pile
    if is_there and isinstance(apply(table, move), Table):
        _report(visit, game, moving.take_turn(visit.sitting, game, [move]))
    else:
        visit.answer_late_tap()


@with_game
def action_button(visit: Visit, game: Game) -> None:
    if not visit.is_late():
        _report(visit, game, moving.act(visit.sitting, game, parse_action(visit.argument)))


@with_game
def undo(visit: Visit, game: Game) -> None:
    if not visit.is_late() and not moving.undo(visit.sitting, game):
        visit.answer(visit.words.say("There is nothing to undo."))


@with_game
def redo(visit: Visit, game: Game) -> None:
    if not visit.is_late() and not moving.redo(visit.sitting, game):
        visit.answer(visit.words.say("There is nothing to redo."))


@with_game
def restart(visit: Visit, game: Game) -> None:
    say = visit.words.say
    if visit.is_late():
        return
    if not game.move_count:
        visit.answer(say("This deal is already at its start."))
    elif not visit.must_confirm(say("Restart the group's game from the deal?"), Verb.RESTART):
        moving.restart(visit.sitting, game)


def _play_script(visit: Visit, game: Game, script: Script) -> None:
    played, words = play_script(game.table, script), visit.words
    outcome = moving.take_turn(visit.sitting, game, played.moves) if played.moves else None
    if outcome:
        _report(visit, game, outcome)
    if played.refused and not isinstance(outcome, GameFull):
        part, reason = shorten(played.refused.part), explain(played.refused.why, words)
        if outcome:
            visit.answer(words.say("I stopped at “{part}”. {reason}", part=part, reason=reason))
        else:
            visit.answer(words.say("“{part}” was not played. {reason}", part=part, reason=reason))


def _report(visit: Visit, game: Game, outcome: Moved | GameFull | Refusal) -> None:
    if not isinstance(outcome, Moved):
        visit.answer(explain(outcome, visit.words))
    elif outcome.first_win:
        report_win(visit, game)
