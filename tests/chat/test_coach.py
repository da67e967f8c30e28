"""Fair hints and odds."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select

from bot.chat.board.chances import percent
from bot.chat.board.compose import compose
from bot.engine import Draw, Rules, deal, replay
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import expand
from bot.play.events import EventKind, LastEvent
from bot.solver import advise
from bot.solver.coaching import fair_action, odds_of_buttons
from bot.storage.codec import encode_table
from bot.storage.models import Game
from tests.chat.games import STUCK_DEAL, STUCK_LINE, manual_game, news
from tests.chat.test_board import view_of
from tests.engine.playing import sample_tables, with_unseen_shuffled
from tests.solver.coached import reshuffled
from tests.support.fuzz import fuzz


@pytest.fixture
def quiet_world(quiet_world):
    """With no time the coach answers at once, and the same on every machine."""
    quiet_world.timing = replace(quiet_world.timing, coach=0)
    return quiet_world


def odds_on(player):
    found = (re.fullmatch(r"(?:💡 )?(.*) [<>]?(\d+)%", label) for label in player.labels)
    return {parts[1]: int(parts[2]) for parts in found if parts}


def helped(world):
    return [assisted for (assisted,) in world.rows(select(Game.assisted).order_by(Game.id))]


@fuzz
@given(st.data(), st.randoms(use_true_random=True), st.booleans())
def test_shuffling_the_unseen_cards_changes_no_hint_odds_or_button(data, chance, strip):
    table = sample_tables()[data.draw(st.integers(0, len(sample_tables()) - 1))]

    def shown(table):
        seen = SeenTable.of(table)
        advised = advise(table, nodes=100)
        hint = fair_action(seen, advised.moves, strip=strip)
        assert bool(hint) == bool(advised.moves)
        assert not hint or replay(table, expand(table, hint)) != table
        event = LastEvent(
            EventKind.HINTED, hint=hint, odds=odds_of_buttons(seen, strip=strip, seconds=0)
        )
        view = view_of(table, event, strip="on" if strip else "off")
        return advised, [compose(replace(view, page=page), as_text=False) for page in (0, 1)]

    assert shown(with_unseen_shuffled(table, chance)) == shown(table)


async def test_two_chats_whose_hidden_cards_differ_get_the_same_boards(world):
    ada, bob, seen = world.player(), world.player(), []
    for player in (ada, bob):
        await player.sends("/set hints fair", "/set auto off", "/new 7", "ddd")
    table = (await bob.game()).table()

    def swap_hidden_cards(session):
        game = session.scalar(select(Game).filter_by(chat_id=bob.person.chat_id))
        game.cards = encode_table(reshuffled(table, 1))

    assert reshuffled(table, 1) != table
    await world.service._database.run(swap_hidden_cards)
    for player in (ada, bob):
        await player.sends("/odds")
        await player.sends("/hint")
        seen.append((player.board.photo, player.board.text, player.labels))

    assert seen[0] == seen[1]
    assert odds_on(ada)
    assert news(ada).endswith("(without peeking)")


@pytest.mark.parametrize("start", [["/new 2"], ["/set strip off", "/new 1 draw3 passes3"]])
async def test_fair_hints_play_a_game_to_its_end_with_no_search_of_the_hidden_cards(
    world, ada, start
):
    await ada.sends("/set hints fair", *start)
    pictures = []
    while "You won" not in news(ada):
        await ada.taps("Hint")
        if "💡" not in "".join(ada.labels):
            break
        assert ada.board.photo not in pictures
        pictures.append(ada.board.photo)
        await ada.taps("💡")

    assert len(pictures) > 10
    registry = world.service.metrics.registry
    assert not registry.get_sample_value("kabal_solver_verdicts_total", {"verdict": "winnable"})
    assert helped(world) == [True]


async def test_each_kind_of_hint_says_what_it_sees_and_keeps_to_no_line_of_the_other(ada):
    await ada.sends("/new 2", "h")
    assert news(ada).endswith("(I can see the hidden cards)")

    await ada.sends("/set hints fair", "h")
    assert news(ada) == "Hint: draw to see new cards (without peeking)"
    assert ada.board.button("💡").text == "💡 See all"

    await ada.sends("/set hints sure", "h")
    assert news(ada).endswith("(I can see the hidden cards)")


async def test_where_no_sure_win_is_known_the_coach_s_move_is_given(ada):
    await ada.sends("/set hints fair", "/new 12", "see all")
    await ada.sends("h")
    fair = ada.board.button("💡").data

    await ada.sends("/set hints sure", "h")

    assert news(ada).startswith("No win is left.")
    assert ada.board.button("💡").data == fair


async def test_odds_stay_on_the_buttons_until_the_table_changes(world, ada):
    world.timing = replace(world.timing, coach=0.2)
    await world.restart_bot()
    await manual_game(ada, "/new 41 draw3")
    await ada.sends("dddddddd AD>F")
    assert helped(world) == [False]
    await ada.taps("Menu")

    assert await ada.taps("Odds") == []

    assert "chance to win after each move" in news(ada)
    assert "winnable" not in ada.board.text
    assert helped(world) == [True]
    odds = odds_on(ada)
    (losing,) = (label for label in odds if label.startswith("6♥"))
    assert odds[losing] == 0 < 15 < max(odds.values()) < 100
    await world.restart_bot()
    await ada.taps("Hint")
    assert odds_on(ada).items() & odds.items()
    await ada.sends("d")
    assert odds_on(ada) == {}


def test_the_move_with_the_best_odds_is_never_left_to_more():
    table = replay(deal(52, Rules(3)), [Draw()] * 8)
    useful = view_of(table).offers.useful
    for best in useful:
        odds = {action: 0.9 if action == best else 0.5 for action in useful}
        view = view_of(table, LastEvent(EventKind.WEIGHED, odds=odds))
        labels = [key["text"] for row in compose(view, as_text=False).keyboard for key in row]

        assert sum("%" in label for label in labels) < len(useful)
        assert any(label.endswith("90%") for label in labels)


async def test_a_button_can_be_typed_without_its_odds(ada):
    await ada.sends("/new 1", "see all")
    await ada.sends("/odds")
    label = next(label for label in odds_on(ada) if "⏩" in label)
    before = await ada.moves()

    await ada.sends(label)

    assert len(await ada.moves()) > len(before)


async def test_the_odds_of_a_deal_picked_as_winnable_say_so(ada):
    await ada.sends("/new 1", "/new winnable", "/odds")

    assert "known to be winnable" in ada.board.text


async def test_a_stuck_game_has_odds_of_nothing(ada):
    await manual_game(ada, STUCK_DEAL)
    await ada.sends(STUCK_LINE)
    await ada.sends("/odds")

    assert set(odds_on(ada).values()) == {0}


def test_only_what_is_certain_is_0_or_100_percent():
    chances = [0, 0.0001, 0.0099, 0.01, 0.724, 0.99, 0.9951, 1]

    assert " ".join(map(percent, chances)) == "0% <1% <1% 1% 72% 99% >99% 100%"
