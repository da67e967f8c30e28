"""What a chat is owed: taking out the next thing to send, and recording how the sending went."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy.orm import Session

from bot.play.preferences import setting
from bot.play.sitting import Show, Sitting
from bot.play.view import View, view_of
from bot.storage import chats, outbox
from bot.storage.locks import is_shared, lock_chat
from bot.storage.models import Challenge, Chat, Seat

LONGEST_NAP = 5.0
"""A chat that must wait longer is put off, so that it holds no task and no lock meanwhile."""


@dataclass(frozen=True, slots=True)
class OwedBoard:
    view: View
    revision: int
    change: Show
    message_id: int | None
    message_is_text: bool
    since: float


@dataclass(frozen=True, slots=True)
class OwedReply:
    id: int
    content: dict[str, Any] | None
    message_id: int | None
    challenge_token: str | None


@dataclass(frozen=True, slots=True)
class Parcel:
    chat_id: int
    topic_id: int
    item: OwedBoard | OwedReply
    revision: int
    failures: int
    paced_until: float
    others_due: bool


@dataclass(frozen=True, slots=True)
class Sent:
    """`message_id` is set if a new message was made."""

    message_id: int | None = None
    as_text: bool = False


@dataclass(frozen=True, slots=True)
class BoardLost:
    """Its message can't be edited. That is stored first, as the new one may land late too."""


@dataclass(frozen=True, slots=True)
class Paused:
    seconds: float


@dataclass(frozen=True, slots=True)
class Failed:
    retry_in: float
    ends_in: float | None = None
    """Set if the request may yet take effect: the time after which it no longer can."""


@dataclass(frozen=True, slots=True)
class Unreachable:
    """Nothing can be sent here for now. The board stays owed until someone there acts again."""


Outcome = Sent | BoardLost | Paused | Failed | Unreachable


def take_over(session: Session, now: float, ends_in: float) -> None:
    """At the start of a lone process: whatever is still owed may have been on its way."""
    for seat in outbox.unfinished_seats(session):
        _doubt(seat, now + ends_in)


def next_parcel(
    session: Session, chat_id: int, now: float, ends_in: float, ready_at: Callable[[Chat], float]
) -> Parcel | float | None:
    """What to send now; or the seconds that the chat must wait; or None if nothing is due."""
    while seats := outbox.due_seats(session, chat_id, now):
        seat, chat = seats[0], seats[0].chat
        wait = ready_at(chat) - now
        if wait > LONGEST_NAP:
            seat.due_at = now + wait - LONGEST_NAP / 2
            continue
        if wait > 0:
            return wait
        if seat.sending:
            _doubt(seat, now + ends_in)
        if seat.resend_at and seat.resend_at <= now:
            Sitting(session, seat, now).show(
                Show.NEW_MESSAGE if seat.resend_as_new else Show.PICTURE
            )
            seat.resend_at, seat.resend_as_new = None, False
        item = _next_item(session, seat, now)
        if item:
            if is_shared(session):
                seat.sending = True
            return Parcel(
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


def settle(
    session: Session, parcel: Parcel, outcome: Outcome, paced_until: float, now: float
) -> bool:
    """Record the outcome, and return whether the chat has more that is due."""
    lock_chat(session, parcel.chat_id)
    if paced_until != parcel.paced_until:
        outbox.set_pace(session, parcel.chat_id, paced_until)
    was_edited = isinstance(parcel.item, OwedBoard) and outcome == Sent()
    if was_edited and outbox.clear_if_current(
        session, parcel.chat_id, parcel.topic_id, parcel.revision
    ):
        return parcel.others_due
    seat = chats.find_seat(session, parcel.chat_id, parcel.topic_id)
    if not seat:
        return False
    seat.sending = False
    match outcome:
        case Sent():
            _record_sent(Sitting(session, seat, now), parcel.item, outcome)
            more = seat.revision > seat.delivered_revision or outbox.first_reply(session, seat)
            seat.failures, seat.due_at = 0, now if more else seat.resend_at
        case BoardLost():
            seat.message_revision = seat.revision
        case Paused(seconds):
            seat.chat.paused_until = now + seconds
        case Failed(retry_in, ends_in):
            seat.failures, seat.due_at = seat.failures + 1, now + retry_in
            if ends_in and isinstance(parcel.item, OwedBoard):
                _doubt(seat, now + ends_in)
        case Unreachable() if seat.revision > parcel.revision:
            seat.failures, seat.due_at = 0, now  # someone has acted there since
        case Unreachable():
            outbox.delete_replies(session, seat)
            seat.failures, seat.due_at, seat.resend_at, seat.owed_since = 0, None, None, None
            seat.resend_as_new = False
    if seat.chat.forgotten and not seat.due_at:
        session.flush()
        chats.finish_forgetting(session, seat.chat)
    return parcel.others_due or (seat.due_at is not None and seat.due_at <= now)


def _next_item(session: Session, seat: Seat, now: float) -> OwedBoard | OwedReply | None:
    reply, delivered = outbox.first_reply(session, seat), seat.delivered_revision
    if (
        seat.game
        and seat.revision > delivered
        and not (reply and reply.after_revision <= delivered)
    ):
        view, since = view_of(seat, seat.game), seat.owed_since or now
        return OwedBoard(
            view, seat.revision, _change(seat), seat.message_id, seat.message_is_text, since
        )
    if not reply:
        return None
    return OwedReply(reply.id, reply.content, reply.message_id, reply.challenge_token)


def _change(seat: Seat) -> Show:
    if seat.message_revision > seat.delivered_revision or not seat.message_id:
        return Show.NEW_MESSAGE
    if not seat.message_is_text and setting(seat.chat, "view") == "text":
        return Show.NEW_MESSAGE  # a photo can't be edited into a text
    return Show.PICTURE if seat.picture_revision > seat.delivered_revision else Show.WORDS


def _record_sent(sitting: Sitting, item: OwedBoard | OwedReply, sent: Sent) -> None:
    seat = sitting.seat
    if isinstance(item, OwedReply):
        outbox.delete_reply(sitting.session, item.id)
        token = item.challenge_token
        if token and sent.message_id and (challenge := sitting.session.get(Challenge, token)):
            _replace_message(sitting, challenge, sent.message_id)
        return
    seat.delivered_revision = max(seat.delivered_revision, item.revision)
    seat.owed_since = sitting.now if seat.revision > item.revision else None
    if sent.message_id:
        _replace_message(sitting, seat, sent.message_id)
        seat.message_is_text = sent.as_text


def _replace_message(sitting: Sitting, shown: Seat | Challenge, message_id: int) -> None:
    if shown.message_id and shown.message_id != message_id:
        sitting.retire(shown.message_id)
    shown.message_id = message_id


def _doubt(seat: Seat, ended_at: float) -> None:
    """A board that lands late would cover a newer one, so send the newest again after it."""
    if seat.revision > seat.delivered_revision:
        seat.resend_at = ended_at
        seat.resend_as_new |= _change(seat) is Show.NEW_MESSAGE
