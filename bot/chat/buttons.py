"""What a button carries. Buttons sit in chats for years, so this form may not change."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

NUMBER = "[0-9]{1,18}"
_DATA = re.compile(f"([brc]):([a-z]+):({NUMBER}):({NUMBER}):(.*)")


class InlineButton(TypedDict):
    """An InlineKeyboardButton, in the form in which it can be stored."""

    text: str
    callback_data: NotRequired[str]
    url: NotRequired[str]
    style: NotRequired[str]


Keyboard = list[list[InlineButton]]


class ShownOn(StrEnum):
    """The kind of message that a button is on."""

    BOARD = "b"
    REPLY = "r"
    CONFIRMATION = "c"


@dataclass(frozen=True, slots=True)
class Button:
    """`game` and `version` say which table it was shown with. They never select a game.

    On a confirmation, `version` is the question's ticket instead. Each verb is declared beside
    its handler, with the form of its argument.
    """

    shown_on: ShownOn
    verb: str
    game: int = 0
    version: int = 0
    argument: str = ""

    def labelled(self, label: str) -> InlineButton:
        data = f"{self.shown_on}:{self.verb}:{self.game}:{self.version}:{self.argument}"
        return {"text": label, "callback_data": data}


def read_button(data: str) -> Button | None:
    """None for data of another form. Any client can send any data."""
    if parts := _DATA.fullmatch(data):
        return Button(ShownOn(parts[1]), parts[2], int(parts[3]), int(parts[4]), parts[5])
    return None
