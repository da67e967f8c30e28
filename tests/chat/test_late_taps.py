"""Taps that come late, twice, or on a board that is no longer the board."""

import pytest

from bot.storage.models import Game
from tests.chat.games import manual_game, win_by_typing

CHANGED = "The table has changed."


async def test_a_double_tap_draws_once_even_across_a_restart(world, ada):
    await manual_game(ada)
    shown = ada.board

    await ada.taps("Draw")
    await world.restart_bot()
    await ada.taps("Draw", on=shown)

    assert ada.last_toast == CHANGED
    assert await ada.moves() == "D"


@pytest.mark.parametrize("label", ["A♠ 🏠", "Draw", "Next playable", "Undo", "⏩ 4♥ → 5♣"])
async def test_two_taps_before_the_picture_act_once_and_are_both_answered(world, ada, label):
    bob = world.player("Bob")
    for player in (ada, bob):
        await manual_game(player)
        await player.sends("d", "d", "d")
    await bob.taps(label)

    taps = [ada.person.tap(ada.board, label) for _ in range(2)]
    await world.idle()

    assert [(tap.answered, tap.alert) for tap in taps] == [(True, False)] * 2
    assert ada.board.photo == bob.board.photo
    assert await ada.moves() == await bob.moves()


async def test_a_card_button_is_honoured_late_while_the_card_lies_where_it_was(ada):
    await manual_game(ada)
    shown = ada.board

    await ada.taps("A♠ 🏠")
    await ada.taps("A♥ 🏠", on=shown)

    assert await ada.moves() == "AS>F AH>F"


async def test_a_late_card_button_does_not_fetch_its_card_from_another_pile(ada):
    await manual_game(ada)
    await ada.sends("as ah")
    shown = ada.board
    await ada.taps("J♠ → Q♦")

    await ada.taps("J♠ → Q♥", on=shown)

    assert ada.last_toast == CHANGED
    assert await ada.moves() == "AS>F AH>F JS>6"


async def test_a_late_draw_does_not_act_when_undo_has_brought_the_same_table_back(ada):
    await manual_game(ada)
    shown = ada.board
    await ada.taps("Draw")
    await ada.taps("Undo")

    await ada.taps("Draw", on=shown)

    assert await ada.moves() == ""


async def test_a_hint_or_the_menu_leaves_the_picture_s_buttons_good(ada):
    await manual_game(ada)
    shown = ada.board
    await ada.taps("Hint")
    await ada.taps("Menu")

    await ada.taps("Draw", on=shown)

    assert await ada.moves() == "D"


async def test_an_earlier_game_s_buttons_play_nothing_but_menu_still_works(ada):
    await manual_game(ada)
    await ada.sends("d")
    shown = ada.board
    await ada.sends("/new 1")

    await ada.taps("A♠ 🏠", on=shown)
    assert ada.last_toast == CHANGED
    await ada.taps("Menu", on=shown)

    assert "Restart" in ada.labels
    assert len(ada.boards) == 1
    assert await ada.moves() == ""


async def test_a_tap_on_an_inaccessible_board_plays_and_brings_a_new_one(ada):
    await manual_game(ada)

    (board,) = await ada.taps("Draw", inaccessible=True)

    assert "Moves 1" in board.text
    assert ada.boards == [board]


async def test_a_tap_on_a_day_old_board_brings_a_new_one(world, ada):
    world.telegram.clock.advance(hours=-25)
    await manual_game(ada)
    world.telegram.clock.advance(hours=25)

    (board,) = await ada.taps("Draw")

    assert "Moves 1" in board.text
    assert await ada.taps("Draw") == []


async def test_button_data_cannot_reach_another_chat_s_game(world, ada):
    eve = world.player("Eve")
    await manual_game(ada)
    await ada.sends("d", "/games")
    listed = ada.last.buttons[0].data
    await eve.sends("/new 2")

    for data in (listed, *(button.data for button in ada.board.buttons[:3])):
        await eve.forges(data)

    assert (await eve.game()).deal == 2
    assert (await eve.moves(), await ada.moves()) == ("", "D")


@pytest.mark.parametrize("label", ["New deal", "Today's deal", "Challenge a friend"])
async def test_a_won_board_s_buttons_leave_a_table_that_has_changed_alone(ada, label):
    await win_by_typing(ada, 2)  # a chat's first win has a tip's button
    await win_by_typing(ada)
    won = ada.board
    await ada.taps("Undo")

    assert await ada.taps(label, on=won) == []

    assert ada.last_toast == CHANGED
    assert (await ada.game()).deal == 1


@pytest.mark.parametrize("label", ["Hint", "Odds", "Check"])
async def test_asking_about_an_earlier_game_is_no_help_with_the_next(world, ada, label):
    await manual_game(ada)
    if label != "Hint":
        await ada.taps("Menu")
    shown = ada.board
    await ada.sends("/new 2")

    await ada.taps(label, on=shown)

    assert ada.last_toast == CHANGED
    assert world.count(Game, Game.assisted) == 0
