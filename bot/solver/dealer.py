"""Deals that are proved winnable, and graded by how a casual player fares in them."""

import random
from itertools import chain, islice
from typing import Literal

from bot.engine import Rules, Table, deal
from bot.engine.deals import MAX_RANDOM_DEAL
from bot.solver.player import casual_games
from bot.solver.verdicts import Verdict, solve

Kind = Literal["winnable", "easy", "hard"]

GAMES = 20
EASY_WINS = {(1, None): 18, (1, 3): 17, (1, 1): 10, (3, None): 10, (3, 3): 6, (3, 1): 3}
"""By draw and passes: the wins out of GAMES that make a deal easy. A hard deal gives none."""

_MAX_CANDIDATES = 10_000
_NODES = {None: 2000, 3: 500, 1: 150}
"""For one candidate, by passes. The rarer wins are, the sooner it pays to try the next deal."""
_PROMISING = 32
"""With one pass, most deals are lost, and those where the player leaves more cards nearly all."""


def find_deal(rules: Rules, kind: Kind, seed: int | str) -> int | None:
    """The first fitting deal in the seed's sequence. It is the same on every machine."""
    # Of a generator's methods, only random() is promised to stay the same between Pythons.
    generator = random.Random(seed)
    for _ in range(_MAX_CANDIDATES):
        number = int(generator.random() * MAX_RANDOM_DEAL) + 1
        table = deal(number, rules)
        if _suits(kind, table, number):
            solution = solve(table, seconds=None, nodes=_NODES[rules.passes])
            if solution.verdict is Verdict.WINNABLE:
                return number
    return None


def _suits(kind: Kind, table: Table, number: int) -> bool:
    rules = table.rules
    games = islice(casual_games(table, number), GAMES)
    first = next(games)
    if rules.passes == 1 and first > _PROMISING:
        return False
    wins = (left == 0 for left in chain([first], games))
    if kind == "easy":
        # Asking for a win in the first game turns most deals away at a twentieth of the cost.
        return first == 0 and sum(wins) >= EASY_WINS[rules.draw, rules.passes]
    return kind == "winnable" or not any(wins)
