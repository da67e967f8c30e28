"""Delivery's two transactions: taking out the next thing to send, and recording how it went."""

from collections.abc import Callable

from sqlalchemy.orm import Session

from bot.chat.board.view import view_of
from bot.chat.outbox import queries
from bot.chat.outbox.items import (
    BoardItem,
    BoardLost,
    Dispatch,
    Failed,
    MessageItem,
    Outcome,
    Paused,
    Sent,
    Skipped,
    Unreachable,
)
from bot.chat.outbox.message import OutgoingMessage, Priority
from bot.chat.outbox.seat import Outbox, Show
from bot.chat.preferences import setting
from bot.storage import chats, jobs
from bot.storage.locks import is_shared, lock_chat
from bot.storage.models import Chat, Post, QueuedMessage, Seat

LONGEST_SLEEP = 5.0
"""A chat that must wait longer is put off, so that it holds no task and no lock meanwhile."""


def take_over(session: Session, now: float, ends_in: float) -> None:
    """At the start of a lone process: whatever is still unsent may have been on its way."""
    for seat in queries.unfinished_seats(session):
        _schedule_resend(seat, now + ends_in)


def release_held_message(session: Session, now: float) -> bool:
    """Let delivery see one message whose earliest time has come. False if there is none."""
    found = queries.first_held_message(session, now)
    if found:
        queued_id, chat_id, topic_id = found
        seat = chats.find_seat(session, chat_id, topic_id)
        queries.release_message(session, queued_id)
        if seat:
            Outbox(session, seat, now).make_due()
    return bool(found)


def next_dispatch(
    session: Session, chat_id: int, now: float, ends_in: float, ready_at: Callable[[Chat], float]
) -> Dispatch | float | None:
    """What to send now; or the seconds that the chat must wait; or None if nothing is due."""
    while seats := queries.due_seats(session, chat_id, now):
        seat, chat = seats[0], seats[0].chat
        wait = ready_at(chat) - now
        if wait > LONGEST_SLEEP:
            seat.due_at = now + wait - LONGEST_SLEEP / 2
            continue
        if wait > 0:
            return wait
        if seat.sending:
            _schedule_resend(seat, now + ends_in)
        if seat.resend_at and seat.resend_at <= now:
            change = Show.NEW_MESSAGE if seat.resend_as_new else Show.PICTURE
            Outbox(session, seat, now).show(change)
            seat.resend_at, seat.resend_as_new = None, False
        item = _next_item(session, seat, now)
        if item:
            if is_shared(session):
                seat.sending = True
            return Dispatch(
                chat_id,
                seat.topic_id,
                item,
                seat.revision,
                seat.failures,
                chat.paced_until,
                others_due=len(seats) > 1,
            )
        seat.due_at, seat.sending = seat.resend_at, False
    return None


def record_outcome(
    session: Session, dispatch: Dispatch, outcome: Outcome, paced_until: float, now: float
) -> bool:
    """Returns whether the chat has more that is due."""
    chat_id, topic_id = dispatch.chat_id, dispatch.topic_id
    lock_chat(session, chat_id)
    if paced_until != dispatch.paced_until:
        queries.set_pace(session, chat_id, paced_until)
    was_edited = dispatch.is_board and outcome == Sent()
    if was_edited and queries.clear_if_current(session, chat_id, topic_id, dispatch.revision):
        return dispatch.others_due
    seat = chats.find_seat(session, chat_id, topic_id)
    if not seat:
        return False
    seat.sending = False
    match outcome:
        case Sent() | Skipped():
            outbox = Outbox(session, seat, now)
            _clear_item(outbox, dispatch, outcome if isinstance(outcome, Sent) else Sent())
            more = outbox.is_board_behind or queries.first_message(session, seat)
            seat.failures, seat.due_at = 0, now if more else seat.resend_at
        case BoardLost():
            seat.message_revision = seat.revision
        case Paused(seconds):
            seat.chat.paused_until = now + seconds
        case Failed(retry_in, ends_in):
            seat.failures, seat.due_at = seat.failures + 1, now + retry_in
            if ends_in and dispatch.is_board:
                _schedule_resend(seat, now + ends_in)
        case Unreachable() if seat.revision > dispatch.revision:
            seat.failures, seat.due_at = 0, now  # someone has acted there since
        case Unreachable(blocked):
            queries.delete_messages(session, chat_id, QueuedMessage.topic_id == topic_id)
            seat.failures, seat.due_at, seat.resend_at, seat.changed_at = 0, None, None, None
            seat.resend_as_new = False
            if blocked:
                jobs.delete_timed_jobs(session, chat_id)
    if seat.chat.forgotten and not seat.due_at:
        session.flush()
        chats.finish_forgetting(session, seat.chat)
    return dispatch.others_due or (seat.due_at is not None and seat.due_at <= now)


def _next_item(session: Session, seat: Seat, now: float) -> BoardItem | MessageItem | None:
    while (queued := queries.first_message(session, seat)) and (queued.expires_at or now) < now:
        session.delete(queued)
    delivered = seat.delivered_revision
    goes_first = queued and queued.after_revision <= delivered and not queued.priority
    if seat.game and seat.revision > delivered and not goes_first:
        view, changed_at = view_of(seat, seat.game), seat.changed_at or now
        return BoardItem(view, _change(seat), seat.message_id, seat.message_is_text, changed_at)
    if not queued:
        return None
    key = queued.post_key
    return MessageItem(
        queued.id,
        OutgoingMessage.from_json(queued.content) if queued.content else None,
        Outbox(session, seat, now).post_id(key) if key else queued.message_id,
        key,
        Priority(queued.priority),
        queued.rings,
    )


def _change(seat: Seat) -> Show:
    if seat.message_revision > seat.delivered_revision or not seat.message_id:
        return Show.NEW_MESSAGE
    if not seat.message_is_text and setting(seat.chat, "view") == "text":
        return Show.NEW_MESSAGE  # a photo can't be edited into a text
    return Show.PICTURE if seat.picture_revision > seat.delivered_revision else Show.WORDS


def _clear_item(outbox: Outbox, dispatch: Dispatch, sent: Sent) -> None:
    session, seat, item = outbox.session, outbox.seat, dispatch.item
    if isinstance(item, MessageItem):
        queries.delete_messages(session, seat.chat_id, QueuedMessage.id == item.id)
        if item.post_key and sent.message_id:
            post = Post(chat_id=seat.chat_id, key=item.post_key, topic_id=seat.topic_id)
            post.message_id = sent.message_id
            session.merge(post)
        return
    seat.delivered_revision = max(seat.delivered_revision, dispatch.revision)
    seat.changed_at = outbox.now if seat.revision > dispatch.revision else None
    if sent.message_id:
        if seat.message_id and seat.message_id != sent.message_id:
            outbox.remove(seat.message_id)
        seat.message_id, seat.message_is_text = sent.message_id, sent.as_text


def _schedule_resend(seat: Seat, ended_at: float) -> None:
    """A board that lands late would cover a newer one, so send the newest again after it."""
    if seat.revision > seat.delivered_revision:
        seat.resend_at = ended_at
        seat.resend_as_new |= _change(seat) is Show.NEW_MESSAGE
