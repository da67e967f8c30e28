"""An update's one transaction: remember it, act on it, and note what the chat is to get."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy.orm import Session

from bot.chat.board.describe import describe_event
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import Handler
from bot.chat.incoming import Incoming, Tap
from bot.chat.jobs.lookups import Lookup
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.pacing import Pacer
from bot.chat.preferences import notice_language
from bot.play.events import last_event
from bot.storage import chats, updates

_NOTICEABLE_SECONDS = 0.3


@dataclass(frozen=True, slots=True)
class Applied:
    toast: str | None


def apply_update(
    session: Session,
    incoming: Incoming,
    handler: Handler,
    fetched: Mapping[Lookup[Any], Any],
    bot_name: str,
    pacer: Pacer,
) -> Applied | None:
    """None if the update has been applied before."""
    now = time.time()
    if not updates.remember(session, incoming.key, now):
        return None
    topic_id = _topic_of(session, incoming)
    if topic_id is None:
        handler = _say_it_is_late
    seat = chats.take_seat(session, incoming.chat_id, topic_id or 0)
    if not seat:
        return Applied(None)
    context = HandlerContext(
        session, seat, now, incoming.player, bot_name=bot_name, incoming=incoming, fetched=fetched
    )
    context.outbox.renew_retries()
    notice_language(seat.chat, incoming.language)
    event_before = seat.last_event
    handler(context)
    if context.tap and (wait := pacer.ready_at(seat.chat) - now) > _NOTICEABLE_SECONDS:
        _tell_of_the_wait(context, wait, has_news=seat.last_event is not event_before)
    return Applied(context.toast)


def apologise(context: HandlerContext) -> None:
    context.answer(context.words.say("Sorry, something went wrong. Your game is as it was."))


def ask_to_slow_down(context: HandlerContext) -> None:
    text = context.words.say("Please slow down. I skip what comes too fast, so check the table.")
    context.outbox.drop_unsent_messages()  # or this would wait behind them all
    context.send(OutgoingMessage(text))
    context.toast = text


def _topic_of(session: Session, incoming: Incoming) -> int | None:
    """Telegram doesn't say which topic an inaccessible message is in, but its game may."""
    tap = incoming.content
    if isinstance(tap, Tap) and tap.button and not tap.message_date and not incoming.topic_id:
        return chats.topic_of_game(session, incoming.chat_id, tap.button.game)
    return incoming.topic_id


def _say_it_is_late(context: HandlerContext) -> None:
    context.toast = context.words.say("The table has changed.")


def _tell_of_the_wait(context: HandlerContext, wait: float, *, has_news: bool) -> None:
    game, words = context.game, context.words
    if not game or not context.outbox.is_board_behind:
        return
    if has_news and not context.toast:
        news = describe_event(last_event(context.seat, game.rules), game.table, words)
        context.toast = news.rstrip(".") + "."
    follows = words.say("The picture follows in {n} s.", n=math.ceil(wait))
    context.toast = f"{context.toast} {follows}" if context.toast else follows
