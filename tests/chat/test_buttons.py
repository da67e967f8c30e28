"""Buttons and links stay in chats for years, and any client can send any data."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.buttons import read_button
from bot.chat.handlers.command_words import read_deal_options, read_setting
from bot.chat.handlers.routes import route_of
from bot.chat.links import read_link
from bot.chat.preferences import SETTINGS
from bot.engine import Rules, parse_move
from bot.locales import language
from bot.play.events import parse_action
from bot.play.revisiting import Fork
from tests.support.fuzz import fuzz

RELEASED = {
    "b:x:7:3:": "x",
    "b:m:7:3:w9H>3": "m",
    "b:m:7:3:4AS>F": "m",
    "b:a:7:3:D": "a",
    "b:a:7:3:next": "a",
    "b:a:7:3:finish": "a",
    "b:a:7:3:+5C>6": "a",
    "b:undo:7:3:": "undo",
    "b:redo:7:3:": "redo",
    "c:restart:7:0:": "restart",
    "b:page:7:3:-1": "page",
    "b:hint:7:3:": "hint",
    "b:check:7:3:": "check",
    "r:rewind:7:3:": "rewind",
    "c:new:7:0:-33ve": "new",
    "b:odds:7:3:": "odds",
    "b:review:7:3:": "review",
    "b:replay:7:3:": "replay",
    "r:fork:0:0:7.88.1a2b3c4d.+5C>3": "fork",
    "b:winnable:7:3:": "winnable",
    "r:resume:0:0:12": "resume",
    "r:games:0:0:2": "games",
    "b:stats:7:3:": "stats",
    "b:settings:7:3:": "settings",
    "r:set:0:0:deck=fourcolour": "set",
    "b:help:7:3:": "help",
    "b:daily:7:3:": "daily",
    "b:challenge:7:3:": "challenge",
    "r:ranking:0:0:0123456789abcdef": "ranking",
    "c:forget:7:123456789:": "forget",
    "c:cancel:7:0:": "cancel",
}


@pytest.mark.parametrize("data", RELEASED)
def test_a_released_button_is_still_read(data):
    assert route_of(read_button(data)).verb == RELEASED[data]


def test_a_released_link_is_still_read():
    link = read_link("4711-33vr-0123456789abcdef")

    assert link == (4711, Rules(3, 3, "vegas"), "0123456789abcdef")


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(sorted(RELEASED)))
    start = draw(st.integers(0, len(data)))
    patch = draw(st.text(max_size=3) | st.text("0123456789:>-+ASHFw", max_size=20))
    return data[:start] + patch + data[start + draw(st.integers(0, 3)) :]


@fuzz
@given(st.text(max_size=64) | damaged())
def test_button_data_is_refused_or_fit_for_its_handler(data):
    button = read_button(data)
    if button is None or not route_of(button):
        return
    assert read_button(button.labelled("")["callback_data"]) == button
    assert max(button.game, button.version) < 2**63
    if button.verb == "m":
        assert parse_move(button.argument[1:])
    if button.verb == "fork":
        assert Fork.from_code(button.argument).game_id < 2**63
    if button.verb == "a":
        assert parse_action(button.argument)


@fuzz
@given(
    st.lists(st.sampled_from(["draw", "passes", "deal", "1", "3", "easy"]) | st.text(max_size=6))
)
def test_the_words_after_new_and_set_give_only_values_that_exist(words):
    read = read_setting(" ".join(words), language("nb"))
    options = getattr(read_deal_options(" ".join(words), language("nb")), "settings", {})

    for setting, value in read if isinstance(read, list) else ():
        assert value in setting.values
    assert all(value in SETTINGS[name].values for name, value in options.items())


async def test_every_button_is_answered_in_a_chat_with_no_game(world):
    for data, verb in RELEASED.items():
        player = world.player()
        (anything,) = await player.sends("/privacy")

        new = await player.forges(data, on=anything)

        assert new or player.last_toast or verb in ("x", "cancel"), data
