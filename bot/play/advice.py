"""Hint, check and rewind: storing the question, and acting on the solver's answer."""

from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy.orm import Session

from bot.engine import Move, Table
from bot.engine.offers import best_visible
from bot.engine.shortcuts import Action
from bot.play import timeline
from bot.play.note import Event, Note
from bot.play.preferences import setting
from bot.play.sitting import Player, Sitting
from bot.solver import Solution, Verdict
from bot.solver.hints import hinted_action
from bot.storage import chats, games, outbox
from bot.storage.codec import decode_moves, encode_moves
from bot.storage.locks import lock_chat
from bot.storage.models import Game, Question


class Ask(StrEnum):
    HINT = "hint"
    CHECK = "check"
    REWIND = "rewind"


@dataclass(frozen=True, slots=True)
class Inquiry:
    """A stored question, with all that the solver needs to answer it."""

    id: int
    chat_id: int
    topic_id: int
    ask: Ask
    table: Table
    auto: bool
    opening: Table
    moves: tuple[Move, ...]
    """The way from the opening to the table, for a rewind alone."""


@dataclass(frozen=True, slots=True)
class Hearing:
    """Where an answer is to be given. `game` is None if the table has changed since."""

    sitting: Sitting
    game: Game | None


def ask(sitting: Sitting, game: Game, kind: Ask) -> None:
    """Store the question. Asking again replaces it, so a seat has at most one of each kind."""
    games.mark_deal_assisted(sitting.session, game)
    asked = outbox.open_question(sitting.session, sitting.seat, kind)
    if asked and (asked.game_id, asked.version) == (game.id, game.version):
        asked.typed |= sitting.off_board
        return
    if asked:
        sitting.session.delete(asked)
    question = Question(
        chat_id=sitting.chat.id,
        topic_id=sitting.seat.topic_id,
        kind=kind,
        game_id=game.id,
        version=game.version,
        typed=sitting.off_board,
    )
    if sitting.chat.is_group and sitting.player:
        question.asker_id, question.asker_name = sitting.player
    sitting.session.add(question)
    sitting.wakes.questions.add(sitting.chat.id)


def next_inquiry(session: Session, chat_id: int) -> Inquiry | None:
    while question := outbox.first_question(session, chat_id):
        seat = chats.find_seat(session, chat_id, question.topic_id)
        if seat and (game := seat.game):
            kind, auto = Ask(question.kind), setting(seat.chat, "auto") == "on"
            moves = timeline.standing_moves(session, game) if kind is Ask.REWIND else ()
            return Inquiry(
                question.id, chat_id, seat.topic_id, kind, game.table, auto, game.opening, moves
            )
        session.delete(question)
    return None


def close_inquiry(session: Session, inquiry: Inquiry, now: float) -> Hearing | None:
    """Take the question off the queue. None if it is gone already."""
    lock_chat(session, inquiry.chat_id)
    question = session.get(Question, inquiry.id)
    seat = question and chats.find_seat(session, question.chat_id, question.topic_id)
    if not question or not seat:
        return None
    session.delete(question)
    game = seat.game
    unchanged = game and (game.id, game.version) == (question.game_id, question.version)
    sitting = Sitting(session, seat, now, off_board=question.typed)
    if question.asker_id and question.asker_name:
        sitting.player = Player(question.asker_id, question.asker_name)
    return Hearing(sitting, game if unchanged else None)


def hint_from_kept_line(sitting: Sitting, game: Game) -> bool:
    """Give the next hint of the line that the player is following, if there is one."""
    auto = setting(sitting.chat, "auto") == "on"
    action = game.hint_line and hinted_action(game.table, decode_moves(game.hint_line), auto=auto)
    if action:
        advise(sitting, Event.HINTED, Verdict.WINNABLE, action)
    return bool(action)


def give_hint(sitting: Sitting, game: Game, solution: Solution) -> None:
    game.hint_line = encode_moves(solution.moves) or None
    if hint_from_kept_line(sitting, game):
        return
    # A line that no button follows is left only when `auto` was switched in the meantime.
    hint = solution.moves[0] if solution.moves else best_visible(game.table)
    advise(sitting, Event.HINTED, solution.verdict, hint)


def advise(sitting: Sitting, event: Event, verdict: Verdict, hint: Action | None = None) -> None:
    """Put advice on the board. It is no move, so the previous game stays one tap away."""
    previous = sitting.previous_game
    sitting.announce(Note(event, hint=hint, verdict=verdict, previous_game=previous))


def rewind_to(sitting: Sitting, game: Game, kept: int, losing_move: Move | None) -> None:
    """Go back to after the first `kept` moves."""
    timeline.go_back_to(sitting.session, game, kept)
    sitting.announce(Note(Event.REWOUND, game.table, (losing_move,) if losing_move else ()))
