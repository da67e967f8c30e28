"""No pruning may turn a win into "unwinnable"."""

from collections import Counter
from itertools import accumulate

import pytest

from bot.engine import Rules, deal, replay
from bot.solver import Verdict, search, solve
from bot.solver.budget import Budget
from bot.solver.graph import Graph
from bot.solver.last_pass import LastPass
from bot.solver.masks import buildable, foundations, indices
from bot.solver.relaxed import RelaxedGame
from tests.solver.endgames import DRAWS_AND_PASSES, can_be_won, endgame, name_of
from tests.support.deals import WINS, moves_of


def tables_along(table, line):
    return accumulate(line, lambda before, move: replay(before, [move]), initial=table)


def passes_every_relaxation(table):
    graph = Graph(table)
    locked, up, *_ = graph.layout.start
    loose = RelaxedGame(graph.layout, Budget())
    tight = RelaxedGame(graph.layout, Budget(), loose)
    is_jammed = table.rules.passes and LastPass(graph).is_jammed(graph.root, len(table.waste))
    return loose.can_win(locked, up) and tight.can_win(locked, up) and not is_jammed


@pytest.mark.parametrize("rules", DRAWS_AND_PASSES, ids=name_of)
def test_verdicts_agree_with_a_plain_exhaustive_search(rules):
    compared = Counter()
    for seed in range(60):
        table = endgame(100 * seed + 10 * rules.draw + (rules.passes or 0), rules)
        solution = solve(table, seconds=None)
        if solution.verdict is Verdict.WINNABLE:
            assert replay(table, solution.moves).is_won
            assert passes_every_relaxation(table), seed
        truth = can_be_won(table, limit=200)
        if truth is not None:
            assert (solution.verdict is Verdict.WINNABLE) == truth, seed
            compared[truth] += 1
    assert min(compared[True], compared[False]) >= 8


@pytest.mark.parametrize("rules", DRAWS_AND_PASSES, ids=name_of)
def test_restarts_relaxed_games_and_a_full_memory_change_no_verdict(rules, monkeypatch):
    tables = [endgame(seed, rules) for seed in range(60)]
    monkeypatch.setattr(search, "_FIRST_RUN", {1: 10**9, 3: 10**9})
    plain = [solve(table, seconds=None).verdict for table in tables]

    monkeypatch.setattr(search, "_FIRST_RUN", {1: 0, 3: 0})
    monkeypatch.setattr(search, "_TIGHTEN_AFTER", {1: 0, 3: 0})
    monkeypatch.setattr(search, "MAX_REMEMBERED", 8)

    assert [solve(table, seconds=None).verdict for table in tables] == plain


@pytest.mark.parametrize(("number", "draw"), WINS)
def test_no_table_of_another_solvers_win_is_called_lost(number, draw):
    line = moves_of(WINS[number, draw])
    for table in list(tables_along(deal(number, Rules(draw)), line))[::4]:
        assert passes_every_relaxation(table)
        assert solve(table, seconds=None, nodes=300).verdict is not Verdict.UNWINNABLE


def test_no_win_in_the_last_pass_needs_to_draw_past_a_safe_card():
    """On tables where that pruning cuts an edge, against a search that knows no pruning."""
    compared = Counter()
    for seed in range(3000):
        table = endgame(seed, Rules(1, 1 if seed % 2 else 3))
        graph = Graph(table)
        *_, fits, spots, reach = graph.root
        safe = foundations(fits).safe
        if table.has_pass_left or not reach & safe:
            continue
        past = reach & ~min(graph.talon.up_to[card] for card in indices(reach & safe))
        if past & (fits | buildable(spots)):
            assert not any(past >> edge[0] & 1 for edge in graph.edges(graph.root))
            if (truth := can_be_won(table, limit=150)) is not None:
                assert (solve(table, seconds=None).verdict is Verdict.WINNABLE) == truth, seed
                compared[truth] += 1
        if min(compared[True], compared[False]) >= 15:
            return
    pytest.fail(f"too few tables were compared: {compared}")
