"""A beginner's lessons: each rule is taught once, the first time that it comes up."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from bot.engine import Move, Table, ToColumn, ToFoundation
from bot.engine.cards import KING
from bot.engine.offers import Offers
from bot.engine.shortcuts import CardAction, Finish, Pair, card_moves, needs_strip
from bot.storage.models import Chat


class Lesson(StrEnum):
    """The values are stored."""

    FINISH = "finish"
    KING = "king"
    BUILD = "build"
    AUTOMATIC = "automatic"
    HOME = "home"
    STRIP = "strip"
    FETCH = "fetch"
    PAIR = "pair"
    TURN_UP = "turn-up"
    DRAW = "draw"
    DRAW_THREE = "draw-three"
    OUT_OF_REACH = "out-of-reach"
    RUN = "run"
    TURN_OVER = "turn-over"
    TAKE_BACK = "take-back"
    AUTO_MORE = "auto-more"
    """Not a rule, but the offer that follows a chat's first win."""


def begin_lessons(chat: Chat) -> None:
    chat.lessons = " ".join(lesson for lesson in Lesson if lesson is not Lesson.AUTO_MORE)


def take_lesson(
    chat: Chat, table: Table, offered: Offers, automatic: Sequence[Move], *, strip: bool
) -> Lesson | None:
    """The most pressing of the chat's remaining lessons that this table calls for."""
    remaining = (chat.lessons or "").split()
    if not remaining or not offered.first:
        return None
    due = set(_coming_up(table, offered, automatic, strip))
    lesson = next((lesson for lesson in Lesson if lesson in due and lesson in remaining), None)
    if lesson:
        chat.lessons = " ".join(other for other in remaining if other != lesson) or None
    return lesson


def _coming_up(
    table: Table, offered: Offers, automatic: Sequence[Move], strip: bool
) -> Iterator[Lesson]:
    if any(isinstance(move, ToFoundation) for move in automatic):
        yield Lesson.AUTOMATIC
    if table.cards_home:
        yield Lesson.HOME
    if any(not column.up for column in table.columns):
        yield Lesson.KING
    if strip and len(table.waste) > 1:
        yield Lesson.STRIP
    if table.rules.draw == 3 and len(table.waste) > 1:
        yield Lesson.DRAW_THREE
        if strip and table.stock_is_seen and table.rules.passes_are_free:
            yield Lesson.OUT_OF_REACH
    if not table.stock and table.can_turn_over:
        yield Lesson.TURN_OVER
    if any(isinstance(move, ToColumn) and table.is_home(move.card) for move in offered.useful):
        yield Lesson.TAKE_BACK
    if isinstance(offered.first, CardAction):
        yield from _taught_by(offered.first, table)
    else:
        yield Lesson.FINISH if isinstance(offered.first, Finish) else Lesson.DRAW


def _taught_by(action: CardAction, table: Table) -> Iterator[Lesson]:
    if isinstance(action, Pair):
        yield Lesson.PAIR
    if needs_strip(action):
        yield Lesson.FETCH
    for move in card_moves(action):
        if isinstance(move, ToFoundation):
            yield Lesson.HOME
        else:
            yield Lesson.KING if move.card.rank == KING else Lesson.BUILD
        for down, up in table.columns:
            if down and move.card == up[0]:
                yield Lesson.TURN_UP
            if move.card in up[:-1]:
                yield Lesson.RUN
