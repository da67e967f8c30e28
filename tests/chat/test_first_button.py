"""The strip, the shortcuts, `auto more` and the endings, as a player meets them."""

import pytest

from bot.engine import Rules
from bot.solver.dealer import find_deal
from bot.storage.models import Game
from tests.chat.games import STUCK_DEAL, STUCK_LINE, manual_game, news, press_first, win_by_typing


def first(player):
    return player.board.keyboard[0][0].text


async def test_the_first_button_alone_wins_by_see_all_pairs_and_an_early_finish(ada):
    await ada.sends("/new 2")

    pressed = await press_first(ada)

    assert (await ada.game()).table().is_won
    assert "See all" in pressed and any(" + " in label for label in pressed)
    assert pressed[-1] == "Finish" and len(pressed) < 28


async def test_a_deal_with_no_move_starts_with_see_all_and_one_undo_takes_it_back(ada):
    await ada.sends("/new 181475464")
    assert first(ada) == "See all"

    await ada.taps("See all")

    game = await ada.game()
    assert (game.table().stock, news(ada).startswith("Drew the rest of the stock")) == ((), True)
    assert "See all" not in ada.labels
    await ada.taps("Undo")
    assert await ada.moves() == ""


async def test_without_the_strip_no_button_fetches_and_the_picture_has_no_strip(ada):
    await ada.sends("/new 181475464")
    await ada.taps("See all")
    with_strip = ada.board
    assert "⏩" in "".join(ada.labels)

    await ada.sends("/set strip off")

    assert "⏩" not in "".join(ada.labels)
    assert ada.board.photo != with_strip.photo
    await ada.taps(next(b for b in with_strip.buttons if "⏩" in b.text), on=with_strip)
    assert ada.last_toast is None


async def test_auto_more_says_what_it_played_and_one_undo_takes_it_all_back(ada):
    await ada.sends("/set auto more", "/new 543913434")
    for _ in range(6):
        before = await ada.moves()
        await ada.taps(first(ada))
        if ", then " in news(ada):
            break

    assert ", then " in news(ada)
    await ada.taps("Undo")
    assert await ada.moves() == before


@pytest.mark.parametrize("setting", ["auto more", "strip off"])
async def test_hints_win_with(ada, setting):
    await ada.sends(f"/set {setting}", f"/new {find_deal(Rules(3), 'hard', seed=2)} draw3")
    for _ in range(120):
        await ada.taps("Hint")
        assert news(ada).startswith("Hint: ")
        assert setting != "strip off" or "⏩" not in "".join(ada.labels)
        await ada.taps("💡")
        if "You won" in news(ada):
            break

    assert "You won" in news(ada)


async def test_auto_more_is_offered_after_the_first_win_only(ada):
    await win_by_typing(ada, 1)
    assert "auto more" in ada.board.text

    assert await ada.taps("Play more for me") == []

    assert "Play more for me" not in ada.labels
    await ada.taps("Assistance…", on=(await ada.sends("/settings"))[0])
    assert ada.last.button("Auto: more").text.startswith("✓")
    await win_by_typing(ada, 2)
    assert "You won" in ada.board.text and "auto more" not in ada.board.text


async def test_an_ending_tells_a_deal_that_could_never_be_won_and_that_is_no_help(world, ada):
    await ada.sends("/new 12")

    await press_first(ada)

    home = (await ada.game()).table().cards_home
    assert f"{home} of 52 cards are home" in news(ada)
    assert "could never be won" in ada.board.text
    assert first(ada) == "New deal" and "Rewind" not in ada.labels
    assert world.count(Game, Game.assisted) == 0


async def test_an_ending_tells_a_deal_that_slipped_away_and_keeps_its_moves_in_reach(ada):
    await manual_game(ada, STUCK_DEAL)
    await ada.sends(STUCK_LINE)
    assert "slipped away" in ada.board.text

    await ada.taps("More…")
    assert " from 🏠 → " in "".join(ada.labels)
    await ada.taps(first(ada))

    assert await ada.moves() != STUCK_LINE


async def test_after_a_rewind_the_losing_move_is_marked_and_one_tap_returns(ada):
    await manual_game(ada, STUCK_DEAL)
    await ada.sends(*STUCK_LINE.replace(" D ", ",D ").split(","))
    await ada.taps("Rewind")

    assert [label for label in ada.labels if "⚠" in label] == ["⚠️ K♠ → ▢"]
    await ada.taps("Hint")
    await ada.taps("Undo the rewind")

    assert await ada.moves() == STUCK_LINE


async def test_a_verdict_s_rewind_still_works_after_another_move(ada):
    await manual_game(ada, STUCK_DEAL)
    await ada.sends(STUCK_LINE)
    (verdict,) = await ada.sends("/check")
    await ada.sends("d")

    await ada.taps("Rewind", on=verdict)

    assert news(ada) == "Rewound: K♠ → ▢ lost the game"


@pytest.mark.parametrize(
    ("rules", "label"),
    [("draw3 vegas", "🔄 Draw (uses pass 2 of 3)"), ("draw1 standard", "🔄 Draw (−100)")],
)
async def test_a_turn_of_the_waste_shows_its_price_and_no_shortcut_beside_it(ada, rules, label):
    await manual_game(ada, f"/new 2 {rules}")
    await ada.sends("d" * (8 if "draw3" in rules else 24))

    assert label in ada.labels
    assert not {"Next playable", "See all"} & set(ada.labels)


async def test_new_deal_keeps_the_rules_until_a_rule_is_set(ada):
    await ada.sends("/new 2 draw3 vegas")
    for _ in range(2):
        await ada.taps("Menu")
        await ada.taps("New deal")
        assert (await ada.game()).rules == Rules(3, 3, "vegas")

    await ada.sends("/set draw 1")
    await ada.taps("Menu")
    await ada.taps("New deal")

    assert (await ada.game()).rules == Rules()


async def test_new_deal_after_the_day_s_deal_goes_back_to_the_settings(ada):
    await ada.sends("/set draw 3", "/daily")
    await ada.taps("Menu")
    await ada.taps("New deal")

    assert (await ada.game()).rules == Rules(3)


@pytest.mark.parametrize("page", ["Help", "Settings", "Statistics"])
async def test_one_tap_brings_the_table_back_from(ada, page):
    await ada.sends("/new 1")
    moves = ada.labels
    await ada.taps("Menu")
    await ada.taps(page)

    await ada.taps("Back to the table", on=ada.last)

    assert (ada.boards, ada.labels) == ([ada.last], moves)


async def test_the_dark_theme_has_no_black_suits_in_its_words(ada):
    await ada.sends("/new 1", "as")
    light = ada.board

    await ada.sends("/set theme dark")

    words = "".join([ada.board.text, *ada.labels, await ada.hears("ks"), await ada.hears("kc")])
    assert "A♤" in words and not set("♠♣") & set(words)
    assert ada.board.photo != light.photo


@pytest.mark.parametrize("command", ["/stats", "/rules", "/calendar"])
async def test_the_dark_theme_dims_the_picture_of(ada, command):
    await ada.sends("/new 1", "as")
    *_, light = await ada.sends(command)

    *_, dark = await ada.sends("/set theme dark", command)

    assert dark.photo and dark.photo != light.photo


async def test_text_lists_finish_among_the_moves(ada):
    await ada.sends("/new 2")
    await press_first(ada, until="Finish")

    text = await ada.hears("/text")

    assert "You can play: Finish; " in text
