"""What holds for every board, checked on many tables without a chat."""

import random
from dataclasses import replace

import pytest

from bot.chat.board.compose import compose, picture
from bot.chat.board.view import BoardView
from bot.chat.buttons import read_button
from bot.chat.explain import explain
from bot.chat.handlers.routes import route_of
from bot.chat.preferences import SETTINGS
from bot.chat.words import Words
from bot.engine import Draw, Table, ToColumn, ToFoundation, apply, deal, legal_moves, replay
from bot.engine.cards import DECK
from bot.engine.offers import best_visible
from bot.play.events import EventKind, LastEvent
from bot.solver import Verdict
from tests.engine.playing import ALL_RULES, sample_tables, wander, with_unseen_shuffled


def view_of(table, note=None, page=0, language="en"):
    note = note or LastEvent(EventKind.RESUMED)
    settings = {name: each.values[0] for name, each in SETTINGS.items()} | {"language": language}
    return BoardView(10**17, 10**8, "1", table, 5, note, page, None, settings)


def test_the_keyboard_has_five_rows_and_the_caption_three_lines():
    for number, table in enumerate(sample_tables()[::3]):
        notes = [
            LastEvent(EventKind.DEALT, previous_game=10**17, previous_lost=True),
            LastEvent(EventKind.HINTED, hint=best_visible(table), verdict=Verdict.UNWINNABLE),
        ]
        view = view_of(table, notes[number % 2], page=number % 3 - 1)
        text, keyboard = compose(view, as_text=False)

        assert (len(text.split("\n")), len(keyboard)) == (3, 5)
        assert all(1 <= len(row) <= 3 for row in keyboard)
        for key in (key for row in keyboard for key in row):
            assert route_of(read_button(key["callback_data"]))
            assert len(key["callback_data"].encode()) <= 64


def test_every_legal_move_has_exactly_one_button():
    for table in sample_tables()[::3]:
        offered, page = [], 0
        while page is not None:
            keys = [
                key for row in compose(view_of(table, page=page), as_text=False)[1] for key in row
            ]
            buttons = [read_button(key["callback_data"]) for key in keys]
            offered += [button.argument[1:] for button in buttons if button.verb == "m"]
            offered += [button.argument for button in buttons if button.argument == "D"]
            page = page + 1 if any(key["text"] == "More…" for key in keys) else None

        assert sorted(offered) == sorted(map(str, legal_moves(table)))


def test_any_hinted_move_is_on_the_first_page_with_the_only_bulb():
    for table in sample_tables()[::11]:
        for move in legal_moves(table):
            note = LastEvent(EventKind.HINTED, hint=move, verdict=Verdict.UNWINNABLE)
            keyboard = compose(view_of(table, note), as_text=False).keyboard

            (lit,) = [key for row in keyboard for key in row if "💡" in key["text"]]
            assert lit["callback_data"].endswith(str(move))


@pytest.mark.parametrize("seed", range(len(ALL_RULES)))
def test_nothing_shown_depends_on_where_unseen_cards_lie(seed):
    chance, rules = random.Random(seed), ALL_RULES[seed]
    before = deal(seed + 1, rules)
    for turn, (move, after) in enumerate(wander(seed + 1, rules, turns=40)):
        if turn % 5 == 0:
            twin = with_unseen_shuffled(before, chance)
            undone = [view_of(t, LastEvent(EventKind.UNDONE, t, (move,))) for t in (before, twin)]
            assert shown(undone[0]) == shown(undone[1])
            assert refusals(before) == refusals(twin)
        before = after


def shown(view):
    pages = [compose(replace(view, page=page), as_text=False) for page in (0, 1)]
    return picture(view), pages, compose(view, as_text=True)


def refusals(table):
    moves = [Draw(), *map(ToFoundation, DECK), *(ToColumn(card, 1 + card % 7) for card in DECK)]
    outcomes = [apply(table, move) for move in moves]
    return [isinstance(outcome, Table) or explain(outcome, Words("en")) for outcome in outcomes]


def test_a_turn_s_story_names_what_it_played_turned_up_and_sent_home():
    before = deal(1)
    moves = (Draw(), ToColumn(before.stock[0], 3), ToFoundation(before.column(7).up[0]))
    view = view_of(replay(before, moves), LastEvent(EventKind.PLAYED, before, moves, automatic=1))

    assert compose(view, as_text=False).text.endswith("4♥ → 5♣, turned up J♠, A♠ 🏠")
