import random

import pytest

from bot.engine import Card, Rules, Table, apply, deal, legal_moves, parse_move, refusals, replay
from bot.engine.cards import DECK
from bot.engine.moves import DRAW
from tests.engine.playing import (
    ALL_RULES,
    EVERY_MOVE,
    cards_in_play,
    sample_tables,
    wander,
    with_unseen_shuffled,
)
from tests.support.deals import cards_of, moves_of, table_of

card = Card.parse
TABLE = table_of("2D 8D | TC 9H 8S / TS / 9D / / 3C | 2H", stock="KS", waste="8H 4S", home="AH 2C")


def test_part_of_a_run_moves_with_all_that_lies_on_it() -> None:
    after = replay(TABLE, moves_of("9H>2"))

    assert after.column(1) == (cards_of("2D 8D"), cards_of("TC"))
    assert after.column(2).up == cards_of("TS 9H 8S")


def test_a_freed_card_turns_up() -> None:
    assert replay(TABLE, moves_of("2H>F")).column(5) == ((), cards_of("3C"))


def test_a_king_takes_its_run_to_an_empty_column() -> None:
    assert replay(table_of("2C | KS QH"), moves_of("KS>7")).column(7).up == cards_of("KS QH")


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("8S>2", refusals.WrongRank(card("8S"), card("TS"))),
        ("9D>4", refusals.NeedsKing(card("9D"))),
        ("9H>1", refusals.AlreadyThere(card("9H"), 1)),
        ("9H>F", refusals.Covered(card("9H"))),
        ("4S>F", refusals.NotNextHome(card("4S"), card("AS"))),
        ("AH>F", refusals.AlreadyHome(card("AH"))),
        ("8D>3", refusals.NotInReach(card("8D"))),
        ("3C>F", refusals.NotInReach(card("3C"))),
        ("KS>4", refusals.NotInReach(card("KS"))),
        ("8H>3", refusals.NotInReach(card("8H"))),
        ("AC>5", refusals.NotInReach(card("AC"))),
    ],
)
def test_a_refusal_names_the_broken_rule(move: str, why: refusals.Refusal) -> None:
    assert apply(TABLE, parse_move(move)) == why


def test_colours_must_alternate() -> None:
    why = apply(table_of("9H / TD"), parse_move("9H>2"))

    assert why == refusals.WrongColour(card("9H"), card("TD"))


def test_the_third_card_drawn_ends_on_top_and_the_last_draw_may_be_short() -> None:
    table = table_of(stock="2S 3S 4S 5S", rules=Rules(draw=3))

    assert replay(table, [DRAW]).waste == cards_of("2S 3S 4S")
    assert replay(table, [DRAW] * 2).waste == cards_of("2S 3S 4S 5S")


def test_turning_the_waste_over_keeps_the_order_and_draws_nothing() -> None:
    after = replay(table_of(waste="2S 3S 4S"), [DRAW])

    assert (after.stock, after.waste) == (cards_of("2S 3S 4S"), ())


@pytest.mark.parametrize("passes", [1, 3])
def test_there_is_no_draw_after_the_last_pass(passes: int) -> None:
    table = replay(deal(1, Rules(passes=passes)), [DRAW] * (25 * passes - 1))

    assert apply(table, DRAW) == refusals.NoPassLeft(passes)
    assert DRAW not in legal_moves(table)


def test_there_is_nothing_to_draw_from_two_empty_piles() -> None:
    assert apply(table_of("KS"), DRAW) == refusals.NothingToDraw()


def test_a_won_game_takes_no_more_moves() -> None:
    won = table_of(home="KS KH KC KD")

    assert apply(won, parse_move("KS>1")) == refusals.AlreadyWon()
    assert legal_moves(won) == []


def test_notation_round_trips() -> None:
    assert [parse_move(str(move)) for move in EVERY_MOVE] == EVERY_MOVE


@pytest.mark.parametrize("code", ["", "d", "9H", "9H>", "9H>8", "9H>12", "1H>F", "9H>3>4"])
def test_bad_notation_is_an_error(code: str) -> None:
    with pytest.raises(ValueError, match="is not a"):
        parse_move(code)


def test_there_are_always_52_distinct_cards() -> None:
    for table in sample_tables():
        assert sorted(cards_in_play(table)) == list(DECK)
        assert all(up or not down for down, up in table.columns)


def test_the_legal_moves_are_exactly_those_accepted() -> None:
    for table in sample_tables()[::20]:
        accepted = [move for move in EVERY_MOVE if isinstance(apply(table, move), Table)]
        assert sorted(map(str, legal_moves(table))) == sorted(map(str, accepted))


def test_no_refusal_depends_on_where_unseen_cards_lie() -> None:
    chance = random.Random(1)
    for table in sample_tables()[::40]:
        twin = with_unseen_shuffled(table, chance)
        assert legal_moves(twin) == legal_moves(table)
        for move in set(EVERY_MOVE).difference(legal_moves(table)):
            assert apply(twin, move) == apply(table, move)


@pytest.mark.parametrize("rules", ALL_RULES[::4], ids=str)
def test_going_back_to_any_table_and_on_again_gives_the_same_game(rules: Rules) -> None:
    moves, tables = zip(*wander(7, rules), strict=True)

    for stands in range(1, len(moves), 15):
        undone = replay(deal(7, rules), moves[:stands])
        assert undone == tables[stands - 1]
        assert replay(undone, moves[stands:]) == tables[-1]


# The totals come from a separate implementation of the rules, on lists of strings.
@pytest.mark.parametrize(
    ("number", "draw", "totals"),
    [
        (1, 1, [3, 9, 31, 113, 437, 1750, 7259]),
        (1, 3, [3, 9, 31, 115, 454, 1867, 7930]),
        (2, 1, [3, 9, 27, 82, 254, 783, 2372]),
        (2, 3, [3, 10, 34, 114, 374, 1182, 3634]),
        (610, 1, [4, 13, 39, 109, 273, 691, 1867]),
        (610, 3, [4, 13, 38, 100, 246, 583, 1354]),
    ],
)
def test_the_number_of_move_sequences_to_each_depth(
    number: int, draw: int, totals: list[int]
) -> None:
    tables = [deal(number, Rules(draw))]
    for total in totals:
        tables = [apply(table, move) for table in tables for move in legal_moves(table)]
        assert len(tables) == total
