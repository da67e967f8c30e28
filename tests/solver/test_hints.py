import pytest

from bot.engine import Rules, Scoring, ToFoundation, deal, parse_move, replay
from bot.engine.moves import DRAW
from bot.engine.offers import offers
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Fetch, Finish, NextPlayable
from bot.engine.turn import Auto, play_turn
from bot.solver import Solution, Verdict, hints, solve
from bot.solver.dealer import find_deal
from bot.solver.hints import find_hint_line, hinted_action
from bot.solver.turns import follow_hints
from tests.solver.endgames import DRAWS_AND_PASSES, endgame, name_of
from tests.support.deals import moves_of, table_of

NO_HURRY = 600


def press_hints(table, auto, strip=True):
    """Play as the chat does. Return the last table, the moves and the taps."""
    solution = find_hint_line(table, auto=auto, seconds=NO_HURRY, strip=strip)
    assert solution.verdict is Verdict.WINNABLE
    line, seen = solution.moves, set()
    while line:
        position = (table.columns, table.stock, table.waste)
        assert position not in seen
        seen.add(position)
        action = hinted_action(table, line, auto=auto, strip=strip)
        offered = offers(SeenTable.of(table), strip=strip)
        buttons = (offered.first, *offered.useful, *offered.rest, *offered.draws)
        assert action in buttons or (strip and isinstance(action, Fetch))
        table, moves, _ = play_turn(table, action, Auto.ON if auto else Auto.OFF)
        assert line[: len(moves)] == moves
        line = line[len(moves) :]
    assert table.is_won
    return table, len(solution.moves), len(seen)


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("rules", DRAWS_AND_PASSES, ids=name_of)
def test_following_only_hints_wins_a_winnable_deal_with_no_position_twice(rules, auto):
    table, moves, _ = press_hints(deal(find_deal(rules, "winnable", "hints"), rules), auto)
    assert table.is_won
    assert moves < 170


@pytest.mark.parametrize("rules", DRAWS_AND_PASSES, ids=name_of)
def test_hints_win_without_the_strip(rules):
    table = deal(find_deal(rules, "winnable", "hints"), rules)
    assert press_hints(table, auto=True, strip=False)[0].is_won


@pytest.mark.parametrize("rules", DRAWS_AND_PASSES, ids=name_of)
def test_hints_win_endgames_with_safe_cards_pending(rules):
    tables = [endgame(seed, rules) for seed in range(25)]
    winnable = [table for table in tables if solve(table).verdict is Verdict.WINNABLE]
    assert len(winnable) >= 3
    assert all(press_hints(table, auto=True)[0].is_won for table in winnable)


@pytest.mark.parametrize("number", [610, 659, 683])
def test_automatic_moves_do_not_spoil_a_win_that_takes_cards_back(number, monkeypatch):
    monkeypatch.setattr(hints, "_shorten", lambda *_: None)
    assert press_hints(deal(number), auto=True)[0].is_won


def test_turn_overs_that_cost_points_are_avoided():
    free, _, _ = press_hints(deal(4), auto=True)
    paid, _, _ = press_hints(deal(4, Rules(scoring=Scoring.STANDARD)), auto=True)
    assert paid.turn_overs < free.turn_overs


def test_the_only_move_left_is_hinted_though_it_goes_home():
    table = table_of("KH QH JH | TH", home="KS 9H KC KD", rules=Rules(3))
    line = find_hint_line(table, auto=False, seconds=NO_HURRY).moves
    assert hinted_action(table, line, auto=False) == parse_move("TH>F")


def test_part_of_a_run_moves_to_free_the_card_beneath():
    table = table_of("TH 9C / TD", home="7S 9H 7C 8D", bury=1)
    solution = find_hint_line(table, auto=False, seconds=NO_HURRY)
    assert solution.moves[:2] == moves_of("9C>2 TH>F")


def test_a_lost_table_and_a_spent_budget_give_no_line():
    lost = table_of("7H 9S 9C | 8H", home="8S 6H 8C 8D", bury=1)
    assert find_hint_line(lost, auto=True, seconds=NO_HURRY) == Solution(Verdict.UNWINNABLE)
    assert find_hint_line(deal(1), auto=True, seconds=0) == Solution(Verdict.UNKNOWN)


class TestHintedAction:
    @staticmethod
    def table(**details):
        return table_of("2S | 9H / 4C", stock="KD QD 8S JD 3H AS", bury=1, **details)

    def test_a_seen_card_is_fetched(self):
        action = hinted_action(self.table(turn_overs=1), moves_of("D D D D D 3H>2"), auto=False)
        assert action == Fetch(parse_move("3H>2"))

    def test_an_unseen_card_is_approached_by_next_playable(self):
        table = replay(self.table(), [DRAW])
        assert hinted_action(table, moves_of("D D D D 3H>2"), auto=False) == NextPlayable()

    def test_a_single_draw_is_the_draw_button(self):
        assert hinted_action(self.table(), moves_of("D KD>3"), auto=False) == DRAW

    def test_the_automatic_moves_of_a_turn_must_be_in_the_line(self):
        table = replay(self.table(), [DRAW] * 5)
        assert hinted_action(table, moves_of("D AS>F"), auto=True) == DRAW
        assert hinted_action(table, moves_of("D D"), auto=True) is None

    @pytest.mark.parametrize("line", ["", "AS>F", "D D D D D D D D D"])
    def test_a_line_that_no_button_starts_is_not_followed_to_a_win(self, line):
        assert follow_hints(self.table(), moves_of(line), auto=True) is None

    def test_finish_is_hinted_whenever_it_is_on_offer(self):
        table = table_of("KS QH / KH", home="QS JH KC KD")
        line = [ToFoundation(table.column(1).up[-1])]
        assert hinted_action(table, line, auto=False) == Finish()
