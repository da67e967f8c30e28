"""What to play next, and the chances of other moves, judged only by the cards that were seen."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine import Move, Table
from bot.engine.seen import SeenTable
from bot.solver.budget import Budget
from bot.solver.coach.race import Race, moves_for

_SAMPLES_FOR_ODDS = 4000


@dataclass(frozen=True, slots=True)
class Advice:
    moves: tuple[Move, ...]
    """To play next. Only the last may show an unseen card. Empty when nothing leads anywhere."""
    chance: float | None
    """Of winning with the coach's play, from 0 to 1. None if only the policy was asked."""


def advise(table: Table, *, seconds: float | None = 1, nodes: int | None = None) -> Advice:
    """Advice that does not depend on where the unseen cards lie.

    It stops early when the move is clear. With `seconds=0` the policy alone answers. With `nodes`
    the clock is ignored, and the answer is the same on every machine.
    """
    return advise_within(SeenTable.of(table), _budget(seconds, nodes))


def advise_within(seen: SeenTable, budget: Budget | None) -> Advice:
    race = Race(seen, budget or Budget())
    here = race.here()
    if budget is None and here.trials:
        return Advice(moves_for(here), None)
    race.run([here])
    return Advice(moves_for(here), race.chance(here))


def odds(
    table: Table,
    candidates: Sequence[Sequence[Move]],
    *,
    seconds: float | None = 1,
    nodes: int | None = None,
) -> list[float]:
    """For each run of legal moves, the chance of winning if the coach plays on after it.

    A run counts only up to its first move that shows an unseen card. An empty one gives the
    chance of the table itself. Raises ValueError for a move that is not legal.
    """
    race = Race(SeenTable.of(table), _budget(seconds, nodes) or Budget(0))
    prospects = [race.after(moves) for moves in candidates]
    race.run(prospects, _SAMPLES_FOR_ODDS)
    return [race.chance(prospect) for prospect in prospects]


def _budget(seconds: float | None, nodes: int | None) -> Budget | None:
    if seconds is not None and not seconds >= 0:
        raise ValueError(f"seconds must be 0 or more, not {seconds!r}")
    if nodes is not None and nodes < 0:
        raise ValueError(f"nodes must be 0 or more, not {nodes!r}")
    if seconds == 0:
        return None
    return Budget(seconds) if nodes is None else Budget(nodes=nodes)
