"""Rewind for a game given as its moves, which are far less to send to a worker than its tables."""

from collections.abc import Sequence
from itertools import accumulate

from bot.engine import Move, Table, replay
from bot.solver.rewind import Rewind, last_winnable


def last_winnable_in(opening: Table, moves: Sequence[Move], *, seconds: float) -> Rewind:
    tables = accumulate(moves, lambda table, move: replay(table, [move]), initial=opening)
    return last_winnable(list(tables), seconds=seconds)
