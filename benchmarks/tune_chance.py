"""Fitting the stated chance to how the coach's games go.

Whether a game was won says little about each chance stated in it, so it would take thousands. But
the coach's chance is the policy's, plus all that its later choices gain over the policy's own.
Both can be measured on new samples, with far less noise.
"""

from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.coached_games import play
from bot.engine import Move, Rules, deal
from bot.engine.seen import SeenTable
from bot.solver.budget import Budget
from bot.solver.coach import tuned
from bot.solver.coach.board import Start
from bot.solver.coach.playouts import Playouts, Trial
from bot.solver.coach.race import Prospect, Race, moves_for

_NEW_SAMPLES = 180
_NEWTON_STEPS = 12
_STIFFNESS = 1.0
"""Keeps a step short where the facts are much alike."""


class Observation(NamedTuple):
    facts: dict[str, float]
    chance: float
    """Right on average, though a single one can lie outside 0 to 1."""


def observations(rules: Rules, number: int, nodes: int) -> list[Observation]:
    """One for each uncertain chance that the coach states in a game."""
    found: list[Observation] = []
    gained = 0.0

    def advisor(seen: SeenTable) -> Sequence[Move]:
        nonlocal gained
        race = Race(seen, Budget(nodes=nodes))
        here = race.here()
        race.run([here])
        if 0 < race.chance(here) < 1:
            chosen, policy = _shares_won(seen, here, seed=number + len(found))
            gained += chosen - policy
            facts = tuned.evidence(seen, here.leader.wins, race.samples)
            found.append(Observation(facts, chosen - gained))
        return moves_for(here)

    play(deal(number, rules), advisor)
    return [Observation(facts, chance + gained) for facts, chance in found]


def _shares_won(seen: SeenTable, here: Prospect, seed: int) -> tuple[float, float]:
    """By the policy after the coach's choice, and by the policy at once."""
    playouts = Playouts(seen.rules, tuned.policy_for(seen.rules), seen.unseen, seed)
    start = Start(here.table)
    chosen, policy = Trial(start, here.leader.edge), Trial(start)
    while playouts.samples < _NEW_SAMPLES:
        playouts.run([chosen, policy], nodes=10**9)
    return chosen.wins / playouts.samples, policy.wins / playouts.samples


def fitted(data: Sequence[Observation]) -> dict[str, float]:
    """Logistic regression, by Newton's method."""
    names = list(data[0].facts)
    fit = dict.fromkeys(names, 0.0)
    for _ in range(_NEWTON_STEPS):
        rows = [[_STIFFNESS * (name == other) for other in (*names, "")] for name in names]
        for facts, target in data:
            chance = tuned.chance_from(facts, fit)
            terms = [*(chance * (1 - chance) * value for value in facts.values()), target - chance]
            for row, value in zip(rows, facts.values(), strict=True):
                row[:] = [total + value * term for total, term in zip(row, terms, strict=True)]
        fit = {name: fit[name] + step for name, step in zip(names, _solved(rows), strict=True)}
    return {name: round(value, 3) for name, value in fit.items()}


def _solved(rows: list[list[float]]) -> list[float]:
    """Linear equations, each ending in its right side. They are positive definite."""
    for place, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot:
                factor = row[place] / pivot[place]
                row[:] = [own - factor * other for own, other in zip(row, pivot, strict=True)]
    return [row[-1] / row[place] for place, row in enumerate(rows)]
