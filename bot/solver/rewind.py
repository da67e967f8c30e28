"""The last table of a game that could still be won."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from time import monotonic

from bot.engine import Move, Table, replay
from bot.solver.verdicts import Verdict, solve

_FIRST_SHARE = 1 / 32
"""Of the time, for one table in the first round. Most need far less."""


@dataclass(frozen=True, slots=True)
class Rewind:
    index: int | None
    """The last table known to be winnable, if any is."""
    certain: bool
    """False if time ran out before every later table was known to be lost."""


def last_winnable_in(opening: Table, moves: Sequence[Move], *, seconds: float) -> Rewind:
    """For a game given as its moves, which are far less to send to a worker than its tables."""
    tables = accumulate(moves, lambda table, move: replay(table, [move]), initial=opening)
    return last_winnable(list(tables), seconds=seconds)


def last_winnable(tables: Sequence[Table], *, seconds: float) -> Rewind:
    """Bisect the tables of a game, each of which follows from the one before by legal moves."""
    deadline = monotonic() + seconds
    won, lost = -1, len(tables)
    share = seconds * _FIRST_SHARE
    while lost - won > 1 and monotonic() < deadline:
        # A round steps around tables that it cannot decide. The next gives each more time.
        end, probe = lost, lost - 1
        while end - won > 1 and (left := deadline - monotonic()) > 0:
            verdict = solve(tables[probe], seconds=min(share, left)).verdict
            if verdict is Verdict.WINNABLE:
                won = probe
            else:
                end = probe
                if verdict is Verdict.UNWINNABLE:
                    lost = probe
            probe = (won + end) // 2
        share *= 4
    return Rewind(won if won >= 0 else None, certain=lost - won == 1)
