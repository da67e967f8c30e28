"""What holds for every board, checked on many tables without a chat."""

import random
import re
from dataclasses import replace

import pytest

from bot.chat.board.compose import compose, picture
from bot.chat.board.scene import board_scene
from bot.chat.board.view import MENU_PAGE, BoardView
from bot.chat.buttons import read_button
from bot.chat.explain import explain
from bot.chat.handlers.routes import route_of
from bot.chat.preferences import SETTINGS
from bot.chat.words import Words
from bot.engine import (
    Card,
    Draw,
    Move,
    Table,
    ToColumn,
    ToFoundation,
    apply,
    deal,
    legal_moves,
    replay,
)
from bot.engine.cards import DECK
from bot.engine.offers import best_visible
from bot.engine.seen import SeenTable
from bot.play.events import EventKind, LastEvent, parse_action
from bot.solver import Verdict
from tests.engine.playing import ALL_RULES, sample_tables, wander, with_unseen_shuffled
from tests.support.deals import table_of


def view_of(table, note=None, page=0, **chosen):
    note = note or LastEvent(EventKind.RESUMED)
    settings = {name: each.values[0] for name, each in SETTINGS.items()} | chosen
    return BoardView(10**17, 10**8, "1", table, 5, note, page, None, settings)


def test_the_keyboard_has_five_rows_and_the_caption_three_lines_until_an_ending():
    for number, table in enumerate(sample_tables()[::3]):
        hint = best_visible(SeenTable.of(table))
        notes = [
            LastEvent(EventKind.DEALT, previous_game=10**17, previous_lost=True),
            LastEvent(EventKind.HINTED, hint=hint, verdict=Verdict.UNWINNABLE),
        ]
        view = view_of(table, notes[number % 2], page=number % 3 - 1)
        text, keyboard = compose(view, as_text=False)

        rows = 3 if table.is_won and view.page != MENU_PAGE else 5
        assert (len(text.split("\n")), len(keyboard)) == (4 if view.ending else 3, rows)
        assert all(1 <= len(row) <= 3 for row in keyboard)
        for key in (key for row in keyboard for key in row if "url" not in key):
            assert route_of(read_button(key["callback_data"]))
            assert len(key["callback_data"].encode()) <= 64


def buttons_of(view, as_text=False):
    """On the first page, and under More…."""
    for page in range(10):
        keyboard = compose(replace(view, page=page), as_text=as_text).keyboard
        buttons = [button for row in keyboard for button in row]
        yield from buttons
        if not any(button["text"] == Words(view.language).say("More…") for button in buttons):
            return


def action_of(button):
    if "url" in button:
        return None
    found = read_button(button["callback_data"])
    code = {"m": found.argument[1:], "a": found.argument}.get(found.verb)
    return code and parse_action(code)


@pytest.mark.parametrize("strip", ["on", "off"])
def test_each_card_on_a_button_is_in_the_scene_and_the_first_button_does_something(strip):
    for table in sample_tables()[::5]:
        view = view_of(table, strip=strip)
        scene, buttons = board_scene(view), [*buttons_of(view)]
        faces = [*scene.waste, *(face for pile in scene.columns for face in pile.faces)]
        faces += [(rank, suit) for suit, rank in enumerate(scene.foundations) if rank]
        faces += [card.face for card in scene.strip.cards] if scene.strip else []
        visible = {Words("en").card(Card.of(*face)) for face in faces}

        labels = " ".join(button["text"] for button in buttons)
        assert set(re.findall(r"\w+[♠♥♣♦]", labels)) <= visible
        assert strip == "on" or not (scene.strip or "⏩" in labels)
        assert (scene.ending is None) == (view.offers.ending is None)
        if not table.is_won:
            assert (action_of(buttons[0]) or None) == view.offers.first


@pytest.mark.parametrize("strip", ["on", "off"])
def test_the_text_view_lists_each_card_on_a_button_and_its_buttons_differ_and_fit(strip):
    for table in sample_tables()[::9]:
        view = view_of(table, strip=strip)
        text, labels = compose(view, as_text=True).text, []
        for button in buttons_of(view, as_text=True):
            assert button["text"] != "·"
            assert all(
                card in text for card in re.findall(r"\w+ of [a-z]+", button["text"].lower())
            )
            labels += [button["text"][:36]] if action_of(button) else []

        assert len(set(labels)) == len(labels)


def test_every_legal_move_has_exactly_one_button():
    for table in sample_tables()[::3]:
        actions = map(action_of, buttons_of(view_of(table)))
        offered = [str(action) for action in actions if isinstance(action, Move)]

        assert sorted(offered) == sorted(map(str, legal_moves(table)))


def test_a_second_turn_up_comes_before_fetches_with_wider_labels():
    table = table_of("2C | QH / 2S | JS / 3C | KC / 8D", waste="7C JC 5D", bury=1)

    labels = [button["text"] for button in buttons_of(view_of(table))]

    assert labels[:2] == ["Q♥ → K♣", "J♠ → Q♥"] and "⏩ 7♣ → 8♦" in labels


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

    assert compose(view, as_text=False).text.endswith("4♥ → 5♣, A♠ 🏠, turned up J♠")
