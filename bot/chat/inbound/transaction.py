"""An update's one transaction: remember it, act on it, and note what the chat is owed."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy.orm import Session

from bot.chat.board.story import story
from bot.chat.handlers.visit import Handler, Visit
from bot.chat.incoming import Incoming, Tap
from bot.chat.needs import Need
from bot.chat.outbound.pacing import Pacer
from bot.play import membership
from bot.play.preferences import notice_language
from bot.play.sitting import Wakes
from bot.play.view import view_of
from bot.storage import chats, outbox, updates

_NOTICEABLE_SECONDS = 0.3


@dataclass(frozen=True, slots=True)
class Applied:
    toast: str | None
    wakes: Wakes


def apply_update(
    session: Session,
    incoming: Incoming,
    handler: Handler,
    fetched: Mapping[Need[Any], Any],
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
    sitting = membership.arrive(session, incoming.chat_id, topic_id or 0, now)
    if not sitting:
        return Applied(None, Wakes())
    sitting.player = incoming.player
    if sitting.seat.failures:
        sitting.seat.failures = 0  # or taps during an outage would use up the retries
    notice_language(sitting.chat, incoming.language)
    visit, note = Visit(sitting, incoming, bot_name, fetched), sitting.seat.note
    handler(visit)
    if visit.tap and (wait := pacer.ready_at(sitting.chat) - now) > _NOTICEABLE_SECONDS:
        _tell_of_the_wait(visit, wait, has_news=sitting.seat.note is not note)
    return Applied(visit.toast, sitting.wakes)


def apologise(visit: Visit) -> None:
    visit.answer(visit.words.say("Sorry, something went wrong. Your game is as it was."))


def ask_to_slow_down(visit: Visit) -> None:
    text = visit.words.say("Please slow down. I skip what comes too fast, so check the table.")
    # Or this would wait behind them all.
    outbox.delete_new_messages(visit.sitting.session, visit.sitting.seat)
    visit.send({"text": text})
    visit.toast = text


def _topic_of(session: Session, incoming: Incoming) -> int | None:
    """Telegram doesn't say which topic an inaccessible message is in, but its game may."""
    tap = incoming.content
    if isinstance(tap, Tap) and tap.button and not tap.message_date and not incoming.topic_id:
        return chats.topic_of_game(session, incoming.chat_id, tap.button.game)
    return incoming.topic_id


def _say_it_is_late(visit: Visit) -> None:
    visit.toast = visit.words.say("The table has changed.")


def _tell_of_the_wait(visit: Visit, wait: float, *, has_news: bool) -> None:
    seat, words = visit.sitting.seat, visit.words
    if not seat.game or seat.revision == seat.delivered_revision:
        return
    if has_news and not visit.toast:
        view = view_of(seat, seat.game)
        visit.toast = story(view.note, view.table, words).rstrip(".") + "."
    follows = words.say("The picture follows in {n} s.", n=math.ceil(wait))
    visit.toast = f"{visit.toast} {follows}" if visit.toast else follows
