"""Updates in order within a chat, and chats side by side.

An update is confirmed once it is applied, or stored to wait for a lookup. So nothing slow ever
stands between Telegram and another chat's update.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from telegram import Update, User

from bot.chat.handlers.declare import Handler
from bot.chat.handlers.routes import is_for_another_bot, route
from bot.chat.inbound.flood import Admission, FloodGate
from bot.chat.inbound.transaction import (
    Result,
    Transactions,
    apologise,
    apply_news,
)
from bot.chat.incoming import BotRemoved, Command, Incoming, Supergroup, Tap, read_update
from bot.chat.jobs.lookups import LookupNeeded, LookupResults, Sources
from bot.chat.metrics import Metrics
from bot.chat.outbox.notices import Notices
from bot.chat.outbox.toasts import Toasts
from bot.chat.request import parse_update
from bot.chat.tasks import ChatWorkers, Tasks, log_crash
from bot.storage import updates
from bot.storage.database import DatabaseDamaged, DatabaseFault
from bot.storage.locks import Work

log = logging.getLogger(__name__)

_UNWELL_SECONDS = 35
"""Longer than the longest pause between two tries of an update."""
_WAITING_CHATS_AT_ONCE = 1000

_Read = Incoming | Supergroup | BotRemoved | None


class Intake:
    def __init__(
        self,
        me: User,
        transactions: Transactions,
        sources: Sources,
        gate: FloodGate | None,
        toasts: Toasts,
        notices: Notices,
        metrics: Metrics,
    ) -> None:
        self.tasks = Tasks()
        self.waiting = ChatWorkers(
            sources.database,
            Work.APPLY_UPDATES,
            self._apply_waiting,
            self._has_waiting,
            updates.drop_first_waiting,
            _WAITING_CHATS_AT_ONCE,
        )
        self._me, self._transactions, self._gate = me, transactions, gate
        self._sources, self._database = sources, sources.database
        self._toasts, self._notices, self._metrics = toasts, notices, metrics
        self._last_in_chat: dict[int, asyncio.Task[bool]] = {}
        self._unwell_until = 0.0

    @property
    def is_storing(self) -> bool:
        return time.monotonic() >= self._unwell_until

    def submit(self, update: Update) -> asyncio.Task[bool]:
        """The task's result is whether to confirm the update. If not, it must come again."""
        read = self._read(update)
        chat_ids = _chats_of(read)
        earlier = [self._last_in_chat[id_] for id_ in chat_ids if id_ in self._last_in_chat]
        task = self.tasks.start(self._take(update, read, earlier))
        self._last_in_chat.update(dict.fromkeys(chat_ids, task))

        def leave(_: object) -> None:
            for chat_id in chat_ids:
                if self._last_in_chat.get(chat_id) is task:
                    del self._last_in_chat[chat_id]

        task.add_done_callback(leave)
        return task

    async def sweep(self) -> None:
        self.waiting.adopt(await self._database.read(updates.waiting_chats, _WAITING_CHATS_AT_ONCE))

    def _read(self, update: Update) -> _Read:
        try:
            read = read_update(update, self._me)
        except Exception as error:
            log_crash("Reading an update", error)
            return None
        if isinstance(read, Incoming) and isinstance(read.content, Command):
            return None if is_for_another_bot(read.content, read.chat_id) else read
        return read

    async def _take(self, update: Update, read: _Read, earlier: list[asyncio.Task[bool]]) -> bool:
        for task in earlier:
            if not await task:
                return False  # or it would overtake the one that has to come again
        outcome = "applied" if read else "ignored"
        try:
            if isinstance(read, Incoming):
                outcome = await self._admit(update, read)
            elif read:
                await self._database.run(apply_news, update, read)
        except DatabaseFault as fault:
            log.error("An update can't be stored, and will come again: %s", fault)
            self._unwell_until = time.monotonic() + _UNWELL_SECONDS
            outcome = "deferred"
        except Exception as error:
            log_crash("The intake", error)
            outcome = "crashed"
        if outcome in ("applied", "waiting"):
            self._unwell_until = 0.0
        if outcome != "waiting":  # it is counted when its turn has come
            self._metrics.updates.labels(outcome).inc()
        return outcome != "deferred"

    async def _admit(self, update: Update, incoming: Incoming) -> str:
        gate, sender = self._gate, (incoming.chat_id, incoming.player.id)
        admission = gate.admit(sender, time.monotonic(), incoming.date) if gate else Admission.ALLOW
        if admission is Admission.DROP:
            if isinstance(incoming.content, Tap):
                self._toasts.show(incoming.content.id, None, optional=True)
            return "flooded"
        result = None
        try:
            if admission is Admission.WARN:
                result = await self._warn(incoming)
            else:
                result = await self._apply_or_store(update, incoming)
        finally:
            if gate and (not result or result.outcome == "repeated" or result.was_late):
                gate.take_back(sender, admission)
        self._answer(incoming, result)
        return result.outcome

    async def _warn(self, incoming: Incoming) -> Result:
        with suppress(LookupNeeded):
            lookups = LookupResults(self._sources)
            return await self._database.run(self._transactions.warn, incoming, lookups)
        return Result("flooded")

    async def _apply_or_store(self, update: Update, incoming: Incoming) -> Result:
        lookups, run = LookupResults(self._sources), self._database.run

        async def apply(handler: Handler) -> Result:
            return await run(self._transactions.apply_new, update, incoming, handler, lookups)

        # Damage that keeps this one chat from even an apology must not stall the others.
        with suppress(LookupNeeded, DatabaseDamaged):
            return await _apply_or_apologise(apply, incoming)
        return await run(self._transactions.store_new, update, incoming)

    async def _has_waiting(self, chat_id: int) -> bool:
        return await self._database.run(updates.has_waiting, chat_id)

    async def _apply_waiting(self, chat_id: int) -> bool:
        waiting = await self._database.run(updates.first_waiting, chat_id)
        if not waiting:
            return False
        update = parse_update(waiting.update)
        read = self._read(update)
        if isinstance(read, Incoming):
            result = await self._fetch_and_apply(waiting.id, read)
            self._metrics.updates.labels(result.outcome).inc()
            self._answer(read, result)
        elif read:
            await self._database.run(apply_news, update, read, waiting.id)
        else:
            await self._database.run(updates.take_waiting, waiting.id, chat_id)
        return True

    async def _fetch_and_apply(self, waiting_id: int, incoming: Incoming) -> Result:
        lookups, transaction = LookupResults(self._sources), self._transactions.apply_waiting

        async def apply(handler: Handler) -> Result:
            while True:
                try:
                    return await self._database.run(
                        transaction, waiting_id, incoming, handler, lookups
                    )
                except LookupNeeded as needed:
                    lookup = needed.lookup
                await lookups.fetch(lookup)

        return await _apply_or_apologise(apply, incoming)

    def _answer(self, incoming: Incoming, result: Result) -> None:
        if isinstance(incoming.content, Tap):
            if result.outcome != "waiting":
                self._toasts.show(incoming.content.id, result.toast)
        elif result.outcome == "refused" and result.toast:
            topics = incoming.topic_id, incoming.direct_topic_id
            self._notices.send(incoming.chat_id, *topics, result.toast)


async def _apply_or_apologise(
    apply: Callable[[Handler], Awaitable[Result]], incoming: Incoming
) -> Result:
    try:
        return await apply(route)
    except DatabaseDamaged:
        pass  # the database has logged it, and trying again would fail again
    except (DatabaseFault, LookupNeeded):
        raise
    except Exception as error:
        log_crash(f"Update {incoming.key.update_id}", error)
    return replace(await apply(apologise), outcome="crashed")


def _chats_of(read: _Read) -> tuple[int, ...]:
    if isinstance(read, Supergroup):
        return read.chat_id, read.new_id
    return (read.chat_id,) if read else ()
