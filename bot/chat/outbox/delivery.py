"""Sending each chat what waits for it, one request at a time, until nothing does."""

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
from bot.chat.outbox import progress, queries
from bot.chat.outbox.items import (
    BoardItem,
    Dispatch,
    Failed,
    Outcome,
    Paused,
    Sent,
    Skipped,
    Unreachable,
)
from bot.chat.outbox.pacing import Pacer
from bot.chat.outbox.seat import follow_supergroup
from bot.chat.outbox.sender import Sender, was_overtaken
from bot.chat.tasks import ChatWorkers, Trickle, backoff, log_crash
from bot.chat.timing import Timing
from bot.storage.database import Database, DatabaseFault
from bot.storage.locks import Work

log = logging.getLogger(__name__)

CHATS_AT_ONCE = 2000
MAX_ATTEMPTS = 14
"""With the usual back-off, that is about 25 minutes."""
_REMOVAL_ATTEMPTS = 3
_CLOSED = ("topic_closed", "topic_deleted", "thread not found", "chat not found", "rights")


class Delivery:
    def __init__(
        self, database: Database, client: Client, pacer: Pacer, timing: Timing, metrics: Metrics
    ) -> None:
        self.chats = ChatWorkers(
            database,
            Work.DELIVER,
            self._deliver,
            self._is_due,
            queries.suspend_seats,
            CHATS_AT_ONCE,
        )
        self.held = Trickle(self._release_held_message)
        self._database, self._client, self._pacer = database, client, pacer
        self._timing, self._metrics = timing, metrics
        self._connections = asyncio.Semaphore(MAX_SENDS)

    async def open(self) -> None:
        if not self._database.is_shared:
            await self._database.run(progress.take_over, time.time(), self._timing.request_ends)

    async def sweep(self) -> None:
        now, read = time.time(), self._database.read
        self._pacer.replicas = await self._database.count_replicas()
        self.chats.adopt(await read(queries.due_chats, now, CHATS_AT_ONCE))
        if await read(queries.first_held_message, now):
            self.held.start()

    async def _release_held_message(self) -> bool:
        return await self._database.run(progress.release_held_message, time.time())

    async def _is_due(self, chat_id: int) -> bool:
        return await self._database.run(queries.is_due, chat_id, time.time())

    async def _deliver(self, chat_id: int) -> bool:
        ends_in, ready_at = self._timing.request_ends, self._pacer.ready_at
        dispatch = await self._database.run(
            progress.next_dispatch, chat_id, time.time(), ends_in, ready_at
        )
        if dispatch is None:
            return False
        if not isinstance(dispatch, Dispatch):
            # Moves made during the wait are merged, as the table is read again after it.
            await asyncio.sleep(dispatch)
            return True
        paced_until = dispatch.paced_until
        async with self._connections:
            if not dispatch.is_removal:  # that costs nothing of a chat's allowance
                await self._pacer.take_turn()
                paced_until = self._pacer.spend(chat_id, paced_until, time.time())
            outcome = await self._send(dispatch)
        if isinstance(outcome, Paused):
            paced_until = dispatch.paced_until
        return await self._record(dispatch, outcome, paced_until)

    async def _send(self, dispatch: Dispatch) -> Outcome:
        try:
            sent = await Sender(self._client, dispatch).send()
        except ChatMigrated as moved:
            ids = dispatch.chat_id, moved.new_chat_id
            await self._database.run(follow_supergroup, *ids, time.time())
            return Unreachable()
        except TelegramError as error:
            self._metrics.count_error(error)
            return self._outcome_of(error, dispatch)
        except Exception as error:
            log_crash("Delivery", error)
            return Skipped()
        if isinstance(dispatch.item, BoardItem) and isinstance(sent, Sent):
            self._metrics.tap_to_picture.observe(time.time() - dispatch.item.changed_at)
        return sent

    def _outcome_of(self, error: TelegramError, dispatch: Dispatch) -> Outcome:
        chat_id, attempts, timing = dispatch.chat_id, dispatch.failures + 1, self._timing
        if isinstance(error, RetryAfter):
            return Paused(max(seconds_to_wait(error), timing.first_retry))
        is_closed = isinstance(error, BadRequest) and says(error, *_CLOSED)
        if is_closed or isinstance(error, Forbidden):
            log.info("Chat %d can't be written to: %s", chat_id, error)
            # A chat that takes no new message may still let its board be edited.
            is_skipped = is_closed and not dispatch.is_board
            return Skipped() if is_skipped else Unreachable(blocked=not is_closed)
        if isinstance(error, BadRequest) and not was_overtaken(error):
            log.error("Telegram refused a message to chat %d: %s", chat_id, error)
            return Skipped()
        if dispatch.is_removal and attempts >= _REMOVAL_ATTEMPTS:
            return Skipped()
        if attempts >= MAX_ATTEMPTS:
            log.error("Gave up on chat %d until its next update: %s", chat_id, error)
            return Unreachable()
        log.warning("Sending to chat %d failed, and will be retried: %s", chat_id, error)
        retry_in = backoff(dispatch.failures, timing.first_retry, timing.longest_retry)
        return Failed(retry_in, timing.request_ends if _may_land_late(error) else None)

    async def _record(self, dispatch: Dispatch, outcome: Outcome, paced_until: float) -> bool:
        """Waits for the database: starting over would send the same message again and again."""
        while True:
            try:
                return await self._database.run(
                    progress.record_outcome, dispatch, outcome, paced_until, time.time()
                )
            except DatabaseFault as fault:
                log.warning("A delivery can't be recorded yet: %s", fault)
                await asyncio.sleep(self._timing.sweep)


def _may_land_late(error: TelegramError) -> bool:
    """No answer came, or a gateway gave up waiting for one."""
    no_answer = isinstance(error.__cause__, httpx.TransportError)
    never_sent = isinstance(error.__cause__, httpx.ConnectError | httpx.ConnectTimeout)
    return (no_answer or isinstance(error, TimedOut) or "504" in error.message) and not never_sent
