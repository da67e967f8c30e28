"""Delivery's two transactions: taking out the next thing to send, and recording how it went."""

import time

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
    Sent,
    Skipped,
    Unreachable,
)
from bot.chat.outbox.message import OutgoingMessage, Priority
from bot.chat.outbox.overall_pace import OverallPace
from bot.chat.outbox.pacing import ChatPace, Pacer, was_set_back
from bot.chat.outbox.seat import Outbox, Show
from bot.chat.preferences import setting
from bot.chat.timing import Timing
from bot.storage import chats, jobs
from bot.storage.locks import is_shared, lock_chat
from bot.storage.models import Post, QueuedMessage, Seat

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
            Outbox(session, seat, now).make_due(Priority.BACKGROUND)
    return bool(found)


def next_dispatch(
    session: Session, chat_id: int, timing: Timing, pacer: Pacer, overall: OverallPace
) -> Dispatch | float | None:
    """What to send now; or the seconds that the chat must wait; or None if nothing is due."""
    taken_at, now = time.monotonic(), time.time()
    while seats := queries.due_seats(session, chat_id, now):
        seat, has_message = seats[0]
        pace = ChatPace.of(seat.chat, now)
        if was_set_back(seat.chat.paced_at, now):
            queries.set_pace(session, chat_id, pace)
        wait = pacer.ready_at(chat_id, pace, now) - now
        if wait > LONGEST_SLEEP:
            seat.due_at = now + min(wait, queries.HORIZON) - LONGEST_SLEEP / 2
            continue
        if wait > 0:
            return wait
        if seat.sending:
            _schedule_resend(seat, now + timing.request_ends)
        if seat.resend_at and abs(seat.resend_at - now) > queries.HORIZON:
            seat.resend_at = now + timing.request_ends  # the clock may have jumped
        if seat.resend_at and seat.resend_at <= now:
            change = Show.NEW_MESSAGE if seat.resend_as_new else Show.PICTURE
            Outbox(session, seat, now).show(change)
            seat.resend_at, seat.resend_as_new = None, False
        if found := _next_item(session, seat, now, overall, has_message=has_message):
            seat.sending = is_shared(session)
            return Dispatch(
                chat_id,
                seat.topic_id,
                *found,
                seat.revision,
                seat.failures,
                pace,
                others_due=len(seats) > 1,
                taken_at=taken_at,
            )
        seat.due_at, seat.sending = seat.resend_at, False
    return None


def record_outcome(
    session: Session, dispatch: Dispatch, outcome: Outcome, pace: ChatPace, timing: Timing
) -> bool:
    """Returns whether the chat has more that is due."""
    chat_id, topic_id, now = dispatch.chat_id, dispatch.topic_id, time.time()
    lock_chat(session, chat_id)
    if pace != dispatch.pace:
        queries.set_pace(session, chat_id, pace)
    # A replica that was frozen may have sent its board over a newer one of another replica's.
    was_frozen = is_shared(session) and time.monotonic() - dispatch.taken_at > timing.takeover
    was_edited = dispatch.is_board and outcome == Sent() and not was_frozen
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
        case Failed(retry_in, ends_in):
            seat.failures, seat.due_at = seat.failures + 1, now + retry_in
            if ends_in and dispatch.is_board:
                _schedule_resend(seat, now + ends_in)
        case Unreachable() if seat.revision > dispatch.revision:
            seat.failures, seat.due_at = 0, now  # someone has acted there since
        case Unreachable(blocked):
            # A change to an old message may take a name out, so it waits for the next update.
            lost = QueuedMessage.topic_id == topic_id, *([] if blocked else [queries.IS_PLAIN])
            queries.delete_messages(session, chat_id, *lost)
            seat.failures, seat.due_at, seat.resend_at, seat.changed_at = 0, None, None, None
            seat.resend_as_new = False
            if blocked:
                jobs.delete_timed_jobs(session, chat_id)
    if was_frozen and isinstance(dispatch.item, BoardItem):
        Outbox(session, seat, now).show(max(dispatch.item.change, Show.PICTURE))
        _schedule_resend(seat, now + timing.request_ends)
    if seat.chat.forgotten and not seat.due_at:
        session.flush()
        chats.finish_forgetting(session, seat.chat)
    return dispatch.others_due or (seat.due_at is not None and seat.due_at <= now)


def _next_item(
    session: Session, seat: Seat, now: float, overall: OverallPace, *, has_message: bool
) -> tuple[int | None, BoardItem | MessageItem] | None:
    """With the thread that it goes to."""
    while True:
        queued = queries.first_message(session, seat) if has_message else None
        delivered = seat.delivered_revision
        is_answer = queued and queued.priority == Priority.ANSWER
        goes_first = queued and is_answer and queued.after_revision <= delivered
        if seat.game and seat.revision > delivered and not goes_first:
            view, since = view_of(seat, seat.game), seat.changed_at or now
            board = BoardItem(view, _change(seat), seat.message_id, seat.message_is_text, since)
            return seat.thread_id, board
        if not queued:
            return None
        item = _message_item(Outbox(session, seat, now), queued)
        if (queued.expires_at or now) < now and not item.message_id:
            session.delete(queued)
        elif is_answer or overall.take_background_turn():
            return queued.thread_id, item
        else:
            queued.held_until = now


def _message_item(outbox: Outbox, queued: QueuedMessage) -> MessageItem:
    message = OutgoingMessage.from_json(queued.content) if queued.content else None
    message_id = outbox.post_id(queued.post_key) if queued.post_key else queued.message_id
    return MessageItem(queued.id, message, message_id, queued.post_key, queued.rings)


def _change(seat: Seat) -> Show:
    if seat.message_revision > seat.delivered_revision or not seat.message_id:
        return Show.NEW_MESSAGE
    wants_text = setting(seat.chat, "view") == "text"
    if wants_text and not seat.message_is_text:
        return Show.NEW_MESSAGE  # a photo can't be edited into a text
    if seat.picture_revision <= seat.delivered_revision:
        return Show.WORDS
    # Only a group can forbid photos, so elsewhere a text board stood in for one failed picture.
    is_stopgap = seat.message_is_text and not wants_text and not seat.chat.is_group
    return Show.NEW_MESSAGE if is_stopgap else Show.PICTURE


def _clear_item(outbox: Outbox, dispatch: Dispatch, sent: Sent) -> None:
    session, seat, item = outbox.session, outbox.seat, dispatch.item
    if isinstance(item, MessageItem):
        key = item.post_key
        was_closed = key and not queries.queued_post(session, seat.chat_id, key)
        queries.delete_messages(session, seat.chat_id, QueuedMessage.id == item.id)
        if was_closed and sent.message_id:  # while it was on its way
            outbox.remove(sent.message_id)
        elif item.post_key and sent.message_id:
            post = Post(chat_id=seat.chat_id, key=item.post_key, topic_id=seat.topic_id)
            post.message_id = sent.message_id
            session.merge(post)
        return
    seat.delivered_revision = max(seat.delivered_revision, dispatch.revision)
    seat.changed_at = outbox.now if seat.revision > dispatch.revision else None
    if sent.message_id:
        old = seat.message_id
        if (
            old
            and old != sent.message_id
            and not queries.is_change_queued(session, seat.chat_id, old)
        ):
            outbox.remove(old)
        seat.message_id, seat.message_is_text = sent.message_id, sent.as_text


def _schedule_resend(seat: Seat, ended_at: float) -> None:
    """A board that lands late would cover a newer one, so send the newest again after it."""
    if seat.revision > seat.delivered_revision:
        seat.resend_at = ended_at
        seat.resend_as_new |= _change(seat) is Show.NEW_MESSAGE
