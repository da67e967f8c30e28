"""What a button or a link carries. Both sit in chats for years, so no form here may change."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NotRequired, TypedDict

from bot.engine import Rules, Scoring
from bot.engine.deals import parse_deal_number
from bot.play.preferences import CHOICES, DealKind, Order


class Key(TypedDict):
    """An InlineKeyboardButton. The library's own class costs as much to build as a picture."""

    text: str
    callback_data: NotRequired[str]
    url: NotRequired[str]
    style: NotRequired[str]


Keyboard = list[list[Key]]


class Place(StrEnum):
    """The kind of message that a button is on."""

    BOARD = "b"
    REPLY = "r"
    CONFIRMATION = "c"


class Verb(StrEnum):
    NOTHING = "x"
    MOVE = "m"
    ACT = "a"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    PAGE = "page"
    HINT = "hint"
    CHECK = "check"
    REWIND = "rewind"
    NEW = "new"
    WINNABLE = "winnable"
    RESUME = "resume"
    GAMES = "games"
    STATS = "stats"
    SETTINGS = "settings"
    SET = "set"
    HELP = "help"
    DAILY = "daily"
    CHALLENGE = "challenge"
    RANKING = "ranking"
    FORGET = "forget"
    CANCEL = "cancel"


_NUMBER = "[0-9]{1,18}"
_MOVE = "[A2-9TJQK][SHCD]>[1-7F]"
_TOKEN = "[0-9a-f]{16}"
_ORDER = "([1-9][0-9]{0,20})?-([13])([13u])([nsv])([rweh])"
_SETTING = "|".join(f"{name}={value}" for name, values in CHOICES.items() for value in values)
_ARGUMENTS = {
    Verb.MOVE: f"[1-7wf]{_MOVE}",
    Verb.ACT: rf"D|next|finish|\+{_MOVE}",
    Verb.PAGE: "-1|[0-9]",
    Verb.NEW: f"|{_ORDER}",
    Verb.RESUME: _NUMBER,
    Verb.GAMES: "[0-9]{0,9}",
    Verb.SET: _SETTING,
    Verb.RANKING: _TOKEN,
}
_DATA = re.compile(f"([brc]):([a-z]+):({_NUMBER}):({_NUMBER}):(.*)")
_LINK = re.compile(f"(?P<order>{_ORDER})(?:-(?P<token>{_TOKEN}))?")
_SCORINGS = {scoring[0]: scoring for scoring in Scoring}
_KINDS: dict[str, DealKind] = {"r": "random", "w": "winnable", "e": "easy", "h": "hard"}


@dataclass(frozen=True, slots=True)
class Button:
    """`game` and `version` say which table it was shown with. They never select a game.

    On a confirmation, `version` is the question's ticket instead.
    """

    place: Place
    verb: Verb
    game: int = 0
    version: int = 0
    argument: str = ""

    def key(self, label: str) -> Key:
        data = f"{self.place}:{self.verb}:{self.game}:{self.version}:{self.argument}"
        return {"text": label, "callback_data": data}


def read_button(data: str) -> Button | None:
    """None for data that no button of ours carries. Any client can send any data."""
    parts = _DATA.fullmatch(data)
    try:
        verb = Verb(parts[2] if parts else "")
    except ValueError:
        return None
    if not parts or not re.fullmatch(_ARGUMENTS.get(verb, ""), parts[5]):
        return None
    if verb is Verb.NEW and parts[5] and not read_order(parts[5]):
        return None
    if verb is Verb.FORGET and parts[1] != Place.CONFIRMATION:
        return None
    return Button(Place(parts[1]), verb, int(parts[3]), int(parts[4]), parts[5])


def order_code(order: Order) -> str:
    """For example `4711-1unr`: the deal, then draw, passes, scoring and kind by their initials."""
    rules = order.rules
    return (
        f"{order.number or ''}-{rules.draw}{rules.passes or 'u'}{rules.scoring[0]}{order.kind[0]}"
    )


def read_order(code: str) -> Order | None:
    parts = re.fullmatch(_ORDER, code)
    if not parts:
        return None
    digits, draw, passes, scoring, kind = parts.groups()
    number = parse_deal_number(digits) if digits else None
    if digits and not number:
        return None
    rules = Rules(int(draw), None if passes == "u" else int(passes), _SCORINGS[scoring])
    return Order(rules, number, _KINDS[kind])


def challenge_link(bot_name: str, number: int, rules: Rules, token: str) -> str:
    """It holds the deal itself, so it still deals after its challenge has been forgotten."""
    return f"https://t.me/{bot_name}?start={order_code(Order(rules, number))}-{token}"


def read_link(parameter: str) -> tuple[int, Rules, str | None] | None:
    parts = _LINK.fullmatch(parameter.lower())
    order = read_order(parts["order"]) if parts else None
    return (order.number, order.rules, parts["token"]) if parts and order and order.number else None
