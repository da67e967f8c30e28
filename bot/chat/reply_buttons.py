"""The buttons that many replies carry."""

from collections.abc import Sequence

from bot.chat.buttons import Button, InlineButton, Keyboard, ShownOn
from bot.chat.context import ChatContext
from bot.chat.words import Words


def way_back(context: ChatContext) -> Keyboard:
    """For a long reply, which pushes the table off the screen."""
    # Translators: A button.
    label = context.words.say("Back to the table")
    return [[Button(ShownOn.REPLY, "board").labelled(label)]] if context.game else []


def todays_deal(words: Words) -> InlineButton:
    return Button(ShownOn.REPLY, "daily").labelled(words.say("Today's deal"))


def rows_of(size: int, buttons: Sequence[InlineButton]) -> Keyboard:
    return [list(buttons[i : i + size]) for i in range(0, len(buttons), size)]
