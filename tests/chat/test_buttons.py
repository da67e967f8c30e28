"""Buttons and links stay in chats for years, and any client can send any data."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.buttons import Verb, read_button, read_link
from bot.chat.handlers.vocabulary import read_setting, read_wishes
from bot.engine import Rules, parse_move
from bot.play.note import parse_action
from bot.play.preferences import CHOICES
from tests.support.fuzz import fuzz

RELEASED = {
    "b:x:7:3:": Verb.NOTHING,
    "b:m:7:3:w9H>3": Verb.MOVE,
    "b:m:7:3:4AS>F": Verb.MOVE,
    "b:a:7:3:D": Verb.ACT,
    "b:a:7:3:next": Verb.ACT,
    "b:a:7:3:finish": Verb.ACT,
    "b:a:7:3:+5C>6": Verb.ACT,
    "b:undo:7:3:": Verb.UNDO,
    "b:redo:7:3:": Verb.REDO,
    "c:restart:7:0:": Verb.RESTART,
    "b:page:7:3:-1": Verb.PAGE,
    "b:hint:7:3:": Verb.HINT,
    "b:check:7:3:": Verb.CHECK,
    "r:rewind:7:3:": Verb.REWIND,
    "c:new:7:0:-33ve": Verb.NEW,
    "b:winnable:7:3:": Verb.WINNABLE,
    "r:resume:0:0:12": Verb.RESUME,
    "r:games:0:0:2": Verb.GAMES,
    "b:stats:7:3:": Verb.STATS,
    "b:settings:7:3:": Verb.SETTINGS,
    "r:set:0:0:deck=fourcolour": Verb.SET,
    "b:help:7:3:": Verb.HELP,
    "b:daily:7:3:": Verb.DAILY,
    "b:challenge:7:3:": Verb.CHALLENGE,
    "r:ranking:0:0:0123456789abcdef": Verb.RANKING,
    "c:forget:7:123456789:": Verb.FORGET,
    "c:cancel:7:0:": Verb.CANCEL,
}


@pytest.mark.parametrize("data", RELEASED)
def test_a_released_button_is_still_read(data):
    assert read_button(data).verb is RELEASED[data]


def test_every_verb_has_a_released_form():
    assert set(RELEASED.values()) == set(Verb)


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
    if button is None:
        return
    assert read_button(button.key("")["callback_data"]) == button
    assert max(button.game, button.version) < 2**63
    if button.verb is Verb.MOVE:
        assert parse_move(button.argument[1:])
    if button.verb is Verb.ACT:
        assert parse_action(button.argument)


@fuzz
@given(
    st.lists(st.sampled_from(["draw", "passes", "deal", "1", "3", "easy"]) | st.text(max_size=6))
)
def test_the_words_after_new_and_set_give_only_values_that_exist(words):
    name, value = read_setting(" ".join(words))
    wishes = getattr(read_wishes(" ".join(words)), "settings", {})

    assert value is None or value in CHOICES[name]
    assert all(value in CHOICES[name] for name, value in wishes.items())


async def test_every_button_is_answered_in_a_chat_with_no_game(world):
    for data, verb in RELEASED.items():
        player = world.player()
        (anything,) = await player.sends("/rules")

        new = await player.forges(data, on=anything)

        assert new or player.last_toast or verb in (Verb.NOTHING, Verb.CANCEL), data
