"""Fit the coach: `python -m benchmarks.tune_coach policy|calibration --draw 3 --passes 1`.

Both rewrite their part of bot/solver/coach/tuned.json, so run them from a checkout. The policy
is tuned on random shuffles, and the calibration on deals that no benchmark plays. A new policy
needs a new calibration.
"""

import json
import time
from itertools import count
from typing import Any

import click

from benchmarks import tune_chance, tune_policy
from benchmarks.coached_games import rules_options
from bot.engine import Rules
from bot.solver.coach import tuned

FIRST_DEAL = 3_000_001
_SECONDS = click.FloatRange(0, min_open=True)


def _everything() -> Any:
    return json.loads(tuned.FILE.read_text(encoding="utf-8"))


def _write(rules: Rules, part: str, value: object) -> None:
    everything = _everything()
    everything[tuned.name_of(rules)][part] = value
    tuned.FILE.write_text(json.dumps(everything, indent=1) + "\n", encoding="utf-8")


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@rules_options
@click.option("--seconds", type=_SECONDS, default=180, help="Of CPU.")
@click.option("--rate", type=float, default=0.03, help="The size of the first steps.")
@click.option("--games", type=click.IntRange(1), default=40_000, help="To compare old and new.")
def policy(rules: Rules, seconds: float, rate: float, games: int) -> None:
    """Tune the weights, and keep them if they win more."""
    old = _everything()[tuned.name_of(rules)]["policy"]
    *_, new = tune_policy.rounds(rules, old, seconds, rate)
    before, after = (tune_policy.share_won(rules, each, games) for each in (old, new))
    click.echo(f"{tuned.name_of(rules)}: play-outs won {before:.1%}, and now {after:.1%}")
    if after > before:
        _write(rules, "policy", new)


@main.command()
@rules_options
@click.option("--seconds", type=_SECONDS, default=90, help="Of CPU.")
@click.option("--nodes", type=click.IntRange(1), default=150_000, help="For each decision.")
def calibration(rules: Rules, seconds: float, nodes: int) -> None:
    """Fit the stated chance to how the coach's games go."""
    data: list[tune_chance.Observation] = []
    until = time.process_time() + seconds
    for games in count(1):
        data += tune_chance.observations(rules, FIRST_DEAL + games - 1, nodes)
        if data and time.process_time() > until:
            break
    fit = tune_chance.fitted(data)
    click.echo(f"{tuned.name_of(rules)}, {games} games: {fit}")
    _write(rules, "calibration", fit)


if __name__ == "__main__":
    main()
