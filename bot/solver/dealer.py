"""Deals that are proved winnable, and graded by how a casual player fares in them."""

import random
from itertools import islice
from typing import Literal

from bot.engine import Rules, Table, deal
from bot.engine.deals import MAX_RANDOM_DEAL
from bot.solver.player import casual_games
from bot.solver.verdicts import Verdict, solve

Kind = Literal["winnable", "easy", "hard"]

GAMES = 20
EASY_WINS = {(1, None): 16, (1, 3): 14, (1, 1): 5, (3, None): 12, (3, 3): 8, (3, 1): 3}
"""By draw and passes: the wins out of GAMES that make a deal easy. A hard deal gives none."""

_MAX_CANDIDATES = 5000
_NODES_PER_CANDIDATE = 2000


def find_deal(rules: Rules, kind: Kind, seed: int | str) -> int | None:
    """The first fitting deal in the seed's sequence. It is the same on every machine."""
    # Of a generator's methods, only random() is promised to stay the same between Pythons.
    generator = random.Random(seed)
    for _ in range(_MAX_CANDIDATES):
        number = int(generator.random() * MAX_RANDOM_DEAL) + 1
        table = deal(number, rules)
        if kind == "easy" and not _is_easy(table, number):
            continue
        if kind == "hard" and any(islice(casual_games(table, number), GAMES)):
            continue
        if solve(table, seconds=None, nodes=_NODES_PER_CANDIDATE).verdict is Verdict.WINNABLE:
            return number
    return None


def _is_easy(table: Table, number: int) -> bool:
    games = casual_games(table, number)
    # Asking for a win in the first game turns most deals away at a twentieth of the cost.
    if not next(games):
        return False
    return 1 + sum(islice(games, GAMES - 1)) >= EASY_WINS[table.rules.draw, table.rules.passes]
