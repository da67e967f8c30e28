import math
import random

import pytest

from bot.engine import Column, Rules, Table, ToFoundation, legal_moves, replay
from bot.engine.auto import play_automatic
from bot.engine.cards import DECK
from tests.engine.playing import position, sample_tables
from tests.support.deals import moves_of, table_of


def automatic(table: Table) -> str:
    return " ".join(map(str, play_automatic(table)[1]))


def test_one_card_home_frees_the_next() -> None:
    assert automatic(table_of("9C 2S | AS / AH", waste="2H")) == "AS>F AH>F 2S>F 2H>F"


@pytest.mark.parametrize(
    ("home", "moves"),
    [("4H 2S 3C 2D", ""), ("4H 3S 3C AD", ""), ("4H 4S 4C AD", ""), ("4H 3S 3C 2D", "5H>F")],
)
def test_a_red_five_stays_while_a_black_four_may_need_it(home: str, moves: str) -> None:
    assert automatic(table_of("5H", home=home)) == moves


def test_nothing_leaves_the_waste_in_draw_three() -> None:
    assert automatic(table_of("AH", waste="AS", rules=Rules(draw=3))) == "AH>F"


def test_a_card_taken_back_stays_until_it_has_been_built_on() -> None:
    table = replay(table_of("4H / 3C 2H", home="3S AH AD"), moves_of("3S>1"))
    assert automatic(table) == "2H>F"
    assert automatic(play_automatic(table)[0]) == ""

    assert automatic(replay(table, moves_of("2H>1"))) == "2H>F 3S>F"


def test_a_card_that_the_player_sends_home_again_is_no_longer_held() -> None:
    assert replay(table_of("3H", home="2S"), moves_of("2S>1 2S>F")).held == frozenset()


def test_automatic_moves_are_plain_moves_and_leave_none_behind() -> None:
    for table in sample_tables()[::5]:
        after, moves = play_automatic(table)
        assert after == replay(table, moves)
        assert automatic(after) == ""


def small_game(seed: int) -> Table:
    """Aces to fives in five columns: small enough to search, and tight enough to lose."""
    chance = random.Random(seed)
    deck = list(DECK[:20])
    chance.shuffle(deck)
    columns = [Column(tuple(deck[i : i + 2]), (deck[i + 2],)) for i in range(0, 15, 3)]
    rules = Rules(chance.choice((1, 3)), chance.choice((None, 1, 3)))
    return Table(rules, tuple(deck[15:]), (), (*columns, *[Column((), ())] * 2))


def winning_path(table: Table, limit: float = math.inf) -> list[Table] | None:
    """By plain exhaustive search. Empty if there is none, and None at the limit."""
    known = {position(table)}
    paths = [[table]]
    while paths:
        if len(known) > limit:
            return None
        path = paths.pop()
        if path[-1].cards_home == 20:
            return path
        following = (replay(path[-1], [move]) for move in legal_moves(path[-1]))
        for after in sorted(following, key=lambda t: t.cards_home - t.cards_down):
            if position(after) not in known:
                known.add(position(after))
                paths.append([*path, after])
    return []


def with_all_sent_home(table: Table) -> Table:
    while homeward := [move for move in legal_moves(table) if isinstance(move, ToFoundation)]:
        table = replay(table, homeward[:1])
    return table


def test_automatic_moves_never_cost_a_small_game() -> None:
    checked = lost_by_greed = 0
    for seed in range(250):
        for table in (winning_path(small_game(seed), limit=120) or [])[:20]:
            after, moves = play_automatic(table)
            if moves:
                checked += 1
                assert winning_path(after), (seed, table)
            lost_by_greed += winning_path(with_all_sent_home(table), limit=120) == []

    assert checked > 100
    assert lost_by_greed, "these games are too loose to show an unsafe rule"
