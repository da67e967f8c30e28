"""`kabal solve`: verdicts and winning moves for a deal, a range of deals or a file."""

import asyncio
import json
import math
import os
import re
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice

import click

from bot.commands.sources import SourceCommand, read_sources, rule_options, with_options
from bot.engine import Rules
from bot.engine.deals import MAX_DEAL
from bot.solver import Verdict
from bot.solver.batch import Answer, solve_deal, solve_table
from bot.solver.pool import SolverPool, WorkerLost
from bot.solver.verdicts import DEFAULT_SECONDS

_RANGE = re.compile(r"([0-9]{1,30})[-–]([0-9]{1,30})")
_LOOK_AHEAD = 2000
"""Deals solved ahead of the one to be printed next, so a slow deal leaves no core idle."""
_GRACE_SECONDS = 60


@click.command(
    cls=SourceCommand, short_help="Say whether a deal or a saved game can be won, and how."
)
@click.argument("source", metavar="N|A-B|FILE")
@rule_options
@click.option(
    "--seconds", type=float, default=DEFAULT_SECONDS, show_default=True, help="Time for each deal."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a deal.")
def solve(source: str, draw: int | None, passes: str | None, seconds: float, as_json: bool) -> None:
    """Say whether deal N, deals A to B or a game file's last table can be won, and how.

    The solver sees the face-down cards. A verdict is winnable, unwinnable, or unknown if the
    time ran out. A range uses all cores.

    FILE may also hold deals as PySol, Klondike-Solver or Solvitaire writes them, and - is standard
    input.
    """
    if not 0 < seconds < math.inf:
        raise click.ClickException("--seconds must be a number above 0.")
    describe = _as_json if as_json else _as_text
    bounds = _RANGE.fullmatch(source)
    if not bounds:
        for game in read_sources(source, draw, passes):
            click.echo(describe(solve_table(game.deal, game.table(), seconds)))
        return

    first, last = map(int, bounds.groups())
    if not 1 <= first <= last <= MAX_DEAL:
        raise click.ClickException(f"A range runs upwards, from 1 to at most {MAX_DEAL}.")
    rules = with_options(Rules(), draw, passes)
    tally: Counter[Verdict] = Counter()
    with _printer(last - first + 1) as print_line:

        def report(answer: Answer) -> None:
            tally[answer.solution.verdict] += 1
            print_line(describe(answer))

        asyncio.run(_solve_range(iter(range(first, last + 1)), rules, seconds, report))
    if not as_json:
        click.echo(", ".join(f"{tally[verdict]} {verdict}" for verdict in Verdict), err=True)


async def _solve_range(
    numbers: Iterator[int], rules: Rules, seconds: float, report: Callable[[Answer], None]
) -> None:
    """Report the deals in order."""
    pool = SolverPool(_cores(), _LOOK_AHEAD)
    limit = seconds + _GRACE_SECONDS
    pending: deque[asyncio.Task[Answer]] = deque()
    try:
        while True:
            for number in islice(numbers, _LOOK_AHEAD - len(pending)):
                call = pool.run(solve_deal, number, rules, seconds, limit=limit)
                pending.append(asyncio.create_task(call))
            if not pending:
                return
            report(await pending.popleft())
    except WorkerLost as error:
        raise click.ClickException(f"A solver process failed: {error}.") from None
    finally:
        await pool.close()
        await asyncio.gather(*pending, return_exceptions=True)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _printer(deals: int) -> Iterator[Callable[[str], None]]:
    """Print a line a deal, above a progress bar if there is a terminal to show one."""
    if not sys.stderr.isatty():
        yield click.echo
        return
    with click.progressbar(length=deals, label="Solving", show_pos=True, file=sys.stderr) as bar:

        def print_line(line: str) -> None:
            if sys.stdout.isatty():
                click.echo("\r\033[K", nl=False, err=True)
            click.echo(line)
            bar.update(1)

        yield print_line


def _as_json(answer: Answer) -> str:
    return json.dumps(
        {
            "deal": answer.deal,
            "verdict": answer.solution.verdict,
            "moves": [str(move) for move in answer.solution.moves],
            "seconds": round(answer.seconds, 3),
        }
    )


def _as_text(answer: Answer) -> str:
    verdict, moves = answer.solution.verdict, answer.solution.moves
    name = f"Deal {answer.deal}" if answer.deal else "Deal"
    text = f"{name}: {verdict} ({answer.seconds:.3f} s)"
    return f"{text}: {' '.join(map(str, moves))}" if moves else text
