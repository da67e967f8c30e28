"""Timed answers for numbered deals, in a form that a worker can send back."""

import time
from dataclasses import dataclass

from bot.engine import Rules, Table, deal
from bot.solver.verdicts import Solution, solve


@dataclass(frozen=True, slots=True)
class Answer:
    deal: int | None
    solution: Solution
    seconds: float


def solve_deal(number: int, rules: Rules, seconds: float) -> Answer:
    return solve_table(number, deal(number, rules), seconds)


def solve_table(number: int | None, table: Table, seconds: float) -> Answer:
    started = time.perf_counter()
    solution = solve(table, seconds=seconds)
    return Answer(number, solution, time.perf_counter() - started)
