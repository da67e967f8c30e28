"""The solver's figures: `python -m benchmarks.solver [PART]...`.

All times are this process's CPU time on one core. The deals start far from those that the solver
was tuned on, which all have numbers below 10,000.
"""

import csv
import math
import platform
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product
from pathlib import Path
from typing import get_args

import click

from bot.engine import Rules, Table, deal
from bot.solver import Verdict, solve
from bot.solver.budget import Budget
from bot.solver.coach.tuned import name_of
from bot.solver.dealer import Kind, find_deal
from bot.solver.hints import find_hint_line
from bot.solver.native import core
from bot.solver.turns import follow_hints
from bot.solver.verdicts import solve_within

FIRST_DEAL = 1_000_001
PUBLISHED_DRAW_3 = 0.81945
HARD_DEAL = 159
"""In draw 3, among the hardest of the first thousand."""
_DEFAULT_PARTS = ("verdicts", "hints", "dealer")
_OTHER_PARTS = ("limited", "bracket", "memory")


def timed_verdict(table: Table, seconds: float) -> tuple[Verdict, float]:
    """The time includes building the line and replaying it through the engine."""
    started = time.process_time()
    solution = solve_within(table, Budget(seconds, clock=time.process_time))
    return solution.verdict, time.process_time() - started


def tables(rules: Rules, deals: int) -> Iterator[Table]:
    return (deal(number, rules) for number in range(FIRST_DEAL, FIRST_DEAL + deals))


def verdicts(rules: Rules, deals: int) -> str:
    results = [timed_verdict(table, 1.0) for table in tables(rules, deals)]
    decided = [seconds for verdict, seconds in results if verdict is not Verdict.UNKNOWN]
    quick, slow = (sum(seconds <= cap for seconds in decided) / deals for cap in (0.1, 1.0))
    won = sum(verdict is Verdict.WINNABLE for verdict, _ in results) / deals
    median = statistics.median(seconds for _, seconds in results)
    return (
        f"{name_of(rules)}, {deals} deals: decided {quick:.2%} in 0.1 s, {slow:.2%} in 1 s; "
        f"median {1000 * median:.1f} ms; {won:.1%} winnable"
    )


def hints(rules: Rules, wins: int, *, auto: bool) -> str:
    moves, taps, seconds = zip(*islice(_hinted_wins(rules, auto), wins), strict=True)
    return (
        f"{name_of(rules)}, auto {'on' if auto else 'off'}, {wins} hinted wins: "
        f"median {statistics.median(moves):g} moves (most {max(moves)}), "
        f"{statistics.median(taps):g} taps, "
        f"{statistics.median(seconds):.2f} s (longest {max(seconds):.2f})"
    )


def _hinted_wins(rules: Rules, auto: bool) -> Iterator[tuple[int, int, float]]:
    for number in count(FIRST_DEAL):
        table, started = deal(number, rules), time.process_time()
        solution = find_hint_line(table, auto=auto, seconds=3)
        seconds = time.process_time() - started
        if solution.verdict is Verdict.WINNABLE:
            taps = follow_hints(table, solution.moves, auto=auto)
            if taps is None:
                raise click.ClickException(f"The hints of deal {number} do not win.")
            yield len(solution.moves), len(taps), seconds


def dealer(rules: Rules, seeds: int) -> str:
    medians = []
    for kind in get_args(Kind):
        seconds = []
        for seed in range(seeds):
            started = time.process_time()
            if find_deal(rules, kind, f"benchmark {seed}") is None:
                raise click.ClickException(f"No {kind} deal for {name_of(rules)}.")
            seconds.append(time.process_time() - started)
        medians.append(f"{kind} {1000 * statistics.median(seconds):.0f} ms")
    return f"{name_of(rules)}, median of {seeds} seeds: {', '.join(medians)}"


def bracket(deals: int) -> str:
    tally = Counter(timed_verdict(table, 0.1)[0] for table in tables(Rules(3), deals))
    low, high = tally[Verdict.WINNABLE] / deals, 1 - tally[Verdict.UNWINNABLE] / deals
    error = 1.96 * math.sqrt(PUBLISHED_DRAW_3 * (1 - PUBLISHED_DRAW_3) / deals)
    holds = low - error <= PUBLISHED_DRAW_3 <= high + error
    return (
        f"draw 3, {deals} deals at 0.1 s: {low:.2%} winnable, {high:.2%} not known to be lost; "
        f"the published {PUBLISHED_DRAW_3:.3%} ± {error:.2%} is {'inside' if holds else 'OUTSIDE'}"
    )


def memory(nodes: int) -> str:
    if sys.platform == "win32":
        return "memory is not measured on Windows"
    import resource

    verdict = solve(deal(HARD_DEAL, Rules(3)), seconds=None, nodes=nodes).verdict
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 2 ** (20 if sys.platform == "darwin" else 10)
    return f"deal {HARD_DEAL}, draw 3, {nodes} nodes: {verdict}; peak {megabytes:.0f} MB"


def against_reference(path: Path, draw: int) -> str:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        truth = {int(row["deal"]): row[f"draw{draw}"] for row in rows}
    found = {number: timed_verdict(deal(number, Rules(draw)), 1.0)[0] for number in truth}
    decided = [number for number in truth if Verdict.UNKNOWN not in (found[number], truth[number])]
    wrong = [number for number in decided if found[number] != truth[number]]
    return f"draw {draw}: {len(decided)} of {len(truth)} compared, {len(wrong)} wrong {wrong or ''}"


def _lines(part: str, scale: float) -> Iterator[str]:
    def scaled(size: int) -> int:
        return math.ceil(size * scale)

    match part:
        case "verdicts":
            yield from (verdicts(Rules(draw), scaled(5000)) for draw in (1, 3))
        case "limited":
            yield from (verdicts(Rules(*pair), scaled(500)) for pair in product((1, 3), (3, 1)))
        case "hints":
            for draw in (1, 3):
                yield hints(Rules(draw), scaled(100), auto=True)
                yield hints(Rules(draw), scaled(40), auto=False)
        case "dealer":
            yield from (dealer(Rules(*pair), scaled(15)) for pair in product((1, 3), (None, 3, 1)))
        case "bracket":
            yield bracket(scaled(10_000))
        case "memory":
            yield memory(scaled(3_000_000))


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(_DEFAULT_PARTS + _OTHER_PARTS))
@click.option(
    "--scale", type=click.FloatRange(0, min_open=True), default=1.0, help="Of each sample."
)
@click.option(
    "--reference",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Compare with known verdicts: tab-separated columns deal, draw1 and draw3.",
)
def main(parts: tuple[str, ...], scale: float, reference: Path | None) -> None:
    """Measure the named parts, or else verdicts, hints and dealer."""
    machine = f"{platform.system()} on {platform.machine()}"
    click.echo(f"{machine}, Python {platform.python_version()}, core: {core()}")
    if reference:
        for draw in (1, 3):
            click.echo(against_reference(reference, draw))
    for part in parts or (() if reference else _DEFAULT_PARTS):
        for line in _lines(part, scale):
            click.echo(line)


if __name__ == "__main__":
    main()
