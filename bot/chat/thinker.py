"""Putting questions to the solver, outside any transaction and outside this process."""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy.orm import Session

from bot.chat.handlers.advice import give_answer
from bot.chat.metrics import Metrics
from bot.chat.outbound.typing_sign import TypingSign
from bot.chat.tasks import ChatWorkers, Tasks, log_crash
from bot.chat.timing import Timing
from bot.engine import Rules
from bot.play import advice
from bot.play.advice import Ask, Inquiry
from bot.play.challenges import DAILY_RULES
from bot.play.preferences import DealKind
from bot.solver import Solution, solve
from bot.solver.dealer import find_deal
from bot.solver.hints import find_hint_line
from bot.solver.pool import PoolFull, SolverPool, WorkerLost
from bot.solver.rewind import Rewind, last_winnable_in
from bot.storage import outbox
from bot.storage.database import Database, DatabaseFault
from bot.storage.locks import Job

log = logging.getLogger(__name__)

T = TypeVar("T")
_Search = asyncio.Task[int | None]

QUEUE_LIMIT = 32
_CHATS_AT_ONCE = 200
_GRACE_SECONDS = 10
"""Beyond its budget, before a worker is killed. Workers yield to the bot, so they may run slow."""
_DEAL_SECONDS = 20
_SPARE_DEALS = 2


class Thinker:
    def __init__(
        self,
        database: Database,
        workers: int,
        timing: Timing,
        metrics: Metrics,
        typing: TypingSign,
        deliver: Callable[[int], None],
    ) -> None:
        self.pool = SolverPool(workers, QUEUE_LIMIT)
        self.chats = ChatWorkers(
            database,
            Job.THINK,
            self._answer,
            self._is_asked,
            outbox.delete_questions,
            _CHATS_AT_ONCE,
        )
        self._database, self._timing, self._metrics = database, timing, metrics
        self._typing, self._deliver = typing, deliver
        self._stocking = Tasks()
        self._spare: dict[tuple[Rules, DealKind], list[_Search]] = defaultdict(list)

    async def winnable_deal(self, rules: Rules, kind: DealKind) -> int | None:
        """A kind once asked for is kept in stock, so that the next player need not wait."""
        rules = Rules(rules.draw, rules.passes)  # scoring changes nothing that can be won
        spare = self._spare[rules, kind]
        spare[:] = [search for search in spare if not search.done() or search.result()]
        while len(spare) <= _SPARE_DEALS:
            spare.append(self._stocking.start(self._find(rules, kind, secrets.token_hex(8))))
        return await spare.pop(0)

    async def deal_of_the_day(self, day: str) -> int | None:
        return await self._find(DAILY_RULES, "winnable", day)

    async def close(self, within: float) -> None:
        """Open questions stay stored, and are answered after the next start."""
        await self.chats.tasks.finish(within)
        await self._stocking.finish(0)
        await self.pool.close()

    async def _find(self, rules: Rules, kind: DealKind, seed: str) -> int | None:
        return await self._run(find_deal, rules, kind, seed, limit=_DEAL_SECONDS)

    async def _is_asked(self, chat_id: int) -> bool:
        return await self._database.run(advice.next_inquiry, chat_id) is not None

    async def _answer(self, chat_id: int) -> bool:
        inquiry = await self._database.run(advice.next_inquiry, chat_id)
        if not inquiry:
            return False
        with self._typing.shown(chat_id, inquiry.topic_id):
            answer = await self._think(inquiry)
        self._metrics.solver_verdicts.labels(_verdict_of(answer)).inc()
        try:
            await self._database.run(_record, inquiry, answer)
        except DatabaseFault:
            raise
        except Exception as error:
            log_crash("Giving the solver's answer", error)
            await self._database.run(_record, inquiry, None)
        self._deliver(chat_id)
        return True

    async def _think(self, inquiry: Inquiry) -> Solution | Rewind | None:
        timing, table = self._timing, inquiry.table
        match inquiry.ask:
            case Ask.HINT:
                return await self._within(timing.hint, find_hint_line, table, auto=inquiry.auto)
            case Ask.CHECK:
                return await self._within(timing.check, solve, table)
            case Ask.REWIND:
                history = inquiry.opening, inquiry.moves
                return await self._within(timing.rewind, last_winnable_in, *history)

    async def _within(
        self, seconds: float, function: Callable[..., T], *args: Any, **kwargs: Any
    ) -> T | None:
        limit = seconds + _GRACE_SECONDS
        return await self._run(function, *args, seconds=seconds, limit=limit, **kwargs)

    async def _run(self, function: Callable[..., T], *args: Any, **kwargs: Any) -> T | None:
        try:
            return await self.pool.run(function, *args, **kwargs)
        except PoolFull:
            log.warning("The solver's queue is full")
        except WorkerLost as error:
            log.warning("The solver gave no answer: %s", error)
        except Exception as error:
            log_crash("The solver", error)
        return None


def _record(session: Session, inquiry: Inquiry, answer: Solution | Rewind | None) -> None:
    if hearing := advice.close_inquiry(session, inquiry, time.time()):
        give_answer(hearing, inquiry, answer)


def _verdict_of(answer: Solution | Rewind | None) -> str:
    if isinstance(answer, Rewind):
        return "rewind" if answer.certain else "unknown"
    return answer.verdict.value if answer else "no_answer"
