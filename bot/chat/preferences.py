"""A chat's settings, each as one record, and the words and deals that follow from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, cast

from bot.chat.words import N_, Words
from bot.engine import Rules, Scoring
from bot.engine.rules import usual_passes
from bot.play.dealing import DealKind, DealRequest
from bot.storage.models import Chat


class Effect(Enum):
    """When a change takes effect."""

    NEXT_TURN = auto()
    NEXT_DEAL = auto()
    REPAINTS = auto()
    """At once: every board of the chat is drawn again."""


class Choice(NamedTuple):
    value: str
    """Stored, and sent in buttons."""
    label: str
    synonyms: str = ""


@dataclass(frozen=True, slots=True)
class Setting:
    name: str
    synonyms: str
    effect: Effect
    choices: tuple[Choice, ...]
    """The default comes first."""

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(choice.value for choice in self.choices)

    def label_of(self, value: str) -> str:
        return self.choices[self.values.index(value)].label


_SETTINGS = (
    Setting(
        "language",
        "lang språk sprak spraak",
        Effect.REPAINTS,
        (
            Choice("en", N_("English"), "english engelsk"),
            Choice("nb", N_("Norsk"), "no nn norsk norwegian bokmål bokmal"),
        ),
    ),
    Setting(
        "auto",
        "automatic automatisk",
        Effect.NEXT_TURN,
        (
            Choice("on", N_("Auto home: on"), "på pa paa true yes ja"),
            Choice("off", N_("Auto home: off"), "av false nei"),
            Choice("more", N_("Auto: more"), "mer"),
        ),
    ),
    Setting(
        "deck",
        "kortstokk kort",
        Effect.REPAINTS,
        (
            Choice("classic", N_("Classic deck"), "klassisk"),
            Choice(
                "fourcolour",
                N_("Four colours"),
                "fourcolor fourcolours fourcolors firefarget firefarger",
            ),
        ),
    ),
    Setting(
        "theme",
        "tema",
        Effect.REPAINTS,
        (
            Choice("light", N_("Light table"), "lys lyst"),
            Choice("dark", N_("Dark table"), "mørk mørkt"),
        ),
    ),
    Setting(
        "strip",
        "stripe",
        Effect.REPAINTS,
        (
            Choice("on", N_("Strip: on"), "på pa paa true yes ja"),
            Choice("off", N_("Strip: off"), "av false nei"),
        ),
    ),
    Setting(
        "view",
        "visning",
        Effect.REPAINTS,
        (Choice("picture", N_("Picture"), "bilde"), Choice("text", N_("Text only"), "tekst")),
    ),
    Setting(
        "draw", "trekk", Effect.NEXT_DEAL, (Choice("1", N_("Draw 1")), Choice("3", N_("Draw 3")))
    ),
    Setting(
        "passes",
        "pass runde runder",
        Effect.NEXT_DEAL,
        (
            Choice("unlimited", N_("Unlimited"), "ubegrenset"),
            Choice("3", N_("3 passes")),
            Choice("1", N_("1 pass")),
        ),
    ),
    Setting(
        "scoring",
        "score poeng",
        Effect.NEXT_DEAL,
        (
            Choice("none", N_("No score"), "ingen"),
            Choice("standard", N_("Standard")),
            Choice("vegas", N_("Vegas")),
        ),
    ),
    Setting(
        "deals",
        "deal giv giver",
        Effect.NEXT_DEAL,
        (
            Choice("random", N_("Random deals"), "tilfeldig tilfeldige"),
            Choice("winnable", N_("Winnable deals"), "løsbar losbar loesbar løsbare"),
            Choice("easy", N_("Easy deals"), "lett lette"),
            Choice("hard", N_("Hard deals"), "vanskelig vanskelige"),
        ),
    ),
)
SETTINGS = {each.name: each for each in _SETTINGS}


def setting(chat: Chat, name: str) -> str:
    """The value in force, chosen or not."""
    if chosen := chat.settings.get(name):
        return str(chosen)
    if name == "language" and chat.client_language:
        return chat.client_language
    if name == "passes":
        return str(deal_request(chat).rules.passes or "unlimited")
    return SETTINGS[name].choices[0].value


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


def words_of(chat: Chat) -> Words:
    spoken, dark = setting(chat, "view") == "text", setting(chat, "theme") == "dark"
    return Words(setting(chat, "language"), spoken=spoken, dark=dark)


def deal_request(
    chat: Chat, options: Mapping[str, str] | None = None, number: int | None = None
) -> DealRequest:
    """The options, by the names and values of the settings, with the rest from the settings."""
    chosen = {**chat.settings, **(options or {})}
    draw, scoring = int(chosen.get("draw", 1)), Scoring(chosen.get("scoring", "none"))
    named = chosen.get("passes") or usual_passes(draw, scoring) or "unlimited"
    rules = Rules(draw, None if named == "unlimited" else int(named), scoring)
    kind = "random" if number else chosen.get("deals", "random")
    return DealRequest(rules, number, cast(DealKind, kind))
