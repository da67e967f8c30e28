"""Short winning lines, for a player who follows them one button at a time."""

from contextlib import suppress

from bot.engine import Table
from bot.solver.beam import Beam
from bot.solver.budget import Budget, OutOfBudget
from bot.solver.graph import Edge, Graph
from bot.solver.plan import plan_of
from bot.solver.turns import follow_hints, hinted_action, line_in_turns
from bot.solver.verdicts import Solution, Verdict, search_for_win

__all__ = ["find_hint_line", "hinted_action"]

_WIDTH = 70
_HEAD_STARTS = (0.0, 0.15, 0.3, 0.5)
"""If the first beam finds no win: the shares of the known win that further beams start from."""


def find_hint_line(table: Table, *, auto: bool, seconds: float, strip: bool = True) -> Solution:
    """A short win that `hinted_action` can follow to the end, with no position twice.

    With `auto`, the line holds the automatic moves where the chat will make them. Without the
    `strip`, it needs no fetch.
    """
    budget = Budget(seconds)
    graph = Graph(table)
    path = search_for_win(graph, budget)
    if isinstance(path, Verdict):
        return Solution(path)

    short = _shorten(table, path, budget)
    for candidate in (path,) if short is None else (short, path):
        line = line_in_turns(table, plan_of(graph.layout, candidate), auto=auto, strip=strip)
        if follow_hints(table, line, auto=auto, strip=strip) is not None:
            return Solution(Verdict.WINNABLE, line)
    return Solution(Verdict.UNKNOWN)


def _shorten(table: Table, known: list[Edge], budget: Budget) -> list[Edge] | None:
    beam = Beam(table, budget)
    with suppress(OutOfBudget):
        if short := beam.run(_WIDTH):
            return short
        beam.tighten()
        for share in _HEAD_STARTS:
            if short := beam.run(_WIDTH, known[: int(share * len(known))]):
                return short
    return None
