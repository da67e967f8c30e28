"""Settings, languages and the text view."""

import pytest

from bot.chat.handlers.routes import COMMANDS
from bot.engine import Rules
from tests.chat.games import manual_game
from tests.support.deals import WINS


async def test_a_rule_changed_mid_game_applies_from_the_next_deal(ada):
    await ada.sends("/new 1", "d")

    assert "from the next deal" in await ada.hears("/set draw 3")
    await ada.sends("/set scoring vegas")
    assert (await ada.game()).rules == Rules()

    await ada.sends("/new")
    assert (await ada.game()).rules == Rules(3, 3, "vegas")


async def test_a_settings_button_ticks_itself_in_place_and_is_kept(world, ada):
    (panel,) = await ada.sends("/settings")

    assert await ada.taps("Draw 3", on=panel) == []
    await world.restart_bot()

    assert ada.last.button("Draw 3").text == "✓ Draw 3"
    assert "Draw 3" in await ada.hears("/new")


@pytest.mark.parametrize(
    "words", ["deck fourcolour", "DECK  Four-Color.", "deck=four colours", "kortstokk firefarget"]
)
async def test_four_colours_repaint_the_same_game(ada, words):
    await ada.sends("/new 1", "d")
    before = ada.board

    await ada.sends(f"/set {words}")

    assert (ada.board.id, ada.board.text) == (before.id, before.text)
    assert ada.board.photo != before.photo


async def test_a_setting_may_be_typed_as_its_button_puts_it(ada):
    cases = [
        ("auto home off", "Auto home: off"),
        ("auto no", "Auto home: off"),
        ("view text only", "Text only"),
        ("scoring off", "No score"),
        ("deck classic deck", "Classic deck"),
        ("giv lett", "Easy deals"),
        ("draw3", "Draw 3"),
    ]
    for words, label in cases:
        assert await ada.hears(f"/set {words}") == f"Saved: {label}."


async def test_with_automatic_moves_off_an_ace_stays(ada):
    await manual_game(ada)
    await ada.sends("d d")

    assert await ada.moves() == "D D"


async def test_the_app_s_language_picks_the_chat_s(world):
    cases = [("nb", "Trekk"), ("no", "Trekk"), ("NN-no", "Trekk"), ("nl", "Draw"), (None, "Draw")]
    for code, draw in cases:
        kari = world.player("Kari", code)
        await kari.sends("/start")

        assert draw in kari.labels


async def test_the_last_language_seen_stands_until_one_is_chosen(world):
    kari = world.player("Kari", "nb")
    await kari.sends("/new 1")
    kari.person.set_language(None)
    assert await kari.hears("ks") == "«ks» ble ikke spilt. Du når ikke K♠ nå."

    kari.person.set_language("nb")
    await kari.sends("/set language en")
    assert "Draw" in kari.labels


@pytest.mark.parametrize("language", ["en", "nb"])
async def test_every_command_is_answered(world, language):
    player = world.player("Kari", language)
    await player.sends("/new 1", "d")

    for command in COMMANDS:
        assert await player.sends(f"/{command}"), command


async def test_text_gives_every_visible_card_and_counts_the_hidden(ada):
    await manual_game(ada, "/new 1 draw3")
    await ada.sends("as d")
    board = ada.board

    lines = (await ada.hears("/text")).split("\n")

    assert lines[:6] == [
        "Ace of spades home; drew four of diamonds; turned up jack of spades.",
        "Tip: The cards that you have drawn stay in view, in order.",
        "Waste: four of diamonds, lying on ace of clubs, four of hearts.",
        "Stock: 21 cards.",
        "Column 1: queen of hearts.",
        "Column 2: 1 face down, then ten of spades.",
    ]
    assert "Foundations: ace of spades." in lines
    assert ada.boards == [board]


async def test_a_whole_game_is_played_without_pictures_or_symbols(world):
    player, won = world.player("Kari", "nb"), "Kabalen gikk opp"
    await player.sends("/set view text", "/new 1")

    for _ in WINS[1, 1].split():
        assert not set("♠♥♣♦→▢🏠⏩") & set(player.board.text + "".join(player.labels))
        if won in player.board.text:
            break
        await player.taps("Hint")
        # What a screen reader speaks can be dictated back.
        await player.sends(player.board.button("💡").text.lstrip("💡🔄 "))
    await player.sends("/stats")

    assert won in player.board.text
    assert world.telegram.requests_to("sendPhoto") == []


async def test_switching_the_view_changes_the_board_both_ways(ada):
    await ada.sends("/new 1", "/set view text")
    assert [board.photo for board in ada.boards] == [None]

    await ada.sends("/set view picture")
    assert [bool(board.photo) for board in ada.boards] == [True]
