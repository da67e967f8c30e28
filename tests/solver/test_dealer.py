import random
from dataclasses import replace
from itertools import islice

import pytest

from bot.engine import Column, Rules, deal, replay
from bot.solver import dealer, player, solve
from bot.solver.dealer import EASY_WINS, GAMES, find_deal
from bot.solver.player import casual_games
from tests.solver.endgames import DRAWS_AND_PASSES, name_of


@pytest.mark.parametrize("kind", ["winnable", "easy", "hard"])
@pytest.mark.parametrize("rules", DRAWS_AND_PASSES, ids=name_of)
def test_a_deal_is_winnable_and_has_its_grade(rules, kind):
    number = find_deal(rules, kind, seed=1)
    table = deal(number, rules)
    wins = list(islice(casual_games(table, number), GAMES)).count(0)

    assert len(str(number)) <= 9
    assert replay(table, solve(table, seconds=None).moves).is_won
    assert kind != "easy" or wins >= EASY_WINS[rules.draw, rules.passes]
    assert kind != "hard" or wins == 0


def test_the_seed_alone_decides_the_deal():
    week = [f"2030-01-0{day}" for day in range(1, 8)]
    numbers = [find_deal(Rules(), "winnable", day) for day in week]

    assert len(set(numbers)) == 7
    assert numbers == [find_deal(Rules(), "winnable", day) for day in week]


def test_an_exhausted_bound_gives_no_deal(monkeypatch):
    monkeypatch.setattr(dealer, "_MAX_CANDIDATES", 3)
    assert find_deal(Rules(3, 1), "easy", seed=1) is None


@pytest.mark.parametrize("number", range(1, 6))
def test_the_player_chooses_the_same_wherever_the_hidden_cards_lie(number, monkeypatch):
    def choices_until_a_card_turns_up(table):
        offered = []

        def watch(position, top, layout):
            options = real_options(position, top, layout)
            if position.locked == layout.start.locked:
                offered.append(options)
            return options

        monkeypatch.setattr(player, "_options", watch)
        next(casual_games(table, seed=1))
        return offered

    real_options = player._options
    table = deal(number)
    hidden = [card for column in table.columns for card in column.down]
    random.Random(number).shuffle(hidden)
    columns = tuple(Column(tuple(hidden.pop() for _ in down), up) for down, up in table.columns)

    choices = choices_until_a_card_turns_up(table)

    assert any(choices)
    assert choices == choices_until_a_card_turns_up(replace(table, columns=columns))
