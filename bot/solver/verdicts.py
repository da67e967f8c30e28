"""Can this table be won?"""

from dataclasses import dataclass
from enum import StrEnum

from bot.engine import Move, Table
from bot.solver.budget import Budget, OutOfBudget
from bot.solver.graph import Edge, Graph
from bot.solver.lines import line_of
from bot.solver.plan import plan_of
from bot.solver.search import Search

DEFAULT_SECONDS = 10.0


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    """For a winnable table, every move until all cards are home."""


def solve(
    table: Table, *, seconds: float | None = DEFAULT_SECONDS, nodes: int | None = None
) -> Solution:
    """Decide a table with every card known, or answer unknown at the first limit reached.

    With `seconds=None` the answer is the same on every machine.
    """
    return solve_within(table, Budget(seconds, nodes))


def solve_within(table: Table, budget: Budget) -> Solution:
    graph = Graph(table)
    found = search_for_win(graph, budget)
    if isinstance(found, Verdict):
        return Solution(found)
    return Solution(Verdict.WINNABLE, line_of(table, plan_of(graph.layout, found)))


def search_for_win(graph: Graph, budget: Budget) -> list[Edge] | Verdict:
    """A winning path, or the verdict where there is none to give."""
    try:
        path = Search(graph, budget).run()
    except OutOfBudget:
        return Verdict.UNKNOWN
    return Verdict.UNWINNABLE if path is None else path
