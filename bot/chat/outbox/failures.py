"""What each of Telegram's errors means for the item that met it."""

import logging

import httpx
from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError, TimedOut

from bot.chat.client import says, seconds_to_wait
from bot.chat.outbox.items import Dispatch, Failed, Outcome, Paused, Skipped, Unreachable
from bot.chat.request import ForeignAnswer
from bot.chat.tasks import backoff
from bot.chat.timing import Timing

log = logging.getLogger(__name__)

MAX_ATTEMPTS = 14
"""With the usual back-off, that is about 25 minutes."""
FEW_ATTEMPTS = 3
"""For a removal, and for what Telegram refuses with no known cause."""
_CLOSED = (
    "topic_closed",
    "topic_deleted",
    "thread not found",
    "chat not found",
    "rights",
    "chat_restricted",
    "_forbidden",
)


def was_overtaken(error: BadRequest) -> bool:
    """By an earlier edit that was given up on. Trying again will do."""
    return says(error, "canceled by new edit")


def outcome_of(error: TelegramError, dispatch: Dispatch, timing: Timing) -> Outcome:
    chat_id, attempts = dispatch.chat_id, dispatch.failures + 1
    if isinstance(error, RetryAfter):
        return Paused(max(seconds_to_wait(error), timing.first_retry))
    is_closed = isinstance(error, BadRequest) and says(error, *_CLOSED)
    if is_closed or isinstance(error, Forbidden):
        log.info("Chat %d can't be written to: %s", chat_id, error)
        # A chat that takes no new message may still let its board be edited.
        is_skipped = is_closed and not dispatch.is_board
        return Skipped() if is_skipped else Unreachable(blocked=not is_closed)
    if isinstance(error, BadRequest) and not was_overtaken(error) and attempts >= FEW_ATTEMPTS:
        log.error("Telegram refused a message to chat %d: %s", chat_id, error)
        return Skipped()
    if dispatch.is_removal and attempts >= FEW_ATTEMPTS:
        return Skipped()
    if attempts >= MAX_ATTEMPTS:
        log.error("Gave up on chat %d until its next update: %s", chat_id, error)
        return Unreachable()
    log.warning("Sending to chat %d failed, and will be retried: %s", chat_id, error)
    retry_in = backoff(dispatch.failures, timing.first_retry, timing.longest_retry)
    return Failed(retry_in, timing.request_ends if _may_land_late(error) else None)


def _may_land_late(error: TelegramError) -> bool:
    """No answer came, or a gateway gave up waiting for one."""
    if isinstance(error, ForeignAnswer):
        return error.status >= httpx.codes.INTERNAL_SERVER_ERROR
    no_answer = isinstance(error.__cause__, httpx.TransportError)
    never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
    gave_up = isinstance(error, TimedOut) or "gateway timeout" in error.message.lower()
    return (no_answer or gave_up) and not never_sent
