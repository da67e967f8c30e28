"""Short winning lines, for a player who follows them one button at a time."""

from contextlib import suppress

from bot.engine import Table
from bot.solver.beam import Beam
from bot.solver.budget import Budget, OutOfBudget
from bot.solver.graph import Graph
from bot.solver.plan import plan_of
from bot.solver.search import Search
from bot.solver.turns import follow_hints, hinted_action, line_in_turns
from bot.solver.verdicts import Solution, Verdict

__all__ = ["find_hint_line", "hinted_action"]

ATTEMPTS = ((70, 0.0), (200, 0.0), (70, 0.2), (70, 0.4), (70, 0.6))
"""Tried in turn until one wins: the beam's width, and how much of the known win it starts with."""


def find_hint_line(table: Table, *, auto: bool, seconds: float) -> Solution:
    """A short win that `hinted_action` can follow to the end, with no position twice.

    With `auto`, the line holds the automatic moves where the chat will make them.
    """
    budget = Budget(seconds)
    graph = Graph(table)
    try:
        path = Search(graph, budget).run()
    except OutOfBudget:
        return Solution(Verdict.UNKNOWN)
    if path is None:
        return Solution(Verdict.UNWINNABLE)

    paths = [path]
    beam = Beam(table, budget)
    with suppress(OutOfBudget):
        for width, share in ATTEMPTS:
            if (short := beam.run(width, path[: int(share * len(path))])) is not None:
                paths.insert(0, short)
                break

    for path in paths:
        line = line_in_turns(table, plan_of(graph.layout, path), auto=auto)
        if follow_hints(table, line, auto=auto) is not None:
            return Solution(Verdict.WINNABLE, line)
    return Solution(Verdict.UNKNOWN)
