"""Updates in order within a chat, and chats side by side."""

import asyncio
import logging
import time
from typing import Any

from telegram import Update, User

from bot.chat.handlers.declare import Handler
from bot.chat.handlers.routes import is_for_another_bot, route
from bot.chat.inbound.flood import Admission, FloodGate
from bot.chat.inbound.transaction import Applied, apologise, apply_update, ask_to_slow_down
from bot.chat.incoming import Command, Incoming, Supergroup, Tap, read_update
from bot.chat.jobs.lookups import Lookup, LookupNeeded, Sources
from bot.chat.metrics import Metrics
from bot.chat.outbox.pacing import Pacer
from bot.chat.outbox.seat import follow_supergroup
from bot.chat.outbox.toasts import Toasts
from bot.chat.tasks import Tasks, log_crash
from bot.chat.timing import Timing
from bot.storage.database import Database, DatabaseFault

log = logging.getLogger(__name__)

_UNWELL_SECONDS = 35
"""Longer than the longest pause between two tries of an update."""


class Intake:
    def __init__(
        self,
        me: User,
        database: Database,
        sources: Sources,
        pacer: Pacer,
        gate: FloodGate | None,
        toasts: Toasts,
        timing: Timing,
        metrics: Metrics,
    ) -> None:
        self.tasks, self.crowded = Tasks(), asyncio.Event()
        """Set while other chats' updates can't be received until those in hand are done."""
        self._me, self._database, self._sources, self._pacer = me, database, sources, pacer
        self._gate, self._toasts, self._timing, self._metrics = gate, toasts, timing, metrics
        self._last_in_chat: dict[int, asyncio.Task[bool]] = {}
        self._unwell_until = 0.0

    @property
    def is_storing(self) -> bool:
        return time.monotonic() >= self._unwell_until

    def submit(self, raw: Update) -> asyncio.Task[bool]:
        """The task's result is whether to confirm the update. If not, it must come again."""
        update = self._read(raw)
        chat_ids = _chats_of(update)
        earlier = [self._last_in_chat[id_] for id_ in chat_ids if id_ in self._last_in_chat]
        task = self.tasks.start(self._take(update, earlier))
        self._last_in_chat.update(dict.fromkeys(chat_ids, task))

        def leave(_: object) -> None:
            for chat_id in chat_ids:
                if self._last_in_chat.get(chat_id) is task:
                    del self._last_in_chat[chat_id]

        task.add_done_callback(leave)
        return task

    def _read(self, raw: Update) -> Incoming | Supergroup | None:
        try:
            update = read_update(raw, self._me)
        except Exception as error:
            log_crash("Reading an update", error)
            return None
        if isinstance(update, Incoming) and isinstance(update.content, Command):
            return None if is_for_another_bot(update.content, update.chat_id) else update
        return update

    async def _take(
        self, update: Incoming | Supergroup | None, earlier: list[asyncio.Task[bool]]
    ) -> bool:
        arrived = time.monotonic()
        for task in earlier:
            if not await task:
                return False  # or it would overtake the one that has to come again
        try:
            outcome = await self._handle(update, arrived) if update else "ignored"
        except DatabaseFault as fault:
            log.error("An update can't be stored, and will come again: %s", fault)
            self._unwell_until = time.monotonic() + _UNWELL_SECONDS
            outcome = "deferred"
        except Exception as error:
            log_crash("The intake", error)
            outcome = "crashed"
        if outcome == "applied":
            self._unwell_until = 0.0
        self._metrics.updates.labels(outcome).inc()
        return outcome != "deferred"

    async def _handle(self, update: Incoming | Supergroup, arrived: float) -> str:
        if isinstance(update, Supergroup):
            ids = update.old_id, update.new_id
            await self._database.run(follow_supergroup, *ids, time.time())
            return "applied"
        admission = Admission.ALLOW
        if self._gate:
            admission = self._gate.admit(update.chat_id, time.monotonic(), update.date)
        applied, outcome = None, "flooded"
        try:
            if admission is Admission.WARN:
                applied = await self._apply(update, ask_to_slow_down, arrived)
            elif admission is Admission.ALLOW:
                applied, outcome = await self._apply_or_apologise(update, arrived)
        finally:
            if self._gate and not applied:
                self._gate.take_back(update.chat_id, admission)
        if isinstance(update.content, Tap):
            optional = admission is Admission.DROP
            self._toasts.show(
                update.content.id, applied.toast if applied else None, optional=optional
            )
        return outcome

    async def _apply_or_apologise(
        self, update: Incoming, arrived: float
    ) -> tuple[Applied | None, str]:
        try:
            applied = await self._apply(update, route, arrived)
        except DatabaseFault:
            raise
        except Exception as error:
            log_crash(f"Update {update.key.update_id}", error)
            return await self._apply(update, apologise, arrived), "crashed"
        return applied, "applied" if applied else "repeated"

    async def _apply(self, update: Incoming, handler: Handler, arrived: float) -> Applied | None:
        fetched: dict[Lookup[Any], object] = {}
        name = self._me.username or ""
        while True:
            try:
                return await self._database.run(
                    apply_update, update, handler, fetched, name, self._pacer
                )
            except LookupNeeded as needed:
                lookup = needed.lookup
            fetched[lookup] = await self._fetch(lookup, arrived)

    async def _fetch(self, lookup: Lookup[Any], arrived: float) -> object:
        """None if it can't be had, or not before its update is in others' way."""
        fetching = asyncio.create_task(lookup.fetch(self._sources))
        in_the_way = asyncio.create_task(self._until_in_the_way(arrived))
        try:
            await asyncio.wait([fetching, in_the_way], return_when=asyncio.FIRST_COMPLETED)
            if fetching.done():
                return fetching.result()
            log.warning("%s was given up, as other chats were waiting", type(lookup).__name__)
            return None
        finally:
            fetching.cancel()
            in_the_way.cancel()

    async def _until_in_the_way(self, arrived: float) -> None:
        await asyncio.sleep(arrived + self._timing.crowded - time.monotonic())
        await self.crowded.wait()


def _chats_of(update: Incoming | Supergroup | None) -> tuple[int, ...]:
    if isinstance(update, Supergroup):
        return update.old_id, update.new_id
    return (update.chat_id,) if update else ()
