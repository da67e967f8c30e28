import random
from itertools import permutations

import pytest

from benchmarks.first_button import press_first
from bot.engine import Rules, Table, deal, replay
from bot.engine.finish import can_finish, finishing_moves
from bot.engine.rules import turn_over_penalty
from bot.engine.seen import SeenTable
from bot.engine.turn import Auto
from tests.engine.playing import ALL_RULES
from tests.solver.endgames import endgame
from tests.support.deals import table_of

DRAW_3, ONE_PASS = Rules(3), Rules(passes=1)


@pytest.mark.parametrize(
    ("table", "is_certain"),
    [
        (table_of("KS | QS", home="JS KH KC KD"), True),
        (table_of("QS JS | KS", home="TS KH KC KD"), False),
        (table_of("QS JS | KS / KH", home="TS QH KC KD"), True),
        (table_of("JS QS | TS / KS", home="9S KH KC KD"), False),
        (table_of("JS QS | TS / KS / KH", home="9S QH KC KD"), True),
        (table_of(waste="JS QS KS", home="TS KH KC KD", rules=DRAW_3), False),
        (table_of(waste="JS QH KS", stock="KH QS", home="TS JH KC KD", rules=DRAW_3), True),
        (table_of(stock="QS KS", home="JS KH KC KD", rules=ONE_PASS), True),
        (table_of(stock="TS JS QS KS", home="9S KH KC KD", rules=ONE_PASS), False),
    ],
)
def test_finish_is_offered_when_no_arrangement_can_spoil_it(table: Table, is_certain: bool) -> None:
    assert can_finish(SeenTable.of(table)) is is_certain


@pytest.mark.parametrize("number", [46, 84])
def test_finish_draws_a_twin_to_free_a_covered_card_for_home(number: int) -> None:
    *_, last_before_the_win, _ = press_first(deal(number), Auto.ON)

    assert last_before_the_win.cards_down >= 3


def offering_finish(rules: Rules) -> list[SeenTable]:
    """Tables that offer Finish, from whole games and made-up ends."""
    starts = [deal(number, rules) for number in range(300, 306)]
    starts += [endgame(seed, rules) for seed in range(25)]
    found = []
    for start in starts:
        views = map(SeenTable.of, (start, *press_first(start, Auto.OFF)))
        found += [seen for seen in views if can_finish(seen)]
    return found


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_an_offered_finish_wins_for_every_arrangement_and_pays_for_no_pass(rules: Rules) -> None:
    chance, early = random.Random(5), 0
    for seen in offering_finish(rules):
        early += len(seen.unseen) > 1
        if len(seen.unseen) <= 4:
            orders = list(permutations(seen.unseen))
        else:
            orders = [chance.sample(seen.unseen, len(seen.unseen)) for _ in range(12)]
        for table in map(seen.arranged, orders):
            won = replay(table, finishing_moves(table))
            assert won.is_won
            for turn_overs in range(table.turn_overs, won.turn_overs):
                assert rules.passes is None and not turn_over_penalty(rules, turn_overs)
    assert early
