"""What a kind of job declares, and how one is stored."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.chat.context import ChatContext
from bot.chat.jobs.solver import Solver
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.words import Words
from bot.solver.pool import Urgency
from bot.storage import jobs
from bot.storage.database import wake_after_commit
from bot.storage.locks import Work
from bot.storage.models import Game, Job

Input = TypeVar("Input")
Output = TypeVar("Output")
Data = dict[str, Any]

LANES = {
    Work.RUN_JOBS: range(Urgency.REVIEW),
    Work.RUN_LONG_JOBS: range(Urgency.REVIEW, len(Urgency)),
}
"""By their urgencies. A chat runs one job of each at a time, so a hint passes its own review."""
SLOW_JOBS: dict[str, "SlowJob[Any, Any]"] = {}
TIMED_JOBS: dict[str, "TimedJob"] = {}
"""Each kind lists itself here, when the handler that starts it is imported."""


@dataclass(slots=True, kw_only=True)
class JobContext(ChatContext):
    data: Data
    """What was stored with the job."""


def busy_text(words: Words) -> str:
    return words.say("Sorry, the solver is busy. Please try again in a moment.")


def say_busy(context: JobContext) -> None:
    context.outbox.send(OutgoingMessage(busy_text(context.words)))


def say_outdated(context: JobContext) -> None:
    text = context.words.say("The table changed while I thought. Please ask again.")
    context.outbox.send(OutgoingMessage(text))


def say_nothing(_context: JobContext) -> None:
    pass


@dataclass(frozen=True, slots=True)
class SlowJob(Generic[Input, Output]):
    """Work on a game: loaded in one transaction, run in a worker, and applied in another."""

    name: str
    """Stored with each job, so it may not change."""
    urgency: Urgency
    load: Callable[[JobContext, Game], Input]
    run: Callable[[Solver, Input], Awaitable[Output | None]]
    """None if the solver could not take it."""
    apply: Callable[[JobContext, Game, Output], None]
    """Work in pieces starts the next piece here, with its state as the data."""
    outdated: Callable[[JobContext], None] = say_outdated
    failed: Callable[[JobContext], None] = say_busy
    needs_same_table: bool = True
    """Else the game may have moved on or left the table, so long as it still exists."""
    shows_typing: bool = True

    def __post_init__(self) -> None:
        _check_is_new(self.name)
        SLOW_JOBS[self.name] = self

    def start(self, context: ChatContext, game: Game, data: Data | None = None) -> None:
        """A seat has at most one job of each kind, so starting another replaces it."""
        session = context.session
        if old := jobs.job_at(session, context.seat, self.name):
            if (old.game_id, old.version, old.data) == (game.id, game.version, data):
                old.off_board |= context.off_board
                return
            session.delete(old)
        job = _new_job(context, self.name, self.urgency, data)
        job.game_id, job.version = game.id, game.version
        if context.chat.is_group and context.player:
            job.asker_id, job.asker_name = context.player
        lane = next(lane for lane, urgencies in LANES.items() if self.urgency in urgencies)
        wake_after_commit(session, lane, context.chat.id)

    def stored_data(self, context: ChatContext) -> Data | None:
        """That of the seat's job of this kind, or None if none is under way."""
        job = jobs.job_at(context.session, context.seat, self.name)
        return (job.data or {}) if job else None


@dataclass(frozen=True, slots=True)
class TimedJob:
    """Work that waits for its time, and is then done once, in one transaction.

    It goes after all other work. A chat that has blocked or removed the bot loses its timed jobs.
    """

    name: str
    apply: Callable[[JobContext], None]

    def __post_init__(self) -> None:
        _check_is_new(self.name)
        TIMED_JOBS[self.name] = self

    def schedule(self, context: ChatContext, due_at: float, data: Data | None = None) -> None:
        """At this seat. A chat has at most one job of each kind, so this replaces an earlier."""
        self.cancel(context)
        _new_job(context, self.name, Urgency.IDLE, data).due_at = due_at

    def cancel(self, context: ChatContext) -> None:
        if job := self.scheduled(context):
            context.session.delete(job)

    def scheduled(self, context: ChatContext) -> Job | None:
        return jobs.job_of(context.session, context.chat.id, self.name)


def _check_is_new(name: str) -> None:
    if name in SLOW_JOBS or name in TIMED_JOBS:
        raise ValueError(f"Two kinds of job are called {name!r}")


def _new_job(context: ChatContext, kind: str, priority: int, data: Data | None) -> Job:
    job = Job(
        chat_id=context.chat.id,
        topic_id=context.seat.topic_id,
        kind=kind,
        priority=priority,
        data=data,
        off_board=context.off_board,
    )
    context.session.add(job)
    return job
