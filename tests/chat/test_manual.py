"""/help and /rules."""

import re
import textwrap

import pytest

from bot.chat.handlers.routes import COMMANDS


async def help_pages(player):
    """The first, and each that its buttons open in its place."""
    (first,) = await player.sends("/help")
    pages = [first]
    for button in (button for button in first.buttons if ":help:" in button.data):
        assert await player.taps(button, on=first) == []
        pages.append(player.last)
    await player.taps("Back", on=player.last)
    assert player.last.text == first.text
    assert len({page.text for page in pages}) == 5
    return pages


async def all_help(player):
    return "\n".join(page.text for page in await help_pages(player))


async def test_the_help_starts_with_what_to_do_and_its_examples_do_not_fire(ada):
    pages = await help_pages(ada)

    assert pages[0].text.startswith("What to do\nTap a move")
    assert "Hints can see the face-down cards" in pages[0].text
    assert {"/new easy", "/set view text"} <= set(pages[0].marked("code"))
    assert "d d 35 as" in pages[2].marked("code")
    for page in pages:
        assert not {"/set", "/remind"} & set(page.marked("bot_command"))


async def test_the_help_does_not_say_that_fair_hints_see_hidden_cards(ada):
    await ada.sends("/set hints fair")

    assert "face-down" not in await ada.hears("/help")


async def test_the_help_names_every_command(ada):
    named = set(re.findall(r"/(\w+)", await all_help(ada)))

    assert named | {"start", "help", "rules", "move", "m"} == set(COMMANDS)


async def test_each_page_of_the_help_fits_a_phone(world, ada):
    in_group = ada.inside(world.group(ada))
    for player in (ada, in_group):
        await player.sends("/new 1")
        for page in await help_pages(player):
            lines = sum(len(textwrap.wrap(line, 36)) or 1 for line in page.text.split("\n"))
            assert lines + 2 * len(page.keyboard) <= 26, page.text


@pytest.mark.parametrize(
    ("setting", "signs"), [("view text", "→▢🏠⏩♥♣"), ("strip off", "⏩"), ("theme dark", "♣")]
)
async def test_the_help_explains_only_the_signs_that_the_chat_is_shown(ada, setting, signs):
    assert set(signs) <= set(await all_help(ada))

    await ada.sends(f"/set {setting}")

    assert not set(signs) & set(await all_help(ada))


async def test_the_rules_end_with_a_picture_except_in_the_text_view(ada):
    (help_,) = await ada.sends("/help")

    text, picture = await ada.taps("Rules and scoring", on=help_)
    assert picture.photo and "9♥ on 10♣" in text.text
    assert "waste to column +5, a card home +10" in text.text

    await ada.sends("/set view text")
    assert "nine of hearts on ten of clubs" in await ada.hears("/rules")
