"""Advice and odds: fair, legal, and never in circles."""

import pickle
from dataclasses import replace

import pytest

from bot.engine import Rules, Scoring, deal, legal_moves, parse_move, replay
from bot.engine.auto import play_automatic
from bot.engine.cards import DECK
from bot.engine.moves import DRAW
from bot.engine.seen import SeenTable
from bot.solver import Advice, Verdict, advise, solve
from bot.solver.coach import board
from bot.solver.coach.advice import odds
from bot.solver.coach.bits import safe_cards
from bot.solver.coach.playouts import Playouts
from bot.solver.coach.tuned import policy_for
from bot.solver.graph import Graph
from bot.solver.masks import ALL, fitting, foundations, mask_of
from tests.solver.coached import coached_moves, coin_toss, reshuffled, thrown_away, wandering
from tests.solver.endgames import DRAWS_AND_PASSES, endgame, name_of

EVERY_RULE = [
    replace(rules, scoring=scoring)
    for rules, scoring in zip(DRAWS_AND_PASSES, [*Scoring, *reversed(Scoring)], strict=True)
]


@pytest.mark.parametrize("rules", EVERY_RULE, ids=name_of)
def test_shuffling_the_unseen_cards_changes_neither_advice_nor_odds(rules):
    for seed, table in enumerate(list(wandering(3, rules))[::13]):
        other = reshuffled(table, seed)
        candidates = [[move] for move in legal_moves(table)][-3:]

        assert other != table or len(SeenTable.of(table).unseen) < 5
        assert advise(other, seconds=0) == advise(table, seconds=0)
        assert advise(other, nodes=400) == advise(table, nodes=400)
        assert odds(other, candidates, nodes=400) == odds(table, candidates, nodes=400)


@pytest.mark.parametrize("rules", EVERY_RULE, ids=name_of)
@pytest.mark.parametrize(
    ("budget", "at_a_time", "auto"),
    [({"seconds": 0}, 1, False), ({"seconds": 0}, 1, True), ({"nodes": 150}, None, False)],
    ids=["move-by-move", "with-automatic-moves", "sampled"],
)
def test_advice_is_legal_stops_at_an_unseen_card_and_never_loops(rules, budget, at_a_time, auto):
    tables = list(wandering(5, rules))
    for table in (tables[0], tables[len(tables) // 2], endgame(4, rules)):
        met = set()
        while moves := advise(table, **budget).moves[:at_a_time]:
            position = (table.columns, table.waste, table.stock, table.stock_is_seen)
            assert (position, rules.passes and table.turn_overs) not in met
            met.add((position, rules.passes and table.turn_overs))
            last_but_one = replay(table, moves[:-1])
            assert SeenTable.of(last_but_one).unseen == SeenTable.of(table).unseen
            table = replay(last_but_one, moves[-1:])
            if auto:
                table = play_automatic(table)[0]
        assert table.is_won or solve(table, seconds=None).verdict is Verdict.UNWINNABLE


def test_a_won_game_and_a_dead_one_have_no_moves_and_a_certain_chance():
    won = replay(coin_toss("6S 5S"), coached_moves(coin_toss("6S 5S"), seconds=0))

    assert (won.is_won, advise(won)) == (True, Advice((), 1.0))
    assert advise(replay(*thrown_away())) == Advice((), 0.0)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_free_look_at_the_stock_comes_first(draw):
    table = deal(2, Rules(draw))

    assert advise(table, seconds=0) == Advice((DRAW,), None)
    assert advise(table, nodes=500).moves == (DRAW,)


def test_a_turn_up_is_judged_by_every_card_that_it_could_show():
    move = parse_move("4S>F")
    for table, outcome in ((coin_toss("5S 6S"), 0), (coin_toss("6S 5S"), 1)):
        assert odds(table, [[move]], nodes=2000) == [pytest.approx(0.5, abs=0.15)]
        assert advise(table, nodes=2000) == Advice((move,), pytest.approx(0.5, abs=0.15))
        assert advise(replay(table, [move]), nodes=2000).chance == outcome


def test_odds_ignore_what_follows_an_unseen_card():
    table = deal(1, Rules(1, 1))
    one, several = odds(table, [[DRAW], [DRAW] * 7], nodes=2000)

    assert one == several


def test_odds_tell_a_good_move_from_one_that_throws_the_game_away():
    opening, moves = thrown_away()
    table = replay(opening, moves[:-1])

    good, fatal = odds(table, [advise(table, nodes=2000).moves, moves[-1:]], nodes=3000)

    assert (good > 0.5, fatal) == (True, 0)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="KS>F is not allowed"):
        odds(deal(1), [[parse_move("KS>F")]])
    with pytest.raises(ValueError, match="seconds must be 0 or more"):
        advise(deal(1), seconds=-1)
    with pytest.raises(ValueError, match="nodes must be 0 or more"):
        advise(deal(1), nodes=-1)


def test_advice_survives_the_way_from_a_worker():
    advice = advise(deal(1), seconds=0.01)

    assert pickle.loads(pickle.dumps(advice)) == advice
    assert 0 < advice.chance < 1


@pytest.mark.parametrize("draw", [1, 3])
def test_play_outs_have_the_solvers_edges(draw):
    rules = Rules(draw)
    tables = [table for number in range(1, 9) for table in wandering(number, rules)]
    tables = [table for table in tables if table.stock_is_seen]
    playouts = Playouts(rules, policy_for(rules), (), 0)
    for table in [*tables, *(endgame(seed, rules) for seed in range(200))]:
        table = replace(table, turn_overs=1)
        graph = Graph(table)
        edges = [trial.edge for trial in playouts.trials_from(board.Start(table))]

        found = {(e.card, e.kind == board.TO_HOME, e.up, e.fits, e.spots) for e in edges}
        assert found == set(graph.edges(graph.root))
    assert len(tables) > 200


def test_safe_cards_are_the_solvers():
    for number in range(0, 14**4, 23):
        heights = [number // 14**suit % 14 for suit in range(4)]
        home = mask_of(card for card in DECK if card.rank <= heights[card.suit])
        fits = fitting(heights)
        safe = safe_cards(home)

        assert (safe & fits & ALL, home & ~safe) == foundations(fits)[0:3:2]
