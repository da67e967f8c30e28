"""The review names real mistakes, and only those."""

import pickle

import pytest

from bot.engine import Rules, deal, parse_move, replay
from bot.engine.moves import DRAW
from bot.solver import Verdict, solve
from bot.solver.coach import review as reviewing
from bot.solver.coach.review import Review, continue_review, turning_points
from tests.solver.coached import coached_moves, coin_toss, reshuffled, thrown_away
from tests.solver.endgames import DRAWS_AND_PASSES, name_of


@pytest.fixture(scope="module")
def blunder():
    opening, moves = thrown_away()
    return opening, moves, continue_review(opening, moves, nodes=1000)


def test_it_names_the_move_that_lost_the_game_and_a_better_one(blunder):
    opening, moves, review = blunder
    mistake = review.mistakes[-1]

    assert (mistake.at, mistake.played) == (len(moves) - 1, (moves[-1],))
    assert mistake.cost == mistake.chance > 0.3
    better = replay(opening, [*moves[: mistake.at], *mistake.better])
    assert solve(better, seconds=None).verdict is Verdict.WINNABLE
    assert review.chances[0].at == 0
    assert review.chances[-1] == (len(moves), 0)


def test_it_is_stored_and_sent_whole(blunder):
    review = blunder[2]

    assert Review.from_json(review.to_json()) == review == pickle.loads(pickle.dumps(review))
    assert len(review.to_json()) < 4000


def test_cards_that_were_never_shown_do_not_matter():
    opening = deal(4)
    moves = [DRAW] * 3
    table = reshuffled(replay(opening, moves), 1)
    other = type(table)(table.rules, table.waste + table.stock, (), table.columns)

    assert other != opening
    first, second = (continue_review(each, moves, nodes=500) for each in (opening, other))
    assert first.chances == second.chances


def test_a_game_lost_to_one_card_is_bad_luck_and_no_mistake():
    lost, won = (
        continue_review(coin_toss(cards), [parse_move("4S>F")], nodes=2000)
        for cards in ("5S 6S", "6S 5S")
    )

    assert (lost.mistakes, lost.bad_luck) == ([], (0, pytest.approx(0.5, abs=0.15)))
    assert (won.mistakes, won.bad_luck) == ([], None)
    assert (lost.chances[0], lost.chances[1], won.chances[1]) == (won.chances[0], (1, 0), (1, 1))


@pytest.mark.parametrize("rules", DRAWS_AND_PASSES, ids=name_of)
def test_it_goes_in_pieces_that_can_be_stored_between(rules, monkeypatch):
    monkeypatch.setattr(reviewing, "SECONDS", 0.1)
    monkeypatch.setattr(reviewing, "_PIECE_SECONDS", 0.01)
    opening = deal(6, rules)
    moves = coached_moves(opening, seconds=0)
    pieces = [Review()]
    while not pieces[-1].is_done:
        pieces.append(continue_review(opening, moves, Review.from_json(pieces[-1].to_json())))

    progress = [piece.progress for piece in pieces]
    assert progress == sorted(set(progress))
    assert [point.at for point in pieces[-1].chances] == [
        point.at for point in turning_points(opening, moves)
    ]


@pytest.mark.parametrize("draw", [1, 3])
def test_moves_in_circles_add_no_work(draw):
    opening = deal(1, Rules(draw))

    assert len(list(turning_points(opening, [DRAW] * 20_000))) == 24 // draw + 1


def test_a_game_with_no_moves_has_one_chance():
    review = continue_review(deal(1), [], nodes=300)

    assert (review.is_done, len(review.chances), review.mistakes) == (True, 1, [])
