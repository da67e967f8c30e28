"""Doing stored jobs: a chat's slow ones one at a time, and timed ones when they fall due."""

import time
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from sqlalchemy.orm import Session

from bot.chat.jobs.kinds import JobContext, SlowJob
from bot.chat.jobs.solver import Dealer, Solver
from bot.chat.jobs.table import SLOW_JOBS, TIMED_JOBS
from bot.chat.metrics import Metrics
from bot.chat.outbox.overall_pace import OverallPace
from bot.chat.outbox.typing_sign import TypingSign
from bot.chat.tasks import ChatWorkers, Trickle, log_crash
from bot.chat.timing import Timing
from bot.play.context import Player
from bot.solver.pool import SolverPool, Urgency
from bot.storage import chats, jobs
from bot.storage.database import Database, DatabaseFault
from bot.storage.locks import Work
from bot.storage.models import Game, Job

QUEUE_LIMIT = 32
_CHATS_AT_ONCE = 200


@dataclass(frozen=True, slots=True)
class _Loaded:
    id: int
    chat_id: int
    topic_id: int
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
        self.chats = ChatWorkers(
            database,
            Work.RUN_JOBS,
            self._do_slow_job,
            self._has_slow_job,
            jobs.delete_slow_jobs,
            _CHATS_AT_ONCE,
        )
        self.timed = Trickle(self._do_timed_job, overall.wait_for_spare_time)
        self._database, self._bot_name, self._typing = database, bot_name, typing
        self._timing, self._metrics = timing, metrics

    async def sweep(self) -> None:
        self.chats.adopt(await self._database.read(jobs.chats_with_slow_jobs, QUEUE_LIMIT))
        if await self._database.read(jobs.first_due_job, time.time()):
            self.timed.start()

    async def close(self, within: float) -> None:
        """Jobs that are not done stay stored, and are done after the next start."""
        await self.timed.tasks.finish(0)
        await self.chats.tasks.finish(within)
        await self.dealer.restocking.finish(0)
        await self.pool.close()

    def _solver_at(self, urgency: Urgency) -> Solver:
        return Solver(self.pool, urgency, self._timing, self._metrics)

    async def _has_slow_job(self, chat_id: int) -> bool:
        return await self._database.run(jobs.first_slow_job, chat_id) is not None

    async def _do_slow_job(self, chat_id: int) -> bool:
        loaded = await self._database.run(self._load, chat_id)
        if not loaded:
            return False
        kind = loaded.kind
        with self._typing.shown(chat_id, loaded.topic_id) if kind.shows_typing else nullcontext():
            output = await kind.run(self._solver_at(kind.urgency), loaded.input)
        try:
            await self._database.run(self._apply, loaded, output)
        except DatabaseFault:
            raise
        except Exception as error:
            log_crash(f"Applying a {kind.name} job", error)
            await self._database.run(self._apply, loaded, None)
        return True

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
            await self._database.run(jobs.delete_job, due[0])
        return True

    def _load(self, session: Session, chat_id: int) -> _Loaded | None:
        while first := jobs.first_slow_job(session, chat_id):
            job = jobs.locked_job(session, first.id, chat_id)
            if not job:
                continue
            kind, context = SLOW_JOBS[job.kind], self._context(session, job)
            if context and (game := _game_asked_of(context, job)):
                return _Loaded(job.id, chat_id, job.topic_id, kind, kind.load(context, game))
            session.delete(job)
            if context:
                kind.outdated(context)
        return None

    def _apply(self, session: Session, loaded: _Loaded, output: object) -> None:
        job = jobs.locked_job(session, loaded.id, loaded.chat_id)
        if not job:
            return
        session.delete(job)
        if not (context := self._context(session, job)):
            return
        if not (game := _game_asked_of(context, job)):
            loaded.kind.outdated(context)
        elif output is None:
            loaded.kind.failed(context)
        else:
            loaded.kind.apply(context, game, output)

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
