"""The coach's figures: `python -m benchmarks.coach PART --draw 3 --passes unlimited`.

Times are this process's CPU time. Nothing was tuned on these deals. The coach is shown only what
a player has seen, and the engine plays every move.
"""

import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import click

from benchmarks.coached_games import play, rules_options
from bot.engine import Move, Rules, Table, deal, legal_moves, replay
from bot.engine.moves import DRAW
from bot.engine.seen import SeenTable
from bot.solver import advise
from bot.solver.budget import Budget
from bot.solver.coach.advice import advise_within
from bot.solver.coach.review import (
    MISTAKE,
    SECOND_LOOK_SAMPLES,
    Review,
    continue_review,
    judge,
    turning_points,
)
from bot.solver.coach.tuned import name_of
from bot.solver.native import core

FIRST_DEAL = 2_000_001
_CARELESSNESS = 0.1
_LONG_GAME = 20_000


class Game(NamedTuple):
    chances: list[float]
    """The uncertain ones that the coach stated."""
    is_won: bool


def with_interval(hits: int, tries: int) -> str:
    """Wilson's interval, at 95%."""
    share, spread = hits / tries, 1.96**2 / tries
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return f"{hits} of {tries}, {share:.1%} ({max(0, centre - half):.1%} to {centre + half:.1%})"


def stated_against_won(games: Sequence[Game]) -> str:
    """By tenths. A game's statements come true or fail together, so the error is by games."""
    tenths: dict[int, list[Game]] = defaultdict(list)
    for chances, is_won in games:
        for tenth, members in groupby(sorted(chances), key=lambda chance: int(10 * chance)):
            tenths[tenth].append(Game(list(members), is_won))
    lines, gaps, errors, sizes = [], [], [], []
    for _, parts in sorted(tenths.items()):
        size = sum(len(part.chances) for part in parts)
        stated = sum(sum(part.chances) for part in parts) / size
        misses = [sum(part.is_won - chance for chance in part.chances) / size for part in parts]
        sizes.append(size)
        gaps.append(100 * abs(sum(misses)))
        errors.append(100 * math.hypot(*misses))
        lines.append(
            f"  stated {stated:.1%}, won {stated + sum(misses):.1%} ± {1.96 * errors[-1]:.1f}: "
            f"{size} statements in {len(parts)} games"
        )
    by_luck = math.sqrt(2 / math.pi) * statistics.fmean(errors, sizes)
    lines.append(
        f"  off by {statistics.fmean(gaps, sizes):.1f} points over all {sum(sizes)} uncertain "
        f"statements, where luck alone gives about {by_luck:.1f}; "
        f"by {statistics.fmean(gaps):.1f} if every tenth counts alike"
    )
    return "\n".join(lines)


def coached_game(number: int, rules: Rules, seconds: float) -> Game:
    chances: list[float] = []

    def advisor(seen: SeenTable) -> Sequence[Move]:
        advice = advise_within(seen, Budget(seconds, clock=time.process_time) if seconds else None)
        if advice.chance is not None and 0 < advice.chance < 1:
            chances.append(advice.chance)
        return advice.moves

    return Game(chances, play(deal(number, rules), advisor).is_won)


def careless_game(number: int, rules: Rules) -> list[Move]:
    """The policy's game, but that now and then any legal move takes the place of its advice."""
    generator, table = random.Random(number), deal(number, rules)
    moves: list[Move] = []
    while step := advise(table, seconds=0).moves:
        if generator.random() < _CARELESSNESS:
            step = (generator.choice(legal_moves(table)),)
        moves += step
        table = replay(table, step)
    return moves


def timed_review(opening: Table, moves: Sequence[Move]) -> tuple[Review, list[float]]:
    """With the seconds of each piece."""
    review, pieces = Review(), []
    while not review.is_done:
        started = time.process_time()
        review = Review.from_json(continue_review(opening, moves, review).to_json())
        pieces.append(time.process_time() - started)
    return review, pieces


@click.group(help=__doc__)
def main() -> None:
    click.echo(f"core: {core()}")


@main.command()
@rules_options
@click.option("--deals", type=click.IntRange(1), default=600)
@click.option("--seconds", type=click.FloatRange(0), default=0.1, help="0 asks the policy alone.")
def wins(rules: Rules, deals: int, seconds: float) -> None:
    """Games won, and how the stated chances bore out. After Ctrl-C, of the games so far."""
    games: list[Game] = []
    started = time.process_time()
    with suppress(KeyboardInterrupt):
        for number in range(FIRST_DEAL, FIRST_DEAL + deals):
            games.append(coached_game(number, rules, seconds))
            if seconds and len(games) % 100 == 0 and len(games) < deals:
                click.echo(f"{sum(game.is_won for game in games)} of {len(games)} so far", err=True)
    if not games:
        raise click.Abort
    won = with_interval(sum(game.is_won for game in games), len(games))
    each = (time.process_time() - started) / len(games)
    click.echo(f"{name_of(rules)}, {seconds:g} s: {won}; {each:.2f} s a game")
    if any(game.chances for game in games):
        click.echo(stated_against_won(games))


@main.command()
@rules_options
@click.option("--deals", type=click.IntRange(1), default=40)
def blame(rules: Rules, deals: int) -> None:
    """Review careless games, and judge each mistake again on ten times as many new samples."""
    costs, seconds = [], []
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        opening, moves = deal(number, rules), careless_game(number, rules)
        review, pieces = timed_review(opening, moves)
        seconds.append(sum(pieces))
        points = {point.at: point for point in turning_points(opening, moves)}
        for mistake in review.mistakes:
            budget = Budget(10, clock=time.process_time)
            again = judge(points[mistake.at], moves, budget, 2, 10 * SECOND_LOOK_SAMPLES)[0]
            costs.append(again.cost)
    unjust = sum(cost < MISTAKE for cost in costs)
    click.echo(
        f"{name_of(rules)}, {deals} reviews of median {statistics.median(seconds):.1f} s, longest "
        f"{max(seconds):.1f} s; mistakes that cost under 5 points: "
        + (with_interval(unjust, len(costs)) if costs else "no move was blamed")
    )


@main.command()
@rules_options
def long(rules: Rules) -> None:
    """The time to review a game of 20,000 moves. It needs unlimited passes."""
    if rules.passes:
        raise click.UsageError("The game is made long by draws, so passes must be unlimited.")
    opening = deal(FIRST_DEAL, rules)
    a_pass = [DRAW] * (24 // rules.draw + 1)
    moves = a_pass * (_LONG_GAME // len(a_pass)) + careless_game(FIRST_DEAL, rules)
    pieces = timed_review(opening, moves)[1]
    click.echo(
        f"{name_of(rules)}, {len(moves)} moves: {sum(pieces):.1f} s in {len(pieces)} pieces, "
        f"the longest {max(pieces):.1f} s"
    )


if __name__ == "__main__":
    main()
