"""Winning lines, played with the buttons."""

import statistics

import pytest

from benchmarks.taps import actions_for_line, count_taps, press
from bot.engine import Rules, deal, parse_move
from tests.support.deals import WINS, moves_of, shared_rows, table_of


@pytest.mark.parametrize(("number", "draw"), WINS)
def test_the_buttons_for_a_line_win(number: int, draw: int) -> None:
    table = deal(number, Rules(draw))
    for action in actions_for_line(table, moves_of(WINS[number, draw])):
        table = press(table, action)

    assert table.is_won


def test_a_move_under_more_costs_two_taps_and_one_not_offered_is_an_error() -> None:
    table = table_of("TC 9H / TS / 2D | 5D", bury=3)

    assert count_taps(table, moves_of("9H>2")) == 2
    with pytest.raises(ValueError, match="no button"):
        count_taps(table, [parse_move("9H>F")])


@pytest.mark.parametrize("draw", [1, 3])
def test_a_typical_win_takes_at_most_55_taps(draw: int) -> None:
    taps = []
    for row in shared_rows("deals/wins.tsv"):
        if int(row["draw"]) == draw:
            table = deal(int(row["deal"]), Rules(draw))
            taps.append(count_taps(table, actions_for_line(table, moves_of(row["moves"]))))

    assert statistics.median(taps) <= 55
