"""A message other than the board, in the form in which it waits in the database."""

from typing import NotRequired, TypedDict

from bot.chat.buttons import Keyboard


class Attachment(TypedDict):
    name: str
    content: str
    refused: str
    """What to say if the chat allows no files and the content is too long for a message."""


class ChartBar(TypedDict):
    label: str
    won: int
    played: int
    recent: list[bool]
    detail: str


class Chart(TypedDict):
    title: str
    bars: list[ChartBar]


class Letter(TypedDict):
    text: str
    headings: NotRequired[bool]
    """The first line of each paragraph of several lines is bold."""
    keyboard: NotRequired[Keyboard]
    attachment: NotRequired[Attachment]
    chart: NotRequired[Chart]
