"""Moves, typed or tapped, and undo, redo and restart."""

from collections.abc import Callable

from bot.chat.explain import explain, shorten
from bot.chat.handlers.context import Declined, HandlerContext
from bot.chat.handlers.declare import (
    ACTION,
    COUNT,
    MOVE,
    ButtonRoute,
    CommandRoute,
    Routes,
    with_game,
)
from bot.chat.handlers.results import report_win
from bot.chat.handlers.showing import show_change
from bot.engine import Draw, Refusal, Table, parse_move
from bot.engine.shortcuts import Action
from bot.engine.turn import Auto, Turn, play_moves, play_turn
from bot.engine.typed import Script, play_script
from bot.play import moving
from bot.play.events import LastEvent, follows_advice, parse_action
from bot.play.moving import GameFull, pile_of
from bot.storage.models import Game

_MOST_TURNS = 200


@with_game
def card_button(context: HandlerContext, game: Game) -> None:
    """Honoured late, while the card is where it was shown and the move is legal."""
    context.require_same_game()
    pile, move, table = context.argument[0], parse_move(context.argument[1:]), game.table
    is_there = not isinstance(move, Draw) and pile_of(table, move.card) == pile
    if is_there and isinstance(turn := _play(context, table, move), Turn):
        _take_turn(context, game, turn)
    else:
        context.answer_late_tap()


@with_game
def action_button(context: HandlerContext, game: Game) -> None:
    context.require_same_table()
    turn = _play(context, game.table, parse_action(context.argument))
    if isinstance(turn, Turn):
        _take_turn(context, game, turn)
    else:
        context.answer(explain(turn, context.words))


@with_game
def undo(context: HandlerContext, game: Game) -> None:
    context.require_same_table()
    done = _repeat(context, game, moving.undo)
    if context.argument and (done or game.position):
        context.answer(context.words.plural("Took back {n} turn.", "Took back {n} turns.", done))
    elif not done:
        context.answer(context.words.say("There is nothing to undo."))


@with_game
def redo(context: HandlerContext, game: Game) -> None:
    context.require_same_table()
    done = _repeat(context, game, moving.redo)
    if context.argument and (done or game.position < game.length):
        context.answer(
            context.words.plural("Played {n} turn again.", "Played {n} turns again.", done)
        )
    elif not done:
        context.answer(context.words.say("There is nothing to redo."))


def _repeat(
    context: HandlerContext, game: Game, step: Callable[[HandlerContext, Game], LastEvent | None]
) -> int:
    """As often as the command says, and as far as it goes. Returns how often that was."""
    done, last = 0, None
    while done < min(int(context.argument or 1), _MOST_TURNS) and (event := step(context, game)):
        done, last = done + 1, event
    if last:
        show_change(context, game, last)
    return done


@with_game
def restart(context: HandlerContext, game: Game) -> None:
    say = context.words.say
    context.require_same_table()
    if not game.move_count:
        context.answer(say("This deal is already at its start."))
        return
    context.require_group_consent(say("Restart the group's game from the deal?"), "restart")
    show_change(context, game, moving.restart(context, game))


def play_typed(context: HandlerContext, script: Script) -> None:
    with_game(lambda context, game: _play_script(context, game, script))(context)


def _play_script(context: HandlerContext, game: Game, script: Script) -> None:
    played = play_script(game.table, script, automatic=_auto(context) is not Auto.OFF)
    words = context.words
    if played.moves:
        turn = play_moves(game.table, played.moves, _auto(context), strip=context.has_strip)
        _take_turn(context, game, turn)
    if played.refused:
        part, reason = shorten(played.refused.part), explain(played.refused.why, words)
        if played.refused.may_be_two_moves:
            reason += " " + words.say("For two moves, put a comma between the cards.")
        if played.moves:
            context.answer(words.say("I stopped at “{part}”. {reason}", part=part, reason=reason))
        else:
            context.answer(words.say("“{part}” was not played. {reason}", part=part, reason=reason))


def _take_turn(context: HandlerContext, game: Game, turn: Turn) -> None:
    outcome = moving.take_turn(context, game, turn, context.incoming.date)
    if isinstance(outcome, GameFull):
        context.answer(explain(outcome, context.words))
        raise Declined
    show_change(context, game, outcome.event)
    if outcome.first_win:
        report_win(context, game)


def _play(context: HandlerContext, table: Table, action: Action) -> Turn | Refusal:
    return play_turn(table, action, _auto(context), strip=context.has_strip)


def _auto(context: HandlerContext) -> Auto:
    """A turn-up may lose the game, so none is added to the turn that follows a hint or a rewind."""
    auto = Auto(context.setting("auto"))
    return Auto.ON if auto is Auto.MORE and follows_advice(context.seat) else auto


ROUTES: Routes = (
    CommandRoute("undo", undo, takes=COUNT),
    CommandRoute("redo", redo, takes=COUNT),
    CommandRoute("restart", restart),
    ButtonRoute("m", card_button, f"[1-7wf]{MOVE}"),
    ButtonRoute("a", action_button, ACTION),
    ButtonRoute("undo", undo),
    ButtonRoute("redo", redo),
    ButtonRoute("restart", restart),
)
