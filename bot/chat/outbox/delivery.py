"""Sending each chat what waits for it, one request at a time, until nothing does."""

import asyncio
import logging
import time
from dataclasses import replace

from telegram.error import ChatMigrated, TelegramError

from bot.chat.client import Client
from bot.chat.metrics import Metrics
from bot.chat.outbox import progress, queries
from bot.chat.outbox.failures import outcome_of
from bot.chat.outbox.items import BoardItem, Dispatch, Outcome, Paused, Sent, Skipped, Unreachable
from bot.chat.outbox.overall_pace import OverallPace
from bot.chat.outbox.pacing import ChatPace, Pacer
from bot.chat.outbox.seat import follow_supergroup
from bot.chat.outbox.sender import Sender
from bot.chat.tasks import BackgroundLoop, ChatWorkers, log_crash
from bot.chat.timing import Timing
from bot.storage.database import Database, DatabaseFault
from bot.storage.locks import Work
from bot.storage.models import Chat

log = logging.getLogger(__name__)

CHATS_AT_ONCE = 2000


class Delivery:
    def __init__(
        self,
        database: Database,
        client: Client,
        pacer: Pacer,
        overall: OverallPace,
        timing: Timing,
        metrics: Metrics,
    ) -> None:
        self.chats = ChatWorkers(
            database,
            Work.DELIVER,
            self._deliver,
            self._is_due,
            queries.suspend_seats,
            CHATS_AT_ONCE,
        )
        self.held = BackgroundLoop(self._release_held_message, overall.wait_for_spare_time)
        self._database, self._client, self._pacer, self._overall = database, client, pacer, overall
        self._timing, self._metrics = timing, metrics

    def seconds_to_board(self, chat: Chat, now: float) -> float:
        """Until the chat's next message can go."""
        own_wait = self._pacer.ready_at(chat.id, ChatPace.of(chat, now), now) - now
        return max(0.0, own_wait) + self._overall.seconds_to_turn(chat.id)

    async def open(self) -> None:
        self._pacer.learnt_paces = await self._database.read(queries.learnt_paces)
        if not self._database.is_shared:
            await self._database.run(progress.take_over, time.time(), self._timing.request_ends)

    async def sweep(self) -> None:
        now, read = time.time(), self._database.read
        if self._database.is_shared:
            self._overall.replicas = await self._database.count_replicas()
            self._pacer.learnt_paces |= await read(queries.learnt_paces)
        self.chats.adopt(await read(queries.due_chats, now, CHATS_AT_ONCE))
        if await read(queries.first_held_message, now):
            self.held.start()

    async def _release_held_message(self) -> bool:
        return await self._database.run(progress.release_held_message, time.time())

    async def _is_due(self, chat_id: int) -> bool:
        return await self._database.run(queries.is_due, chat_id, time.time())

    async def _deliver(self, chat_id: int) -> bool:
        # The table is read only once it can go, so moves made during any wait are merged.
        async with self._overall.turn(chat_id):
            dispatch = await self._database.run(
                progress.next_dispatch, chat_id, self._timing, self._pacer, self._overall
            )
            if isinstance(dispatch, Dispatch):
                began = time.time()
                outcome = await self._send(dispatch)
            if not isinstance(dispatch, Dispatch) or dispatch.is_removal:
                self._overall.give_turn_back()
        if isinstance(dispatch, Dispatch):
            return await self._record(dispatch, outcome, await self._pace(dispatch, outcome, began))
        if dispatch:
            await asyncio.sleep(dispatch)
        return bool(dispatch)

    async def _send(self, dispatch: Dispatch) -> Outcome:
        try:
            sent = await Sender(self._client, dispatch).send()
        except ChatMigrated as moved:
            ids = dispatch.chat_id, moved.new_chat_id
            await self._database.run(follow_supergroup, *ids, time.time())
            return Unreachable()
        except TelegramError as error:
            self._metrics.count_error(error)
            return outcome_of(error, dispatch, self._timing)
        except Exception as error:
            log_crash("Delivery", error)
            return Skipped()
        if isinstance(dispatch.item, BoardItem) and isinstance(sent, Sent):
            self._metrics.tap_to_picture.observe(max(0, time.time() - dispatch.item.changed_at))
        return sent

    async def _pace(self, dispatch: Dispatch, outcome: Outcome, began: float) -> ChatPace:
        chat_id, now = dispatch.chat_id, time.time()
        if isinstance(outcome, Paused):
            pace = dispatch.pace.at(now)
            self._overall.note_refused(chat_id)
            if learnt := self._pacer.learn(chat_id, pace, now, outcome.seconds):
                log.info("Telegram allows a %s chat a message every %.1f s", *learnt[:2])
                await self._database.run(queries.store_learnt_pace, learnt)
            return replace(pace, paused_until=now + outcome.seconds)
        if dispatch.is_removal:
            return dispatch.pace  # deleting costs nothing of a chat's allowance
        self._overall.note_accepted()
        return self._pacer.after_sending(chat_id, dispatch.pace.at(began), began)

    async def _record(self, dispatch: Dispatch, outcome: Outcome, pace: ChatPace) -> bool:
        """Waits for the database: starting over would send the same message again and again."""
        while True:
            try:
                return await self._database.run(
                    progress.record_outcome, dispatch, outcome, pace, self._timing
                )
            except DatabaseFault as fault:
                log.warning("A delivery can't be recorded yet: %s", fault)
                await asyncio.sleep(self._timing.sweep)
