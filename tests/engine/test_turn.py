import pytest

from bot.engine import Rules, Table, deal, replay
from bot.engine.finish import can_finish
from bot.engine.moves import DRAW
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import SeeAll
from bot.engine.turn import Auto, play_turn
from tests.engine.playing import ALL_RULES, sample_tables
from tests.support.deals import moves_of, table_of


def after_a_draw(table: Table, strip: bool = True) -> str:
    return " ".join(map(str, play_turn(table, DRAW, Auto.MORE, strip=strip).moves[1:]))


@pytest.mark.parametrize("auto", Auto)
@pytest.mark.parametrize("rules", [rules for rules in ALL_RULES if rules.passes_are_free], ids=str)
def test_see_all_equals_single_draws_with_their_automatic_moves(rules: Rules, auto: Auto) -> None:
    for number in range(1, 9):
        table, moves = deal(number, rules), ()
        while not table.stock_is_seen:
            table, played, _ = play_turn(table, DRAW, auto)
            moves += played

        assert play_turn(deal(number, rules), SeeAll(), auto)[:2] == (table, moves)


def test_see_all_sends_an_ace_home_in_passing() -> None:
    turn = play_turn(table_of("2C | 6S", stock="9D AH 9H"), SeeAll(), Auto.ON)

    assert (turn.moves, turn.automatic) == (moves_of("D D AH>F D"), 2)


@pytest.mark.parametrize(
    ("columns", "played"),
    [
        ("9C | 5H / 6S", "5H>2"),
        ("9C 5D | 4S / 6S / 5H", "4S>3 5D>2"),
        ("9C | 5H / 6S / 6C", ""),
        ("9C | 5H / 6S / 9D | 5D", ""),
        ("9C | KH", ""),
    ],
)
def test_more_plays_the_only_turn_up_unless_it_is_a_king(columns: str, played: str) -> None:
    assert after_a_draw(table_of(columns, stock="2S", bury=1)) == played


@pytest.mark.parametrize(
    ("rules", "played"),
    [(Rules(), "D D"), (Rules(passes=3), ""), (Rules(scoring="standard"), "")],
)
def test_more_draws_to_the_next_thing_to_do_where_that_is_free(rules: Rules, played: str) -> None:
    assert after_a_draw(table_of("6S", stock="9D 9H 5H 2S", rules=rules, bury=1)) == played


def test_more_draws_round_only_for_a_player_without_the_strip() -> None:
    table = table_of("6S", waste="5H", stock="9D", bury=1)

    assert (after_a_draw(table), after_a_draw(table, strip=False)) == ("", "D D")


def test_more_stops_where_a_stock_holds_nothing() -> None:
    assert after_a_draw(table_of("6S", stock="9D 9H 2S", bury=1)) == "D D"


def test_more_leaves_the_finish_to_the_player() -> None:
    table = table_of("9S | 5H / 6S", stock="2S")

    assert can_finish(SeenTable.of(replay(table, [DRAW])))
    assert after_a_draw(table) == ""


@pytest.mark.parametrize("auto", Auto)
def test_a_turn_is_its_plain_moves_and_never_pays_by_itself(auto: Auto) -> None:
    for table in sample_tables()[::15]:
        if table.stock:
            turn = play_turn(table, DRAW, auto)
            assert replay(table, turn.moves) == turn.table
            assert turn.automatic == len(turn.moves) - 1
            assert turn.table.turn_overs == table.turn_overs or table.rules.passes_are_free
