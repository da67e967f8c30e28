"""An update's one transaction: remember it, act on it, and note what the chat is to get."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sqlalchemy.orm import Session
from telegram import Update

from bot.chat.board.describe import describe_event
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import Handler
from bot.chat.inbound.access import Access
from bot.chat.incoming import BotRemoved, Incoming, Supergroup, Tap, Text
from bot.chat.jobs.lookups import LookupResults
from bot.chat.jobs.members import IsAnonymous
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.seat import follow_supergroup
from bot.chat.preferences import notice_language
from bot.play.context import Player
from bot.play.events import last_event
from bot.storage import chats, jobs, updates
from bot.storage.models import Chat

_NOTICEABLE_SECONDS = 0.3


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Literal["applied", "repeated", "waiting", "refused", "flooded", "crashed"]
    toast: str | None = None
    """For a refused update, what to tell its chat."""
    was_late: bool = False


class Transactions:
    """Each method runs on a database thread, and one that runs a handler may raise LookupNeeded."""

    def __init__(
        self, bot_name: str, access: Access, seconds_to_board: Callable[[Chat, float], float]
    ) -> None:
        self._bot_name, self._access, self._seconds_to_board = bot_name, access, seconds_to_board

    def apply_new(
        self,
        session: Session,
        update: Update,
        incoming: Incoming,
        handler: Handler,
        lookups: LookupResults,
    ) -> Result:
        if updates.has_waiting(session, incoming.chat_id):
            return self.store_new(session, update, incoming)
        if not updates.remember(session, incoming.key, time.time()):
            return Result("repeated")
        return self._apply(session, incoming, handler, lookups)

    def store_new(self, session: Session, update: Update, incoming: Incoming) -> Result:
        if not updates.remember(session, incoming.key, time.time()):
            return Result("repeated")
        has_room = updates.add_waiting(session, incoming.chat_id, update.to_dict())
        return Result("waiting" if has_room else "flooded")

    def warn(self, session: Session, incoming: Incoming, lookups: LookupResults) -> Result:
        """In place of an update that came too fast."""
        if not updates.remember(session, incoming.key, time.time()):
            return Result("repeated")
        return Result("flooded", self._apply(session, incoming, _ask_to_slow_down, lookups).toast)

    def apply_waiting(
        self,
        session: Session,
        waiting_id: int,
        incoming: Incoming,
        handler: Handler,
        lookups: LookupResults,
    ) -> Result:
        if not updates.take_waiting(session, waiting_id, incoming.chat_id):
            return Result("repeated")
        return self._apply(session, incoming, handler, lookups)

    def _apply(
        self, session: Session, incoming: Incoming, handler: Handler, lookups: LookupResults
    ) -> Result:
        if denial := self._access.denial_text(session, incoming, lookups):
            return Result("refused", denial)
        player, topic_id = _player_to_name(incoming, lookups), _topic_of(session, incoming)
        if topic_id is None:
            handler = _say_it_is_late
        seat = chats.take_seat(session, incoming.chat_id, topic_id or 0)
        if not seat:
            return Result("applied")
        context = HandlerContext(
            session,
            seat,
            time.time(),
            player,
            bot_name=self._bot_name,
            incoming=incoming,
            lookups=lookups,
        )
        context.outbox.note_activity(incoming.thread_id)
        notice_language(seat.chat, incoming.language)
        event_before = seat.last_event
        handler(context)
        if context.tap:
            self._tell_of_the_wait(context, has_news=seat.last_event is not event_before)
        elif seat.chat.is_group and isinstance(incoming.content, Text):
            context.outbox.keep_old_board_for_replies()
        return Result("applied", context.toast, context.was_late)

    def _tell_of_the_wait(self, context: HandlerContext, *, has_news: bool) -> None:
        game, wait = context.game, self._seconds_to_board(context.chat, context.now)
        if wait <= _NOTICEABLE_SECONDS or not game or not context.outbox.is_board_behind:
            return
        words = context.words
        if has_news and not context.toast:
            news = describe_event(last_event(context.seat, game.rules), game.table, words)
            context.toast = news.rstrip(".") + "."
        follows = words.say("The picture follows in {n} s.", n=math.ceil(wait))
        context.toast = f"{context.toast} {follows}" if context.toast else follows


def apply_news(
    session: Session, update: Update, news: Supergroup | BotRemoved, waiting_id: int | None = None
) -> None:
    """News of the chat itself. Applying it twice does no harm."""
    if waiting_id:
        updates.take_waiting(session, waiting_id, news.chat_id)
    elif updates.has_waiting(session, news.chat_id):
        updates.add_waiting(session, news.chat_id, update.to_dict())
        return
    if isinstance(news, Supergroup):
        follow_supergroup(session, news.chat_id, news.new_id, time.time())
    else:
        jobs.delete_timed_jobs(session, news.chat_id)


def apologise(context: HandlerContext) -> None:
    context.answer(context.words.say("Sorry, something went wrong. Your game is as it was."))


def _ask_to_slow_down(context: HandlerContext) -> None:
    text = context.words.say("Please slow down. I skip what comes too fast, so check the table.")
    context.outbox.drop_unsent_messages()  # or this would wait behind them all
    context.send(OutgoingMessage(text))
    context.toast = text


def _player_to_name(incoming: Incoming, lookups: LookupResults) -> Player | None:
    """A tap in a group is named only when it is known not to be an anonymous admin's."""
    if incoming.chat_id > 0 or not isinstance(incoming.content, Tap):
        return incoming.player
    is_anonymous = lookups.get_or_raise(IsAnonymous(incoming.chat_id, incoming.player.id))
    return incoming.player if is_anonymous is False else None


def _topic_of(session: Session, incoming: Incoming) -> int | None:
    """Telegram doesn't say which topic an inaccessible message is in, but its game may."""
    tap = incoming.content
    if isinstance(tap, Tap) and tap.button and not tap.message_date and not incoming.topic_id:
        return chats.topic_of_game(session, incoming.chat_id, tap.button.game)
    return incoming.topic_id


def _say_it_is_late(context: HandlerContext) -> None:
    context.toast = context.words.say("The table has changed.")
