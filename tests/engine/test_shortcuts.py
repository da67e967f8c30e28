import random

import pytest

from bot.engine import Card, Rules, Table, apply, deal, legal_moves, parse_move, refusals, replay
from bot.engine.finish import can_finish
from bot.engine.moves import DRAW, places_for
from bot.engine.offers import offers
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Fetch, Finish, NextPlayable, Pair, SeeAll, expand
from bot.engine.stock import fetchable
from tests.engine.playing import sample_tables, with_unseen_shuffled
from tests.support.deals import moves_of, table_of

COSTLY = [Rules(passes=3), Rules(scoring="standard")]


def fetch(code: str) -> Fetch:
    return Fetch(parse_move(code))


def test_a_fetch_draws_round_to_a_seen_card() -> None:
    table = table_of("6D", stock="9S", waste="2H 5C 7H")

    assert expand(table, fetch("5C>1")) == moves_of("D D D D 5C>1")


def test_an_unseen_card_cannot_be_fetched() -> None:
    table = table_of("6D", stock="9S 5C")

    assert expand(table, fetch("5C>1")) == refusals.NotInReach(Card.parse("5C"))


def test_draw_three_fetches_only_what_comes_to_the_top() -> None:
    table = table_of(waste="2S 3S", stock="4S 5S 6S 7S", rules=Rules(3), turn_overs=1)

    assert {str(card): n for card, n in fetchable(table).items()} == {"6S": 1, "7S": 2, "4S": 4}


@pytest.mark.parametrize("rules", COSTLY, ids=str)
def test_no_shortcut_spends_a_pass_or_points(rules: Rules) -> None:
    table = table_of("6D", waste="5C 7H", rules=rules)

    assert expand(table, fetch("5C>1")) == refusals.NotInReach(Card.parse("5C"))
    assert expand(table, NextPlayable()) == refusals.TurnOverCosts()


def test_next_playable_stops_at_the_first_card_with_a_place() -> None:
    assert expand(table_of("6D", stock="9S 5H 5C AS"), NextPlayable()) == (DRAW,) * 3


def test_next_playable_runs_to_the_end_of_a_seen_stock_when_the_next_pass_has_a_price() -> None:
    table = table_of("6D", waste="5C 9H", stock="9S 5H", rules=Rules(passes=3), turn_overs=1)

    assert expand(table, NextPlayable()) == (DRAW, DRAW)


def test_next_playable_goes_round_once_and_then_knows_better() -> None:
    table = table_of("6D", waste="9H", stock="9S 5H")
    after = replay(table, expand(table, NextPlayable()))

    assert (after.waste, after.turn_overs) == (table.waste, 1)
    assert expand(after, NextPlayable()) == refusals.NothingPlayable()


def test_finish_scores_every_card() -> None:
    table = table_of("KS QH / KH QS", home="JS JH KC KD", rules=Rules(scoring="standard"))
    after = replay(table, expand(table, Finish()))

    assert after.is_won
    assert after.score == 40


@pytest.mark.parametrize(("draw", "is_offered"), [(1, True), (3, False)])
def test_finish_needs_every_stock_card_within_reach(draw: int, is_offered: bool) -> None:
    table = table_of(waste="JS QS KS", home="TS KH KC KD", rules=Rules(draw))

    assert can_finish(SeenTable.of(table)) is is_offered


def test_a_pair_plays_both_its_moves_or_neither() -> None:
    table = table_of("6D / 9C | 4H", waste="5C 7H")

    assert expand(table, Pair(fetch("5C>1"), parse_move("4H>1"))) == moves_of("D D 5C>1 4H>1")
    assert expand(table, Pair(fetch("5C>1"), parse_move("4H>F"))) == refusals.NotNextHome(
        Card.parse("4H"), Card.parse("AH")
    )


@pytest.mark.parametrize("rules", [*COSTLY, Rules(3, scoring="standard")], ids=str)
def test_see_all_is_refused_where_passes_are_limited_or_cost_points(rules: Rules) -> None:
    assert expand(deal(1, rules), SeeAll()) == refusals.TurnOverCosts()


def test_see_all_needs_an_unseen_card() -> None:
    assert expand(table_of("6D", stock="9S", turn_overs=1), SeeAll()) == refusals.NothingUnseen()


def test_finish_is_offered_exactly_when_it_wins() -> None:
    offered = 0
    for table in sample_tables()[::3]:
        moves = expand(table, Finish())
        assert can_finish(SeenTable.of(table)) is isinstance(moves, tuple)
        if can_finish(SeenTable.of(table)):
            offered += 1
            assert replay(table, moves).is_won
    assert offered > 20


def free_draws(table: Table) -> list[Table]:
    """The tables that drawing by hand passes through in two rounds, as long as it is free."""
    tables = [table]
    while DRAW in legal_moves(table) and table.turn_overs < tables[0].turn_overs + 2:
        costs_points = table.rules.scoring == "standard" and (
            table.rules.draw == 1 or table.turn_overs >= 2
        )
        if not table.stock and (table.rules.passes or costs_points):
            break
        tables.append(table := apply(table, DRAW))
    return tables[1:]


def test_the_fetches_are_what_drawing_by_hand_finds_among_the_seen_cards() -> None:
    for table in sample_tables()[::12]:
        seen = set(table.waste[:-1] + (table.stock if table.stock_is_seen else ()))
        by_hand = {}
        for draws, drawn in enumerate(free_draws(table), 1):
            if drawn.waste and drawn.waste[-1] in seen:
                by_hand.setdefault(drawn.waste[-1], draws)
        assert fetchable(table) == by_hand
        for action in offers(SeenTable.of(table)).useful:
            if isinstance(action, Fetch):
                assert expand(table, action) == (*[DRAW] * by_hand[action.move.card], action.move)


def test_next_playable_is_free_draws_that_pass_no_playable_card() -> None:
    for table in sample_tables()[::12]:
        moves = expand(table, NextPlayable())
        if isinstance(moves, tuple):
            *passed, last = free_draws(table)[: len(moves)]
            assert replay(table, moves) == last
            assert last.turn_overs <= table.turn_overs + 1
            assert not any(places_for(t, card) for t in passed for card in t.waste[-1:])


def test_whether_a_shortcut_is_refused_gives_no_unseen_card_away() -> None:
    chance = random.Random(2)
    for table in (deal(1), *sample_tables()[::12]):
        twin = with_unseen_shuffled(table, chance)
        for action in (
            NextPlayable(),
            SeeAll(),
            Finish(),
            fetch("AS>F"),
            fetch("KH>1"),
            fetch("7C>4"),
        ):
            ours, theirs = expand(table, action), expand(twin, action)
            assert ours == theirs or isinstance(ours, tuple) is isinstance(theirs, tuple) is True
