"""What is typed after a command, and in place of one."""

import pytest

from bot.chat.handlers.routes import COMMANDS
from bot.engine import Rules
from tests.chat.games import STUCK_DEAL, STUCK_LINE, manual_game, news


async def test_a_deal_s_digits_may_be_grouped_in_any_way(ada):
    cases = {
        32000: ["32,000", "32.000", "32 000", "32\u00a0000", "32\u202f000", "32'000", "32_000"],
        1234567: ["1,234,567", "12,34,567", "#1 234 567.", "draw1 1.234.567", "１２３４５６７"],
    }
    for number, forms in cases.items():
        for form in forms:
            assert (await ada.hears(f"/new {form}")).startswith(f"Deal {number} "), form


@pytest.mark.parametrize("mark", "\u200e\u200f\u200b\u2066\ufeff\u00ad", ids=ascii)
async def test_an_invisible_mark_makes_no_difference(ada, mark):
    assert (await ada.hears(f"{mark}/help")).startswith("What to do")
    assert await ada.hears(f"/set {mark}auto o{mark}ff") == "Saved: Auto home: off."

    await ada.sends(f"/new{mark} {mark}47{mark}11{mark}", f"{mark}d d{mark} d", f"/undo {mark}1")
    await ada.sends(f"{mark}redo")

    assert ((await ada.game()).deal, await ada.moves()) == (4711, "D D D")


async def test_every_command_quotes_the_words_that_it_has_no_use_for(ada):
    await ada.sends("/new 1", "d")

    # After /start, one word is what a link carries.
    for command in COMMANDS.keys() - {"start"}:
        answers = await ada.sends(f"/{command} blorp")

        assert any("blorp" in answer.text for answer in answers), command


async def test_undo_and_redo_take_a_count(ada):
    await manual_game(ada)
    await ada.sends(*"ddddd")

    await ada.sends("/undo 3")
    assert await ada.moves() == "D D"
    await ada.sends("/redo 2")
    assert await ada.moves() == "D D D D"
    assert "Took back 4 turns." in [answer.text for answer in await ada.sends("/undo 9")]


async def test_the_menu_s_words_work_without_a_slash(ada):
    await manual_game(ada, STUCK_DEAL)
    await ada.sends(STUCK_LINE)

    for word in ("check", "sjekk"):
        assert "can no longer be won" in await ada.hears(word)
    await ada.sends("rewind")
    assert news(ada).startswith("Rewound")
    await ada.sends("restart", "ttt")
    assert await ada.moves() == "D D D"


async def test_a_part_is_tried_again_after_the_automatic_moves(ada):
    await ada.sends("/new 407")

    (board,) = await ada.sends("ac 3c")

    assert board.photo and {"AC>F", "2C>F", "3C>F"} <= set((await ada.moves()).split())


async def test_two_cards_of_one_colour_are_refused_with_a_word_on_two_moves(ada):
    await ada.sends("/new 5")

    answer = await ada.hears("6s 7s")

    assert "colours must alternate" in answer and "put a comma" in answer
    assert await ada.moves() == ""


async def test_a_norwegian_is_answered_with_norwegian_names_and_values(world):
    kari = world.player("Kari", "nb")
    cases = {
        "/set poeng": "Etter /set poeng kan du skrive: ingen, standard, vegas.",
        "/set trekk 2": "Etter /set trekk kan du skrive: 1, 3.",
        "/set norsk": "Lagret: Norsk.",
        "/set kort klassiske": "Lagret: Klassiske kort.",
    }
    for text, answer in cases.items():
        assert await kari.hears(text) == answer
    assert "språk, auto, " in await kari.hears("/set blorp")

    await kari.sends("/ny lett trekk3 vegas")
    assert (await kari.game()).rules == Rules(3, 3, "vegas")
    assert await kari.hears("/innstillinger") == await kari.hears("/settings")
    assert await kari.hears("/statistikk") == await kari.hears("/stats")
