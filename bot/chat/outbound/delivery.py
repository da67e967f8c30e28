"""Sending each chat what it is owed, one request at a time, until nothing is."""

import asyncio
import logging
import time

import httpx
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    RetryAfter,
    TelegramError,
    TimedOut,
)

from bot.chat.client import MAX_SENDS, Client, says, seconds_to_wait
from bot.chat.metrics import Metrics
from bot.chat.outbound.pacing import Pacer
from bot.chat.outbound.sender import Sender, was_overtaken
from bot.chat.tasks import ChatWorkers, backoff, log_crash
from bot.chat.timing import Timing
from bot.play import membership, owed
from bot.play.owed import Failed, Outcome, OwedBoard, Parcel, Paused, Sent, Unreachable
from bot.storage import outbox
from bot.storage.database import Database, DatabaseFault
from bot.storage.locks import Job

log = logging.getLogger(__name__)

CHATS_AT_ONCE = 2000
MAX_ATTEMPTS = 14
"""With the usual back-off, that is about 25 minutes."""
_RETIRE_ATTEMPTS = 3
_PASSED_OVER = Sent()
"""What can never be sent counts as sent, so that it blocks nothing behind it."""
_CLOSED_DOORS = ("topic_closed", "topic_deleted", "thread not found", "chat not found", "rights")


class Delivery:
    def __init__(
        self, database: Database, client: Client, pacer: Pacer, timing: Timing, metrics: Metrics
    ) -> None:
        self.chats = ChatWorkers(
            database, Job.DELIVER, self._deliver, self._is_due, outbox.shelve_seats, CHATS_AT_ONCE
        )
        self._database, self._client, self._pacer = database, client, pacer
        self._timing, self._metrics = timing, metrics
        self._connections = asyncio.Semaphore(MAX_SENDS)

    async def _is_due(self, chat_id: int) -> bool:
        return await self._database.run(outbox.is_due, chat_id, time.time())

    async def _deliver(self, chat_id: int) -> bool:
        parcel = await self._database.run(
            owed.next_parcel, chat_id, time.time(), self._timing.request_ends, self._pacer.ready_at
        )
        if parcel is None:
            return False
        if not isinstance(parcel, Parcel):
            # Moves made during the wait are merged, as the table is read again after it.
            await asyncio.sleep(parcel)
            return True
        paced_until = parcel.paced_until
        async with self._connections:
            if not _is_retirement(parcel):
                await self._pacer.take_turn()
                paced_until = self._pacer.spend(chat_id, paced_until, time.time())
            try:
                outcome = await self._send(parcel)
            except ChatMigrated as moved:
                await self._follow(chat_id, moved.new_chat_id)
                outcome = Unreachable()
        if isinstance(outcome, Paused):
            paced_until = parcel.paced_until
        return await self._settle(parcel, outcome, paced_until)

    async def _send(self, parcel: Parcel) -> Outcome:
        try:
            sent = await Sender(self._client, parcel).send()
        except ChatMigrated:
            raise
        except TelegramError as error:
            self._metrics.count_error(error)
            return self._outcome_of(error, parcel)
        except Exception as error:
            log_crash("Delivery", error)
            return _PASSED_OVER
        if isinstance(parcel.item, OwedBoard) and isinstance(sent, Sent):
            self._metrics.tap_to_picture.observe(time.time() - parcel.item.since)
        return sent

    def _outcome_of(self, error: TelegramError, parcel: Parcel) -> Outcome:
        if isinstance(error, RetryAfter):
            return Paused(max(seconds_to_wait(error), self._timing.first_retry))
        is_closed = isinstance(error, BadRequest) and says(error, *_CLOSED_DOORS)
        if is_closed or isinstance(error, Forbidden):
            log.info("Chat %d can't be written to: %s", parcel.chat_id, error)
            # A chat that takes no new message may still let its board be edited.
            is_reply = not isinstance(parcel.item, OwedBoard)
            return _PASSED_OVER if is_closed and is_reply else Unreachable()
        if isinstance(error, BadRequest) and not was_overtaken(error):
            log.error("Telegram refused a message to chat %d: %s", parcel.chat_id, error)
            return _PASSED_OVER
        if _is_retirement(parcel) and parcel.failures + 1 >= _RETIRE_ATTEMPTS:
            return _PASSED_OVER
        if parcel.failures + 1 >= MAX_ATTEMPTS:
            log.error("Gave up on chat %d until its next update: %s", parcel.chat_id, error)
            return Unreachable()
        log.warning("Sending to chat %d failed, and will be retried: %s", parcel.chat_id, error)
        timing = self._timing
        retry_in = backoff(parcel.failures, timing.first_retry, timing.longest_retry)
        return Failed(retry_in, timing.request_ends if _may_land_late(error) else None)

    async def _follow(self, old_id: int, new_id: int) -> None:
        await self._database.run(membership.follow_supergroup, old_id, new_id, time.time())
        self.chats.wake(new_id)

    async def _settle(self, parcel: Parcel, outcome: Outcome, paced_until: float) -> bool:
        """Waits for the database: starting over would send the same message again and again."""
        while True:
            try:
                return await self._database.run(
                    owed.settle, parcel, outcome, paced_until, time.time()
                )
            except DatabaseFault as fault:
                log.warning("A delivery can't be recorded yet: %s", fault)
                await asyncio.sleep(self._timing.sweep)


def _may_land_late(error: TelegramError) -> bool:
    """No answer came, or a gateway gave up waiting for one."""
    no_answer = isinstance(error.__cause__, httpx.TransportError)
    never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
    return (no_answer or isinstance(error, TimedOut) or "504" in error.message) and not never_sent


def _is_retirement(parcel: Parcel) -> bool:
    """Deleting a message costs nothing of a chat's allowance."""
    return not isinstance(parcel.item, OwedBoard) and parcel.item.content is None
