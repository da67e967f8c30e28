"""The compiled core against the same source in Python. `make test-compiled` runs this."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.engine import deal, legal_moves
from bot.solver import advise, solve
from bot.solver.coach.advice import odds
from bot.solver.coach.review import continue_review
from bot.solver.hints import find_hint_line
from bot.solver.native import core, is_compiled
from tests.solver.coached import coached_moves, wandering
from tests.solver.endgames import DRAWS_AND_PASSES


def answers():
    for rules in DRAWS_AND_PASSES:
        for number in range(1, 13):
            yield solve(deal(number, rules), seconds=None, nodes=3000)
        for table in list(wandering(8, rules))[::10]:
            yield advise(table, nodes=1500)
            yield odds(table, [[move] for move in legal_moves(table)], nodes=1500)
        opening = deal(9, rules)
        review = continue_review(opening, coached_moves(opening, seconds=0), nodes=300)
        yield review.chances, review.mistakes
        yield find_hint_line(deal(2, rules), auto=True, seconds=600)


@pytest.mark.skipif(not is_compiled(), reason="the core is pure Python: make test-compiled")
def test_both_cores_give_the_same_answers_for_the_same_nodes():
    checkout = {"PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, "-m", "tests.solver.test_core"]
    pure = subprocess.check_output(command, env=os.environ | checkout, text=True).splitlines()

    assert pure == ["pure Python", *map(repr, answers())]


if __name__ == "__main__":
    print(core(), *map(repr, answers()), sep="\n")
