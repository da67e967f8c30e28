"""Doing stored jobs: slow ones in their chat's lanes, and timed ones when they fall due."""

import asyncio
import time
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy.orm import Session

from bot.chat.jobs.dealer import Dealer
from bot.chat.jobs.kinds import LANES, SLOW_JOBS, TIMED_JOBS, JobContext, SlowJob
from bot.chat.jobs.solver import Solver
from bot.chat.metrics import Metrics
from bot.chat.outbox.overall_pace import OverallPace
from bot.chat.outbox.typing_sign import TypingSign
from bot.chat.tasks import BackgroundLoop, ChatWorkers, log_crash
from bot.chat.timing import Timing
from bot.play.context import Player
from bot.solver.pool import SolverPool, Urgency
from bot.storage import chats, jobs
from bot.storage.database import Database, DatabaseFault
from bot.storage.locks import Work
from bot.storage.models import Game, Job

QUEUE_LIMIT = 32
_CHATS_AT_ONCE = 200
_AFTER_A_CRASH = 3600
"""Seconds until a timed job is tried again. Dropping it would turn a reminder off for good."""


@dataclass(frozen=True, slots=True)
class _Loaded:
    kind: SlowJob[Any, Any]
    input: object


class JobRunner:
    def __init__(
        self,
        database: Database,
        bot_name: str,
        workers: int,
        timing: Timing,
        metrics: Metrics,
        typing: TypingSign,
        overall: OverallPace,
    ) -> None:
        self.pool = SolverPool(workers, QUEUE_LIMIT)
        self.dealer = Dealer(self._solver_at)
        self._lanes = {
            lane: ChatWorkers(
                database,
                lane,
                partial(self._do_slow_job, lane),
                partial(self._has_slow_job, lane),
                jobs.delete_slow_jobs,
                _CHATS_AT_ONCE,
            )
            for lane in LANES
        }
        self.timed = BackgroundLoop(self._do_timed_job, overall.wait_for_spare_time)
        self._database, self._bot_name, self._typing = database, bot_name, typing
        self._timing, self._metrics = timing, metrics

    def count_running(self) -> int:
        return sum(len(workers.tasks) for workers in self._lanes.values())

    async def sweep(self) -> None:
        read = self._database.read
        for lane, workers in self._lanes.items():
            workers.adopt(await read(jobs.chats_with_slow_jobs, LANES[lane], QUEUE_LIMIT))
        if await read(jobs.first_due_job, time.time()):
            self.timed.start()

    async def close(self, within: float) -> None:
        """Jobs that are not done stay stored, and are done after the next start."""
        await self.timed.tasks.finish(0)
        await asyncio.gather(*(workers.tasks.finish(within) for workers in self._lanes.values()))
        await self.dealer.restocking.finish(0)
        await self.pool.close()

    def _solver_at(self, urgency: Urgency) -> Solver:
        return Solver(self.pool, urgency, self._timing, self._metrics)

    async def _has_slow_job(self, lane: Work, chat_id: int) -> bool:
        return await self._database.run(jobs.first_slow_job, LANES[lane], chat_id) is not None

    async def _do_slow_job(self, lane: Work, chat_id: int) -> bool:
        job = await self._database.run(jobs.first_slow_job, LANES[lane], chat_id)
        if not job:
            return False
        try:
            if loaded := await self._database.run(self._load, job.id, chat_id):
                output = await self._run(job, loaded)
                await self._database.run(self._apply, job.id, chat_id, output)
        except DatabaseFault:
            raise
        except Exception as error:
            log_crash(f"A {job.kind} job", error)
            await self._database.run(self._apply, job.id, chat_id, None)
        return True

    async def _run(self, job: Job, loaded: _Loaded) -> object:
        kind = loaded.kind
        with self._typing.shown(job.chat_id, job.topic_id) if kind.shows_typing else nullcontext():
            return await kind.run(self._solver_at(kind.urgency), loaded.input)

    async def _do_timed_job(self) -> bool:
        due = await self._database.read(jobs.first_due_job, time.time())
        if not due:
            return False
        try:
            await self._database.run(self._apply_timed, *due)
        except DatabaseFault:
            raise
        except Exception as error:
            log_crash("A timed job", error)
            await self._database.run(jobs.postpone, due[0], time.time() + _AFTER_A_CRASH)
        return True

    def _load(self, session: Session, job_id: int, chat_id: int) -> _Loaded | None:
        job = jobs.locked_job(session, job_id, chat_id)
        if not job:
            return None
        kind, context = SLOW_JOBS[job.kind], self._context(session, job)
        if context and (game := _game_asked_of(context, job)):
            return _Loaded(kind, kind.load(context, game))
        session.delete(job)
        if context:
            kind.outdated(context)
        return None

    def _apply(self, session: Session, job_id: int, chat_id: int, output: object) -> None:
        job = jobs.locked_job(session, job_id, chat_id)
        if not job:
            return
        session.delete(job)
        kind, context = SLOW_JOBS[job.kind], self._context(session, job)
        if not context:
            return
        if not (game := _game_asked_of(context, job)):
            kind.outdated(context)
        elif output is None:
            kind.failed(context)
        else:
            kind.apply(context, game, output)

    def _apply_timed(self, session: Session, job_id: int, chat_id: int) -> None:
        if job := jobs.locked_job(session, job_id, chat_id):
            session.delete(job)
            if context := self._context(session, job):
                TIMED_JOBS[job.kind].apply(context)

    def _context(self, session: Session, job: Job) -> JobContext | None:
        seat = chats.find_seat(session, job.chat_id, job.topic_id)
        if not seat:
            return None
        asker = Player(job.asker_id, job.asker_name) if job.asker_id and job.asker_name else None
        return JobContext(
            session,
            seat,
            time.time(),
            asker,
            bot_name=self._bot_name,
            off_board=job.off_board,
            data=job.data or {},
        )


def _game_asked_of(context: JobContext, job: Job) -> Game | None:
    """Checked both before and after the run, since a game can leave the table and come back."""
    if not SLOW_JOBS[job.kind].needs_same_table:
        return context.session.get(Game, job.game_id)
    game = context.game
    return game if game and (game.id, game.version) == (job.game_id, job.version) else None
