"""A chat's settings, and the deal that follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, cast

from bot.engine import Rules, Scoring
from bot.engine.rules import usual_passes
from bot.storage.models import Chat

DealKind = Literal["random", "winnable", "easy", "hard"]

CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("en", "nb"),
    "auto": ("on", "off"),
    "deck": ("classic", "fourcolour"),
    "view": ("picture", "text"),
    "draw": ("1", "3"),
    "passes": ("unlimited", "3", "1"),
    "scoring": ("none", "standard", "vegas"),
    "deals": ("random", "winnable", "easy", "hard"),
}
"""The default comes first."""
FOR_NEW_GAMES = ("draw", "passes", "scoring", "deals")


@dataclass(frozen=True, slots=True)
class Order:
    """A request for a game. Without a number, one of this kind is to be found."""

    rules: Rules
    number: int | None = None
    kind: DealKind = "random"


def setting(chat: Chat, name: str) -> str:
    """The value in force, chosen or not."""
    if chosen := chat.settings.get(name):
        return str(chosen)
    if name == "language" and chat.client_language:
        return chat.client_language
    if name == "passes":
        return str(order_for(chat).rules.passes or "unlimited")
    return CHOICES[name][0]


def choose(chat: Chat, name: str, value: str) -> None:
    chat.settings = {**chat.settings, name: value}


def notice_language(chat: Chat, language: str | None) -> None:
    """Until one is chosen, a private chat follows its user's app, and a group keeps its first."""
    if (
        language
        and language != chat.client_language
        and not (chat.is_group and chat.client_language)
    ):
        chat.client_language = language


def order_for(
    chat: Chat, wishes: Mapping[str, str] | None = None, number: int | None = None
) -> Order:
    """The wishes, by the names and values of the settings, with the rest from the settings."""
    chosen = {**chat.settings, **(wishes or {})}
    draw, scoring = int(chosen.get("draw", 1)), Scoring(chosen.get("scoring", "none"))
    named = chosen.get("passes") or usual_passes(draw, scoring) or "unlimited"
    rules = Rules(draw, None if named == "unlimited" else int(named), scoring)
    return Order(
        rules, number, cast(DealKind, "random" if number else chosen.get("deals", "random"))
    )
