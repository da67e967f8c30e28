"""The running bot's parts, wired together."""

import asyncio
import logging
import time
from collections.abc import Callable

from telegram import User

from bot.chat.client import Client
from bot.chat.inbound.flood import FloodGate
from bot.chat.inbound.intake import Intake
from bot.chat.inbound.polling import Poller
from bot.chat.inbound.webhook import Endpoint, Webhook
from bot.chat.jobs.lookups import Sources
from bot.chat.jobs.runner import JobRunner
from bot.chat.metrics import Metrics
from bot.chat.outbox.delivery import Delivery
from bot.chat.outbox.pacing import Pacer
from bot.chat.outbox.toasts import Toasts
from bot.chat.outbox.typing_sign import TypingSign
from bot.chat.profile import register
from bot.chat.tasks import Tasks, log_crash
from bot.chat.timing import Timing
from bot.storage import updates
from bot.storage.database import Database, DatabaseFault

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
        solver_workers: int,
    ) -> None:
        self.metrics = metrics = Metrics()
        self._client, self._database, self._timing = client, database, timing
        self._pacer = pacer = Pacer(enabled=pacing)
        self._toasts = Toasts(client, metrics)
        self._delivery = Delivery(database, client, pacer, timing, metrics)
        typing = TypingSign(client, database, timing, metrics)
        self._jobs = JobRunner(database, me.username or "", solver_workers, timing, metrics, typing)
        sources = Sources(client, self._jobs.dealer, timing, metrics)
        gate = FloodGate() if pacing else None
        self._intake = intake = Intake(
            me, database, sources, pacer, gate, self._toasts, timing, metrics
        )
        self._source = (
            Webhook(client, intake, endpoint, timing, metrics)
            if endpoint
            else Poller(client, intake, timing, metrics)
        )
        self._chores = Tasks()
        self._queues: dict[str, Callable[[], int]] = {
            "updates": intake.tasks.__len__,
            "deliveries": self._delivery.chats.tasks.__len__,
            "toasts": self._toasts.tasks.__len__,
            "questions": self._jobs.chats.tasks.__len__,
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
        await self._jobs.close(self._timing.goodbye / 4)
        for tasks in (self._delivery.chats.tasks, self._toasts.tasks):
            await tasks.finish(deadline - time.monotonic())

    async def diagnose(self) -> str | None:
        try:
            async with asyncio.timeout(_PING_SECONDS):
                await self._database.ping()
        except (DatabaseFault, TimeoutError):
            return "the database does not answer"
        if not self._intake.is_storing:
            return "the database does not store updates"
        return None if self._source.is_receiving else "updates are not being received"

    async def _sweep(self) -> None:
        """Start stored work that nobody is doing: retries, and what a dead process left."""
        database, prune_at, is_failing = self._database, 0.0, False
        while True:
            try:
                now = time.time()
                await self._delivery.sweep()
                await self._jobs.sweep()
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
