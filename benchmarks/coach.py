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


def with_interval(hits: int, tries: int) -> str:
    """Wilson's interval, at 95%."""
    share, spread = hits / tries, 1.96**2 / tries
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return f"{hits} of {tries}, {share:.1%} ({max(0, centre - half):.1%} to {centre + half:.1%})"


def stated_against_won(statements: Sequence[tuple[float, bool]]) -> str:
    tenths = defaultdict(list)
    for chance, is_won in statements:
        tenths[int(10 * chance)].append((chance, is_won))
    lines, gaps = [], []
    for _, members in sorted(tenths.items()):
        stated, won = map(statistics.fmean, zip(*members, strict=True))
        gaps.append(100 * abs(stated - won))
        lines.append(f"  stated {stated:.1%}, won {won:.1%} of {len(members)}")
    weighted = statistics.fmean(gaps, [len(tenths[tenth]) for tenth in sorted(tenths)])
    lines.append(
        f"  off by {weighted:.1f} points over all {len(statements)} uncertain statements, "
        f"and by {statistics.fmean(gaps):.1f} if every tenth counts alike"
    )
    return "\n".join(lines)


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
    """Games won, and how the stated chances bore out."""
    statements: list[tuple[float, bool]] = []
    chances: list[float] = []

    def advisor(seen: SeenTable) -> Sequence[Move]:
        advice = advise_within(seen, Budget(seconds, clock=time.process_time) if seconds else None)
        if advice.chance is not None and 0 < advice.chance < 1:
            chances.append(advice.chance)
        return advice.moves

    won, started = 0, time.process_time()
    for played in range(1, deals + 1):
        is_won = play(deal(FIRST_DEAL + played - 1, rules), advisor).is_won
        won += is_won
        statements += [(chance, is_won) for chance in chances]
        chances.clear()
        if seconds and played % 100 == 0 and played < deals:
            click.echo(f"{won} of {played} so far", err=True)
    each = (time.process_time() - started) / deals
    click.echo(f"{name_of(rules)}, {seconds:g} s: {with_interval(won, deals)}; {each:.2f} s a game")
    if statements:
        click.echo(stated_against_won(statements))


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
