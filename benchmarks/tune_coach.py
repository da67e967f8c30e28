"""Fit the coach: `python -m benchmarks.tune_coach policy|calibration --draw 3 --passes 1`.

Both rewrite their part of bot/solver/coach/tuned.json, so run them from a checkout. The policy
is tuned on random shuffles, and the calibration on deals that no benchmark plays. A new policy
needs a new calibration.
"""

import json
import random
import time
from collections.abc import Sequence
from itertools import count
from typing import Any

import click

from benchmarks.coached_games import play, rules_options
from bot.engine import Move, Rules, deal
from bot.engine.cards import DECK
from bot.engine.seen import SeenTable
from bot.solver.budget import Budget
from bot.solver.coach import tuned
from bot.solver.coach.board import Start
from bot.solver.coach.playouts import Playouts, Trial
from bot.solver.coach.race import Race, moves_for

FIRST_DEAL = 3_000_001
_GAMES_A_STEP = 120
_GAMES_TO_REPORT = 20_000
_NUDGE = 30.0
_SMALLER_NUDGES = {"per_4_": 0.3, "per_card_": 0.3, "per_": 0.6}
"""By the start of a name. These weights are multiplied by more than 1."""

_Weights = dict[tuple[str, str], float]
_Observation = tuple[dict[str, float], float]


def share_won(rules: Rules, weights: _Weights, games: int, seed: int) -> float:
    playouts = Playouts(rules, tuned.policy_from(_by_kind(weights)), DECK, seed)
    trial = Trial(Start(deal(1, rules)))
    while playouts.samples < games:
        playouts.run([trial], nodes=10**9)
    return trial.wins / playouts.samples


def _by_kind(weights: _Weights) -> dict[str, dict[str, int]]:
    policy: dict[str, dict[str, int]] = {}
    for (kind, name), weight in weights.items():
        policy.setdefault(kind, {})[name] = round(weight)
    return policy


def improved(rules: Rules, weights: _Weights, seconds: float, rate: float) -> _Weights:
    """Nudge every weight both ways on the same shuffles, and move towards the side that won."""
    generator, started = random.Random(str(weights)), time.process_time()
    sizes = {
        key: _NUDGE
        * next((s for start, s in _SMALLER_NUDGES.items() if key[1].startswith(start)), 1)
        for key in weights
    }
    mean_square = 0.0
    while (left := 1 - (time.process_time() - started) / seconds) > 0:
        nudge = {key: generator.choice((-size, size)) for key, size in sizes.items()}
        seed = generator.getrandbits(30)
        sides = [{key: weights[key] + sign * nudge[key] for key in weights} for sign in (1, -1)]
        more, less = (share_won(rules, side, _GAMES_A_STEP, seed) for side in sides)
        # Scaled by its usual size, so that one rate suits rules where wins are rare.
        mean_square = 0.99 * (mean_square or _GAMES_A_STEP**-2) + 0.01 * (more - less) ** 2
        step = rate * left * (more - less) / mean_square**0.5
        weights = {key: weight + step * nudge[key] for key, weight in weights.items()}
    return weights


def observations(rules: Rules, number: int, nodes: int) -> list[_Observation]:
    """What each estimate of a game rested on, and whether the game was won."""
    facts = []

    def advisor(seen: SeenTable) -> Sequence[Move]:
        race = Race(seen, Budget(nodes=nodes))
        here = race.here()
        race.run([here])
        if 0 < race.chance(here) < 1:
            facts.append(tuned.evidence(seen, here.leader.wins, race.samples))
        return moves_for(here)

    is_won = play(deal(number, rules), advisor).is_won
    return [(each, float(is_won)) for each in facts]


def fitted(data: Sequence[_Observation], start: dict[str, float]) -> dict[str, float]:
    """Logistic regression, by Newton's steps in one coefficient at a time."""
    calibration = dict(start)
    for _ in range(40):
        for name in calibration:
            slope = curvature = 0.0
            for facts, outcome in data:
                chance = tuned.chance_from(facts, calibration)
                slope += (outcome - chance) * facts[name]
                curvature += chance * (1 - chance) * facts[name] ** 2
            calibration[name] += slope / curvature
    return {name: round(value, 3) for name, value in calibration.items()}


def _read(rules: Rules, part: str) -> Any:
    return json.loads(tuned.FILE.read_text(encoding="utf-8"))[tuned.name_of(rules)][part]


def _write(rules: Rules, part: str, value: object) -> None:
    everything = json.loads(tuned.FILE.read_text(encoding="utf-8"))
    everything[tuned.name_of(rules)][part] = value
    tuned.FILE.write_text(json.dumps(everything, indent=1) + "\n", encoding="utf-8")


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@rules_options
@click.option("--seconds", type=click.FloatRange(0, min_open=True), default=120, help="Of CPU.")
@click.option("--rate", type=float, default=0.05, help="The first steps, as a share of a nudge.")
def policy(rules: Rules, seconds: float, rate: float) -> None:
    """Tune the weights that the file names, and keep them if they win more."""
    named = _read(rules, "policy")
    old = {(kind, name): value for kind in named for name, value in named[kind].items()}
    new = improved(rules, old, seconds, rate)
    before, after = (share_won(rules, each, _GAMES_TO_REPORT, seed=0) for each in (old, new))
    click.echo(f"{tuned.name_of(rules)}: play-outs won {before:.1%}, and now {after:.1%}")
    if after > before:
        _write(rules, "policy", _by_kind(new))


@main.command()
@rules_options
@click.option("--seconds", type=click.FloatRange(0, min_open=True), default=300, help="Of CPU.")
@click.option("--nodes", type=click.IntRange(1), default=20_000, help="For each decision.")
def calibration(rules: Rules, seconds: float, nodes: int) -> None:
    """Fit the stated chance to the games that the coach wins."""
    data: list[_Observation] = []
    until = time.process_time() + seconds
    for games in count(1):
        data += observations(rules, FIRST_DEAL + games - 1, nodes)
        if time.process_time() > until:
            break
    # A game's estimates are much alike, so a share of them tells as much.
    fit = fitted(data[:: 1 + len(data) // 15_000], _read(rules, "calibration"))
    click.echo(f"{tuned.name_of(rules)}, {games} games: {fit}")
    _write(rules, "calibration", fit)


if __name__ == "__main__":
    main()
