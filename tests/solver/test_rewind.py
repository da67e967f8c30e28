from itertools import accumulate

import pytest

from bot.engine import Rules, deal, replay
from bot.solver import Solution, Verdict, rewind
from bot.solver.rewind import Rewind, last_winnable
from tests.support.deals import moves_of, table_of

NO_HURRY = 600


def game(table, line):
    return list(accumulate(moves_of(line), lambda t, move: replay(t, [move]), initial=table))


def test_the_table_before_the_losing_move_is_found():
    stock = "KS KH KC KD JS JH JC JD QS QH QC QD"
    tables = game(table_of(stock=stock, home="TS TH TC TD", rules=Rules(1, 1)), "D " * 12)

    # The ninth draw buries the jacks under a queen that has nowhere to go.
    assert last_winnable(tables, seconds=NO_HURRY) == Rewind(8, certain=True)


def test_a_game_that_can_still_be_won_stays_where_it_is():
    assert last_winnable(game(deal(1), "D D D"), seconds=NO_HURRY) == Rewind(3, certain=True)


def test_a_deal_that_was_never_winnable_has_no_such_table():
    assert last_winnable(game(deal(908), "D D D"), seconds=NO_HURRY) == Rewind(None, certain=True)


def test_without_time_nothing_is_certain():
    assert last_winnable([deal(1)], seconds=0) == Rewind(None, certain=False)


@pytest.mark.parametrize(
    ("undecided", "expected"),
    [
        (range(0), Rewind(12_345, certain=True)),
        (range(15_000, 20_000), Rewind(12_345, certain=True)),
        (range(12_346, 12_400), Rewind(12_345, certain=False)),
        (range(20_000), Rewind(None, certain=False)),
    ],
)
def test_a_long_game_is_bisected_around_undecided_tables(undecided, expected, monkeypatch):
    asked, now = [], [0.0]

    def judge(index, seconds):
        asked.append(index)
        if index in undecided:
            now[0] += seconds
            return Solution(Verdict.UNKNOWN)
        return Solution(Verdict.WINNABLE if index <= 12_345 else Verdict.UNWINNABLE)

    monkeypatch.setattr(rewind, "solve", judge)
    monkeypatch.setattr(rewind, "monotonic", lambda: now[0])

    assert last_winnable(range(20_000), seconds=8) == expected
    assert len(asked) < 40
