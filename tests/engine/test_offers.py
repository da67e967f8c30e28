import random

import pytest

from bot.engine import Rules, Table, deal, legal_moves, parse_move, replay
from bot.engine.auto import play_automatic
from bot.engine.moves import DRAW
from bot.engine.offers import best_visible, offers
from bot.engine.shortcuts import Fetch, Finish, NextPlayable, expand
from bot.engine.stuck import is_stuck
from tests.engine.playing import ALL_RULES, position, sample_tables, with_unseen_shuffled
from tests.support.deals import moves_of, table_of


def useful(table: Table) -> str:
    return " ".join(f"⏩{a.move}" if isinstance(a, Fetch) else str(a) for a in offers(table).useful)


def rest(table: Table) -> str:
    return " ".join(map(str, offers(table).rest))


def test_the_most_useful_come_first() -> None:
    table = table_of("2C | 9H / 3C 4C | 5D / TS / 6S / AS / QS", waste="9D 7S JH")

    assert useful(table) == "AS>F 5D>4 9H>3 JH>6 ⏩9D>3"


def test_a_king_is_offered_the_leftmost_empty_column_only() -> None:
    table = table_of("2C | KS / 5H / / 6H / 7H / / 8H", waste="KD 9C")

    assert (useful(table), rest(table)) == ("KS>3 ⏩KD>3", "KS>6")


def test_a_king_that_heads_its_column_has_no_useful_move() -> None:
    table = table_of("KS / 5H / 6H / 7H / 8H / 9H")

    assert (useful(table), rest(table)) == ("", "KS>7")


@pytest.mark.parametrize(("home", "is_useful"), [("9C", True), ("7C", False)])
def test_part_of_a_run_is_useful_only_to_free_a_card_for_home(home: str, is_useful: bool) -> None:
    table = table_of("TC 9H / TS", home=home)

    assert (useful(table), rest(table)) == (("9H>2", "") if is_useful else ("", "9H>2"))


@pytest.mark.parametrize(("waste", "is_useful"), [("4S", True), ("4D", False)])
def test_a_card_back_is_useful_only_when_another_waits_for_it(waste: str, is_useful: bool) -> None:
    table = table_of("6C", waste=waste, home="5H")

    assert (useful(table), rest(table)) == (("5H>1", "") if is_useful else ("", "5H>1"))


def test_a_column_is_worth_emptying_only_while_a_king_lacks_room() -> None:
    assert useful(table_of("9H / TS / 2C | 5H / 6H / 7H / 2D / 3D")) == "9H>2"
    assert useful(table_of("9H / TS / KS / KH / KC / KD / 3D")) == ""


@pytest.mark.parametrize(
    ("table", "first_page", "more"),
    [
        (table_of("5D | AH / 2C"), "AH>F", "AH>2"),
        (table_of("2C", waste="AH", rules=Rules(draw=3)), "AH>F", "AH>1"),
        (table_of("2C", waste="AH 9D"), "⏩AH>F", ""),
        (table_of("9D | 5H / 6C", home="4H"), "5H>F 5H>2", ""),
        (table_of("9D | 2H AS / 3C", home="AH"), "AS>F 2H>2", ""),
    ],
)
def test_a_free_card_that_is_safe_at_home_is_not_worth_building(table, first_page, more) -> None:
    assert (useful(table), rest(table)) == (first_page, more)


def test_a_won_table_offers_nothing() -> None:
    won = table_of(home="KS KH KC KD")

    assert (useful(won), rest(won), offers(won).can_finish) == ("", "", False)
    assert best_visible(won) is None


def test_the_offers_are_exactly_the_legal_card_moves() -> None:
    for table in sample_tables():
        offered = offers(table)
        plain = [action for action in offered.useful if not isinstance(action, Fetch)]
        legal = [move for move in legal_moves(table) if move != DRAW]
        assert sorted(map(str, [*plain, *offered.rest])) == sorted(map(str, legal))
        assert len(set(offered.useful)) == len(offered.useful)


def test_nothing_offered_or_advised_depends_on_where_unseen_cards_lie() -> None:
    chance = random.Random(3)
    for table in sample_tables()[::4]:
        twin = with_unseen_shuffled(table, chance)
        assert offers(twin) == offers(table)
        assert best_visible(twin) == best_visible(table)
        assert is_stuck(twin) == is_stuck(table)


def test_the_hint_gives_the_only_move_even_if_it_is_an_unsafe_one_home() -> None:
    assert best_visible(table_of("2C | 6S 5H", waste="9D", home="4H")) == parse_move("5H>F")


def test_the_hint_looks_through_an_unseen_stock() -> None:
    assert best_visible(table_of("2C | 6S", stock="9D")) == NextPlayable()


def test_the_hint_does_not_advise_a_draw_that_leads_nowhere() -> None:
    assert best_visible(table_of("2C | 6S", stock="9D", waste="9H", turn_overs=1)) is None


def test_the_hint_spends_a_pass_only_if_there_is_one_and_a_card_to_play() -> None:
    def hint(waste: str, turn_overs: int) -> object:
        rules = Rules(passes=3)
        return best_visible(table_of("2C | 6S", waste=waste, rules=rules, turn_overs=turn_overs))

    assert [hint("5H 9D", 1), hint("5H 9D", 2), hint("5S 9D", 1)] == [DRAW, None, None]


def test_the_hint_takes_two_cards_back_and_does_not_return_them() -> None:
    table = table_of("7D / JC | 4C", home="6S 5H")
    for move in moves_of("6S>1 5H>1 4C>1"):
        assert best_visible(table) == move
        table = play_automatic(replay(table, [move]))[0]


def test_the_hint_finishes_when_it_can() -> None:
    assert best_visible(table_of("KS", home="QS KH KC KD")) == Finish()


@pytest.mark.parametrize("auto", [True, False])
def test_following_the_hint_never_loops_and_ends_won_or_stuck(auto: bool) -> None:
    starts = [deal(number, rules) for number, rules in enumerate(ALL_RULES * 2, 100)]
    wins = 0
    for table in (*starts, *sample_tables()[::150]):
        visited = set()
        while action := best_visible(table):
            assert not is_stuck(table)
            assert (position(table), table.stock_is_seen) not in visited
            visited.add((position(table), table.stock_is_seen))
            table = replay(table, expand(table, action))
            table = play_automatic(table)[0] if auto else table
        assert table.is_won or is_stuck(table)
        wins += table.is_won
    assert wins > 5
