import random

import pytest

from benchmarks.first_button import measure, press_first
from bot.engine import Rules, Table, deal, legal_moves, parse_move, replay
from bot.engine.auto import play_automatic
from bot.engine.lookahead import is_stuck
from bot.engine.moves import DRAW, CardMove
from bot.engine.offers import Ending, Offers, best_visible, offers
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable, Pair, SeeAll, expand
from bot.engine.strip import strip_of
from bot.engine.turn import Auto
from tests.engine.playing import ALL_RULES, position, sample_tables, with_unseen_shuffled
from tests.support.deals import cards_of, moves_of, table_of


def offered(table: Table, strip: bool = True) -> Offers:
    return offers(SeenTable.of(table), strip=strip)


def hint(table: Table) -> Action | None:
    return best_visible(SeenTable.of(table))


def code(action: Action) -> str:
    if isinstance(action, Pair):
        return f"{code(action.first)}+{code(action.second)}"
    return f"⏩{action.move}" if isinstance(action, Fetch) else str(action)


def useful(table: Table) -> str:
    return " ".join(map(code, offered(table).useful))


def rest(table: Table) -> str:
    return " ".join(map(code, offered(table).rest))


def test_the_most_useful_come_first() -> None:
    table = table_of("2C | 9H / 3C 4C | 5D / TS / 6S / AS / QS", waste="9D 7S JH")

    assert useful(table) == "5D>4 9H>3 AS>F JH>6 ⏩9D>3"


@pytest.mark.parametrize(
    ("table", "first"),
    [
        (table_of("6D / 9C | 4H", waste="5C 7H", bury=2), "⏩5C>1+4H>1"),
        (table_of("6D / 9C | 4H", waste="5C", bury=2), "5C>1+4H>1"),
        (table_of("9C | 6H", waste="5H 9D", home="4H", bury=1), "⏩5H>F+6H>F"),
        (table_of("2D | TC 9H / TS", home="9C", bury=1), "9H>2+TC>F"),
        (table_of("9H / TS / 2C | KD / 2D / 3D / 4D / 5D", bury=3), "9H>2+KD>1"),
        (table_of("9H / TS / QS / 2D / 3D / 4D / 5D", waste="KD 8D", bury=3), "9H>2+⏩KD>1"),
        (table_of("6C / JC | 4S", home="5H", bury=2), "5H>1+4S>1"),
    ],
)
def test_a_move_that_only_prepares_another_shares_its_button(table: Table, first: str) -> None:
    assert code(offered(table).first) == first
    assert first.split("+")[0] in useful(table).split()


@pytest.mark.parametrize(
    ("rules", "strip", "first"),
    [
        (Rules(), True, SeeAll()),
        (Rules(3), True, SeeAll()),
        (Rules(), False, NextPlayable()),
        (Rules(passes=3), True, NextPlayable()),
        (Rules(scoring="standard"), True, NextPlayable()),
    ],
)
def test_with_no_move_the_first_button_draws(rules: Rules, strip: bool, first: Action) -> None:
    assert offered(deal(181475464, rules), strip).first == first


@pytest.mark.parametrize(
    ("table", "ending"),
    [
        (table_of("2D | TC 9H / 3D | TS"), Ending.STUCK),
        (table_of("7D / JC | 4C", home="6S 5H", bury=2), Ending.ONLY_BACKWARDS),
        (table_of("JD | 6C", waste="4S 9D", home="5H"), Ending.ONLY_BACKWARDS),
        (table_of("JD | 6C", waste="5D 9D"), None),
    ],
)
def test_a_game_ends_when_no_move_leads_forward(table: Table, ending: Ending | None) -> None:
    assert (offered(table).ending, offered(table).first is None) == (ending, ending is not None)


def test_the_strip_of_a_first_pass_in_draw_three() -> None:
    table = table_of("6D / 8S", waste="5C 2H 5S 7H 9D JC", stock="7D 3C", rules=Rules(3))
    strip = strip_of(SeenTable.of(table))

    assert strip[:3] == (table.waste, 6, 2)
    assert strip.playable == set(cards_of("5S"))
    assert strip.out_of_reach == set(cards_of("5C 2H 7H 9D"))


def test_in_the_last_pass_the_waste_under_its_top_is_out_of_reach() -> None:
    table = table_of("6D", waste="5C 9D", stock="5S", rules=Rules(passes=3), turn_overs=2)
    strip = strip_of(SeenTable.of(table))

    assert (strip.playable, strip.out_of_reach) == (set(cards_of("5S")), set(cards_of("5C")))


def test_a_king_is_offered_the_leftmost_empty_column_only() -> None:
    table = table_of("2C | KS / 5H / / 6H / 7H / / 8H", waste="KD 9C")

    assert (useful(table), rest(table)) == ("KS>3 ⏩KD>3", "KS>6")


def test_a_king_that_heads_its_column_has_no_useful_move() -> None:
    table = table_of("KS / 5H / 6H / 7H / 8H / 9H")

    assert (useful(table), rest(table)) == ("", "KS>7")


@pytest.mark.parametrize(("home", "is_useful"), [("9C", True), ("7C", False)])
def test_part_of_a_run_is_useful_only_to_free_a_card_for_home(home: str, is_useful: bool) -> None:
    table = table_of("TC 9H / TS", home=home)

    assert (useful(table), rest(table)) == (("9H>2+TC>F 9H>2", "") if is_useful else ("", "9H>2"))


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
        (table_of("9D | 2H AS / 3C", home="AH"), "2H>2 AS>F", ""),
    ],
)
def test_a_free_card_that_is_safe_at_home_is_not_worth_building(table, first_page, more) -> None:
    assert (useful(table), rest(table)) == (first_page, more)


def test_a_won_table_offers_nothing() -> None:
    won = table_of(home="KS KH KC KD")

    assert offered(won) == Offers(None)
    assert hint(won) is None


@pytest.mark.parametrize("strip", [True, False])
def test_every_legal_move_is_offered_alone_and_no_offer_is_refused(strip: bool) -> None:
    for table in sample_tables()[strip::2]:
        on_offer = offered(table, strip)
        actions = [*on_offer.useful, *on_offer.rest, *on_offer.draws]
        plain = [action for action in actions if isinstance(action, CardMove) or action == DRAW]
        assert sorted(map(str, plain)) == sorted(map(str, legal_moves(table)))
        assert len(set(actions)) == len(actions)
        assert on_offer.first in (*actions, Finish(), None)
        for action in actions:
            moves = expand(table, action)
            assert isinstance(moves, tuple), (table, action)
            if isinstance(action, Pair):
                start = expand(table, action.first)
                assert action.first in actions
                assert moves == start + expand(replay(table, start), action.second)


def test_nothing_offered_or_advised_depends_on_where_unseen_cards_lie() -> None:
    chance = random.Random(3)
    for table in sample_tables()[::4]:
        twin = with_unseen_shuffled(table, chance)
        assert offered(twin) == offered(table)
        assert hint(twin) == hint(table)
        assert strip_of(SeenTable.of(twin)) == strip_of(SeenTable.of(table))


@pytest.mark.parametrize("strip", [True, False])
@pytest.mark.parametrize("auto", Auto)
def test_the_first_button_never_loops_and_ends_in_a_win_or_an_ending(auto, strip) -> None:
    starts = [deal(number, rules) for number, rules in enumerate(ALL_RULES, 200)]
    wins = 0
    for start in (*starts, *sample_tables()[::250]):
        visited, table = set(), start
        for table in press_first(start, auto, strip=strip):
            assert (position(table), table.stock_is_seen) not in visited
            visited.add((position(table), table.stock_is_seen))
        assert table.is_won or offered(table, strip).ending
        wins += table.is_won
    assert wins > 3


def test_the_first_button_wins_often_enough_in_few_enough_taps() -> None:
    assert [result for result in measure(deals=40) if not result.is_good_enough] == []


def test_the_hint_gives_the_only_move_even_if_it_is_an_unsafe_one_home() -> None:
    assert hint(table_of("2C | 6S 5H", waste="9D", home="4H")) == parse_move("5H>F")


def test_the_hint_looks_through_an_unseen_stock() -> None:
    assert hint(table_of("2C | 6S", stock="9D")) == SeeAll()


def test_the_hint_does_not_advise_a_draw_that_leads_nowhere() -> None:
    assert hint(table_of("2C | 6S", stock="9D", waste="9H", turn_overs=1)) is None


def test_the_hint_spends_a_pass_only_if_there_is_one_and_a_card_to_play() -> None:
    def hint_with(waste: str, turn_overs: int) -> object:
        rules = Rules(passes=3)
        return hint(table_of("2C | 6S", waste=waste, rules=rules, turn_overs=turn_overs))

    assert [hint_with("5H 9D", 1), hint_with("5H 9D", 2), hint_with("5S 9D", 1)] == [
        DRAW,
        None,
        None,
    ]


def test_the_hint_takes_two_cards_back_and_does_not_return_them() -> None:
    table = table_of("7D / JC | 4C", home="6S 5H", bury=2)
    for move in moves_of("6S>1 5H>1 4C>1"):
        assert hint(table) == move
        table = play_automatic(replay(table, [move]))[0]


def test_the_hint_finishes_when_it_can() -> None:
    assert hint(table_of("KS", home="QS KH KC KD")) == Finish()


@pytest.mark.parametrize("auto", [True, False])
def test_following_the_hint_never_loops_and_ends_won_or_stuck(auto: bool) -> None:
    starts = [deal(number, rules) for number, rules in enumerate(ALL_RULES * 2, 100)]
    wins = 0
    for table in (*starts, *sample_tables()[::150]):
        visited = set()
        while action := hint(table):
            assert not is_stuck(table)
            assert (position(table), table.stock_is_seen) not in visited
            visited.add((position(table), table.stock_is_seen))
            table = replay(table, expand(table, action))
            table = play_automatic(table)[0] if auto else table
        assert table.is_won or is_stuck(table)
        wins += table.is_won
    assert wins > 5
