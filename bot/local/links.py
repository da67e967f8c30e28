"""The t.me links that lead to a bot."""

import re
from typing import NamedTuple

from bot.local.model import User

_START = re.compile(
    r"(?:https?://)?t\.me/(?P<bot>\w+)\?start(?P<group>group)?=(?P<parameter>[A-Za-z0-9_-]{1,64})"
)


class StartLink(NamedTuple):
    parameter: str
    for_group: bool


def read_start_link(url: str, bot: User) -> StartLink | None:
    link = _START.fullmatch(url)
    if link is None or link["bot"].lower() != str(bot.username).lower():
        return None
    return StartLink(link["parameter"], for_group=bool(link["group"]))
