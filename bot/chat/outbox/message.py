"""A message other than the board. It waits in the database, so its stored form may only grow."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Discriminator, TypeAdapter, with_config

from bot.chat.buttons import Keyboard


class Priority(IntEnum):
    ANSWER = 0
    """Someone is waiting for it."""
    BACKGROUND = 1
    """It goes after every answer."""


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn when it is sent. Where photos are not allowed, the text goes alone."""

    drawing: str
    """A name in `bot.chat.board.drawings`."""
    data: dict[str, Any]
    kind: Literal["picture"] = "picture"


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: str
    refused: str
    """What to say if the chat allows no files and the content is too long for a message."""
    kind: Literal["file"] = "file"


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True, slots=True)
class Animation:
    gif: bytes
    width: int
    height: int
    refused: str
    """What to say if the chat allows no animations."""
    kind: Literal["animation"] = "animation"


@dataclass(frozen=True, slots=True)
class CommandMenu:
    """No message: it sets the chat's own command menu."""

    language: str | None
    """None leaves the menu to each user's app again."""
    kind: Literal["menu"] = "menu"


Attachment = Annotated[Picture | File | Animation | CommandMenu, Discriminator("kind")]


@dataclass(frozen=True, slots=True)
class OutgoingMessage:
    """Its kind is that of its attachment, or else text."""

    text: str
    headings: bool = False
    """The first line of each paragraph of several lines is bold."""
    examples: bool = False
    """What stands between backticks can be copied, and doesn't fire. Not for users' text."""
    keyboard: Keyboard = field(default_factory=list)
    attachment: Attachment | None = None

    def to_json(self) -> dict[str, Any]:
        return dict(_STORED.dump_python(self, mode="json"))

    @staticmethod
    def from_json(stored: dict[str, Any]) -> "OutgoingMessage":
        return _STORED.validate_python(stored)


_STORED = TypeAdapter(OutgoingMessage)
