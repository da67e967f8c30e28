"""Finding out, after an ending, whether the deal could have been won. It is not counted as help."""

from bot.chat.jobs.kinds import JobContext, SlowJob, say_nothing
from bot.chat.jobs.solver import Solver
from bot.chat.outbox.seat import Show
from bot.engine import Table
from bot.play.events import Diagnosis, add_diagnosis
from bot.solver import Verdict, solve
from bot.solver.pool import Urgency
from bot.storage.models import Game


async def _diagnose(solver: Solver, tables: tuple[Table, Table]) -> Diagnosis | None:
    async def verdict_on(table: Table) -> Verdict:
        found = await solver.search(solver.timing.check, solve, table)
        return found.verdict if found else Verdict.UNKNOWN

    opening, present = tables
    verdict = await verdict_on(present)
    if verdict is not Verdict.UNWINNABLE:
        return Diagnosis.STILL_WINNABLE if verdict is Verdict.WINNABLE else None
    known = {Verdict.WINNABLE: Diagnosis.SLIPPED_AWAY, Verdict.UNWINNABLE: Diagnosis.NEVER_WINNABLE}
    return known.get(await verdict_on(opening))


def _tell(context: JobContext, game: Game, diagnosis: Diagnosis) -> None:
    """Only the caption changes, so the player keeps the page that they are on."""
    add_diagnosis(context.seat, game.rules, diagnosis)
    context.outbox.show(Show.WORDS)


DIAGNOSIS = SlowJob(
    "diagnosis",
    Urgency.REVIEW,
    lambda _, game: (game.opening, game.table),
    _diagnose,
    _tell,
    outdated=say_nothing,
    failed=say_nothing,
    shows_typing=False,
)
