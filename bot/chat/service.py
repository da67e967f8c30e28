"""The running bot's parts, wired together."""

import asyncio
import logging
import time
from collections.abc import Callable

from telegram import User

from bot.chat.client import Client
from bot.chat.inbound.access import Access
from bot.chat.inbound.flood import FloodGate
from bot.chat.inbound.intake import Intake
from bot.chat.inbound.polling import Poller
from bot.chat.inbound.transaction import Transactions
from bot.chat.inbound.webhook import Endpoint, Webhook
from bot.chat.jobs.lookups import Sources
from bot.chat.jobs.runner import JobRunner
from bot.chat.metrics import Metrics
from bot.chat.outbox.delivery import Delivery
from bot.chat.outbox.notices import Notices
from bot.chat.outbox.overall_pace import OverallPace
from bot.chat.outbox.pacing import Pacer
from bot.chat.outbox.toasts import Toasts
from bot.chat.outbox.typing_sign import TypingSign
from bot.chat.profile import register
from bot.chat.tasks import Tasks, log_crash
from bot.chat.timing import Timing
from bot.storage import updates
from bot.storage.database import Database, DatabaseFault
from bot.storage.locks import Work

log = logging.getLogger(__name__)

_PRUNE_SECONDS = 60
_PING_SECONDS = 5


class Service:
    def __init__(
        self,
        me: User,
        client: Client,
        database: Database,
        endpoint: Endpoint | None,
        timing: Timing,
        *,
        pacing: bool,
        sends_per_second: float | None,
        allowed: frozenset[int] | None,
        solver_workers: int,
    ) -> None:
        self.metrics = metrics = Metrics()
        self._client, self._database, self._timing = client, database, timing
        self._overall = overall = OverallPace(sends_per_second, enabled=pacing)
        self._toasts, self._notices = Toasts(client, metrics), Notices(client, overall, metrics)
        self._delivery = Delivery(database, client, Pacer(enabled=pacing), overall, timing, metrics)
        typing, name = TypingSign(client, database, timing, metrics), me.username or ""
        self._jobs = JobRunner(database, name, solver_workers, timing, metrics, typing, overall)
        self._intake = intake = Intake(
            me,
            Transactions(name, Access(allowed), self._delivery.seconds_to_board),
            Sources(client, database, self._jobs.dealer, timing, metrics),
            FloodGate() if pacing else None,
            self._toasts,
            self._notices,
            metrics,
        )
        self._source = (
            Webhook(client, intake, endpoint, timing, metrics)
            if endpoint
            else Poller(client, intake, timing, metrics)
        )
        self._chores = Tasks()
        self._must_overwrite = True  # the last run may have ended before it could
        database.on_stored(Work.OVERWRITE_DELETED, self._note_deletion)
        self._queues: dict[str, Callable[[], int]] = {
            "updates": lambda: len(intake.tasks) + len(intake.waiting.tasks),
            "deliveries": self._delivery.chats.tasks.__len__,
            "toasts": lambda: len(self._toasts.tasks) + len(self._notices.tasks),
            "questions": self._jobs.count_running,
            "solver": lambda: self._jobs.pool.depth,
        }
        for name, depth in self._queues.items():
            metrics.queue_depth.labels(name).set_function(depth)

    @property
    def is_idle(self) -> bool:
        return not any(depth() for name, depth in self._queues.items() if name != "solver")

    async def open(self) -> None:
        await self._delivery.open()
        await self._source.open()

    async def run(self) -> None:
        """Runs until it is cancelled, or raises InvalidToken."""
        self._chores.start(register(self._client))
        self._chores.start(self._sweep())
        await self._source.run()

    async def close(self) -> None:
        """Finish the work in hand. What can't be finished in time is stored, and is not lost."""
        # Before Python 3.11.3, a timeout inside a cancelled task comes out as a cancellation.
        await asyncio.create_task(self._close())

    async def _close(self) -> None:
        deadline = time.monotonic() + self._timing.goodbye
        await self._chores.finish(0)
        await self._delivery.held.tasks.finish(0)
        await self._source.close(self._timing.goodbye / 2)
        await self._intake.waiting.tasks.finish(self._timing.goodbye / 4)
        await self._jobs.close(self._timing.goodbye / 4)
        for tasks in (self._delivery.chats.tasks, self._toasts.tasks, self._notices.tasks):
            await tasks.finish(deadline - time.monotonic())

    async def diagnose(self) -> str | None:
        try:
            async with asyncio.timeout(_PING_SECONDS):
                await self._database.ping()
        except (DatabaseFault, TimeoutError):
            return self._database.trouble or "the database does not answer"
        if self._database.trouble:
            return self._database.trouble
        if not self._intake.is_storing:
            return "the database does not store updates"
        return None if self._source.is_receiving else "updates are not being received"

    def _note_deletion(self, _chat_id: int) -> None:
        self._must_overwrite = True

    async def _overwrite_deleted(self) -> None:
        self._must_overwrite = False  # first, as another deletion may come in the meantime
        is_done = False
        try:
            is_done = await self._database.overwrite_deleted()
        finally:
            self._must_overwrite |= not is_done

    async def _sweep(self) -> None:
        """Start stored work that nobody is doing: retries, and what a dead process left."""
        database, prune_at, is_failing = self._database, 0.0, False
        while True:
            try:
                now = time.time()
                await self._delivery.sweep()
                await self._intake.sweep()
                await self._jobs.sweep()
                if self._must_overwrite:
                    await self._overwrite_deleted()
                if now >= prune_at and await database.run(updates.prune, now) < updates.PRUNE_BATCH:
                    prune_at = now + _PRUNE_SECONDS
                is_failing = False
            except DatabaseFault as fault:
                if not is_failing:
                    log.warning("The database can't be used: %s", fault)
                is_failing = True
            except Exception as error:
                log_crash("The sweep", error)
            await asyncio.sleep(self._timing.sweep)
