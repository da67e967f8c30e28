"""A chat's settings, each as one record, and the words and deals that follow from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple, cast

from bot.chat.words import N_, Words
from bot.engine import Rules, Scoring
from bot.engine.rules import usual_passes
from bot.locales import languages
from bot.play.dealing import DealKind, DealRequest
from bot.storage.models import Chat


class Effect(Enum):
    """When a change takes effect."""

    NEXT_TURN = auto()
    NEXT_DEAL = auto()
    REPAINTS = auto()
    """At once: every board of the chat is drawn again."""
    NEW_BOARD = auto()
    """Likewise, and this seat's comes as a new message."""


class SettingsPage(StrEnum):
    """Where under /settings a setting is. The values are sent in buttons."""

    MAIN = ""
    """Only what most players change: it must fit a phone's screen."""
    RULES = "rules"
    PLAY = "play"
    LOOK = "look"
    LANGUAGE = "language"
    DAILY = "daily"
    """The zone and the reminder, whose values are no short list."""
    GROUP = "group"
    """A private chat has no such page."""


class Choice(NamedTuple):
    value: str
    """Stored, and sent in buttons."""
    label: str
    synonyms: str = ""
    """In English. Other languages have theirs in their files."""


@dataclass(frozen=True, slots=True)
class Setting:
    name: str
    synonyms: str
    effect: Effect
    choices: tuple[Choice, ...]
    """The default comes first."""
    page: SettingsPage = SettingsPage.PLAY
    note: str = ""
    """A sentence on its page, where the labels don't say enough."""
    is_rule: bool = False
    """Changing it stops the New deal button from repeating the present game's rules."""

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(choice.value for choice in self.choices)

    @property
    def name_text(self) -> str:
        """The text under which a language lists its names for the setting."""
        return f"setting name|{self.name}"

    def value_text(self, value: str) -> str | None:
        """Likewise for a value, unless it is the same in all. Settings share one such as `off`."""
        return None if value.isdigit() else f"setting value|{value}"

    def label_in(self, value: str, words: Words) -> str:
        return words.say(self._choice(value).label)

    def names(self, words: Words) -> list[str]:
        """What can be typed for the setting. The first is the one to show."""
        return [*words.catalogue.words(self.name_text), *self.synonyms.split()]

    def names_of(self, value: str, words: Words) -> list[str]:
        """Likewise for a value."""
        text = self.value_text(value)
        own = words.catalogue.words(text) if text else [value]
        synonyms = f"{self._choice(value).synonyms} {_SHARED_SYNONYMS.get(value, '')}"
        return [*own, self.label_in(value, words), *synonyms.split()]

    def typed_name(self, words: Words) -> str:
        return self.names(words)[0]

    def typed_value(self, value: str, words: Words) -> str:
        return self.names_of(value, words)[0]

    def _choice(self, value: str) -> Choice:
        return self.choices[self.values.index(value)]


class _LanguageSetting(Setting):
    """Each language goes by its own name in every chat, and Babel knows what others call it."""

    def value_text(self, value: str) -> None:
        return None

    def label_in(self, value: str, words: Words) -> str:
        return languages()[value].name

    def names_of(self, value: str, words: Words) -> list[str]:
        language = languages()[value]
        return [language.name, *language.app_codes, language.name_in(words.catalogue)]


_SHARED_SYNONYMS = {"on": "true yes", "off": "false no"}
_SETTINGS = (
    _LanguageSetting(
        "language",
        "lang",
        Effect.REPAINTS,
        tuple(Choice(code, code) for code in languages()),
        SettingsPage.LANGUAGE,
    ),
    Setting(
        "auto",
        "automatic",
        Effect.NEXT_TURN,
        (
            Choice("on", N_("Auto home: on")),
            Choice("off", N_("Auto home: off")),
            Choice("more", N_("Auto: more")),
        ),
        note=N_(
            "Auto home sends a card home when that can't cost the game. More also turns a card up "
            "when there is just one way to, and draws while nothing else can be done."
        ),
    ),
    Setting(
        "hints",
        "hint",
        Effect.NEXT_TURN,
        (Choice("sure", N_("Sure hints")), Choice("fair", N_("Fair hints"))),
        note=N_("Sure hints see the hidden cards. Fair ones use only what you have seen."),
    ),
    Setting(
        "strip",
        "",
        Effect.REPAINTS,
        (Choice("on", N_("Strip: on")), Choice("off", N_("Strip: off"))),
        note=N_("The strip shows the cards that you have drawn."),
    ),
    Setting(
        "deck",
        "cards",
        Effect.REPAINTS,
        (
            Choice("classic", N_("Classic deck")),
            Choice("fourcolour", N_("Four colours"), "fourcolor* fourcolours 4 color* colour"),
        ),
        SettingsPage.LOOK,
    ),
    Setting(
        "view",
        "",
        Effect.NEW_BOARD,
        (Choice("picture", N_("Picture")), Choice("text", N_("Text only"))),
        SettingsPage.LOOK,
        N_("Text only suits a screen reader."),
    ),
    Setting(
        "draw",
        "cards card",
        Effect.NEXT_DEAL,
        (Choice("1", N_("Draw 1")), Choice("3", N_("Draw 3"))),
        SettingsPage.MAIN,
        is_rule=True,
    ),
    Setting(
        "passes",
        "pass",
        Effect.NEXT_DEAL,
        (
            # Translators: Any number of passes through the stock.
            Choice("unlimited", N_("Unlimited"), "passesunlimited passunlimited"),
            Choice("3", N_("3 passes")),
            Choice("1", N_("1 pass")),
        ),
        SettingsPage.RULES,
        N_("A pass is once through the stock."),
        is_rule=True,
    ),
    Setting(
        "scoring",
        "score",
        Effect.NEXT_DEAL,
        (
            Choice("none", N_("No score"), "off"),
            Choice("standard", N_("Standard")),
            Choice("vegas", N_("Vegas")),
        ),
        SettingsPage.RULES,
        is_rule=True,
    ),
    Setting(
        "deals",
        "deal",
        Effect.NEXT_DEAL,
        (
            Choice("random", N_("Random deals")),
            Choice("winnable", N_("Winnable deals")),
            Choice("easy", N_("Easy deals")),
            Choice("hard", N_("Hard deals")),
        ),
        SettingsPage.MAIN,
        N_("Easy and hard deals can always be won."),
    ),
    Setting(
        "theme",
        "",
        Effect.REPAINTS,
        (Choice("light", N_("Light table")), Choice("dark", N_("Dark table"))),
        SettingsPage.MAIN,
    ),
    Setting(
        "wins",
        "win posts",
        Effect.NEXT_TURN,
        (Choice("on", N_("Post wins")), Choice("off", N_("Don't post wins"))),
        SettingsPage.GROUP,
        N_(
            "The group is told, without a sound, when someone on its leaderboard wins a daily deal."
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
