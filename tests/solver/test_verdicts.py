import pytest

from bot.engine import Rules, ToColumn, deal, parse_move, replay
from bot.solver import Solution, Verdict, solve
from bot.solver.budget import Budget
from bot.solver.verdicts import solve_within
from tests.solver.endgames import can_be_won
from tests.support.deals import WINS, moves_of, shared_rows, table_of


def takes_a_card_back(table, line):
    for move in line:
        if isinstance(move, ToColumn) and table.is_home(move.card):
            return True
        table = replay(table, [move])
    return False


@pytest.mark.parametrize("draw", [1, 3])
def test_no_verdict_differs_from_the_reference(draw):
    decided = 0
    for row in shared_rows("deals/deals.tsv")[::25]:
        verdict = solve(deal(int(row["deal"]), Rules(draw)), seconds=None, nodes=2000).verdict
        assert verdict in (row[f"draw{draw}"], Verdict.UNKNOWN), row["deal"]
        decided += verdict is not Verdict.UNKNOWN
    assert decided >= 28


@pytest.mark.parametrize("number", [610, 659, 683])
def test_a_deal_that_needs_a_card_back_from_a_foundation_is_won(number):
    table = deal(number)
    solution = solve(table, seconds=None)

    assert replay(table, solution.moves).is_won
    assert takes_a_card_back(table, solution.moves)


def test_a_card_just_sent_home_can_be_needed_back():
    stock = "8D 9H 9D TS TH TC JS JH JC JD QS QH QC QD KS KH KC KD"
    table = table_of("9C 7H | 8H / TD / 9S", stock=stock, home="8S 6H 8C 7D")
    table = replay(table, [parse_move("9S>F")])
    solution = solve(table, seconds=None)

    assert solution.verdict is Verdict.WINNABLE
    assert takes_a_card_back(table, solution.moves)


@pytest.mark.parametrize(
    ("passes", "turn_overs", "verdict"),
    [(None, 9, "winnable"), (3, 1, "winnable"), (3, 2, "unwinnable"), (1, 0, "unwinnable")],
)
def test_the_passes_that_are_left_count(passes, turn_overs, verdict):
    waste, rules = "JS JH JC JD KS KH KC KD QS QH QC QD", Rules(1, passes)
    table = table_of(waste=waste, home="TS TH TC TD", rules=rules, turn_overs=turn_overs)

    assert solve(table).verdict == verdict
    assert can_be_won(table, limit=5000) == (verdict == "winnable")


def test_a_won_table_is_winnable_in_no_moves():
    won = replay(deal(1), moves_of(WINS[1, 1]))
    assert solve(won) == Solution(Verdict.WINNABLE, ())


@pytest.mark.parametrize("limit", [{"nodes": 0}, {"nodes": 50}, {"seconds": 0}])
def test_a_spent_budget_means_unknown_even_for_a_lost_deal(limit):
    assert solve(deal(54), **limit) == Solution(Verdict.UNKNOWN)


def test_a_node_budget_gives_the_same_line_whatever_the_clock_says():
    table = deal(610)
    leaping = iter(range(0, 10**12, 3600))

    solution = solve_within(table, Budget(nodes=50_000, clock=lambda: next(leaping)))

    assert solution.verdict is Verdict.WINNABLE
    assert solution == solve(table, seconds=None, nodes=50_000)
