"""Reading the words after /new and /set, in either language and however they are spaced."""

import re
import unicodedata
from dataclasses import dataclass, field

from bot.chat.preferences import SETTINGS, Effect
from bot.engine.deals import parse_deal_number

_VALUES = {name: setting.values for name, setting in SETTINGS.items()}
_FOR_NEW_GAMES = [name for name, each in SETTINGS.items() if each.effect is Effect.NEXT_DEAL]
_SYNONYMS = {name: setting.synonyms for name, setting in SETTINGS.items()} | {
    choice.value: choice.synonyms for setting in SETTINGS.values() for choice in setting.choices
}
_MEANINGS = {synonym: word for word, synonyms in _SYNONYMS.items() for synonym in synonyms.split()}
_FILLERS = {"game", "spill", "home", "hjem", "only", "bare"}
_WORD = re.compile(r"[^\s,;:=#·]+")
_NO_SCORE = re.compile(r"\b(?:no score|uten poeng)\b")
_NEGATIVES = {"auto": "off", "scoring": "none"}
_JOINED = re.compile(r"\b(draw|trekk|pass(?:es)?|runder?)[-_]?(?=\d|unlimited)")
_FOUR_COLOUR = re.compile(r"\b(?:four|fire|4)[- ]?(?:colou?rs?|farge[tr])\b")


@dataclass(frozen=True, slots=True)
class Unknown:
    word: str


@dataclass(frozen=True, slots=True)
class ImpossibleDeal:
    word: str


@dataclass(frozen=True, slots=True)
class Clash:
    first: str
    second: str


@dataclass(slots=True)
class DealOptions:
    number: int | None = None
    settings: dict[str, str] = field(default_factory=dict)


def read_setting(text: str) -> tuple[str, str | None]:
    """The name, as typed if there is no such setting, and the value if the setting takes it."""
    typed, *rest = _typed_words(text) or [""]
    name, value = _meaning(typed), " ".join(map(_meaning, rest))
    if name in _NEGATIVES and (rest == ["no"] or value == "off"):
        value = _NEGATIVES[name]
    return name if name in _VALUES else typed, value if value in _VALUES.get(name, ()) else None


def read_deal_options(text: str) -> DealOptions | Unknown | ImpossibleDeal | Clash:
    options, words = DealOptions(), _typed_words(text)
    said: dict[str, tuple[str, str]] = {}
    while words:
        before = list(words)
        found = _next_option(words)
        if not isinstance(found, tuple):
            return found
        (name, value), phrase = found, " ".join(before[: len(before) - len(words)])
        # A number names its deal, so it leaves no kind of deal to choose.
        topic = "deals" if name == "number" else name
        if value != "random" and said.setdefault(topic, (value, phrase))[0] != value:
            return Clash(said[topic][1], phrase)
        if name == "number":
            options.number = int(value)
        else:
            options.settings[name] = value
    return options


def _typed_words(text: str) -> list[str]:
    text = _NO_SCORE.sub("none", unicodedata.normalize("NFKC", text).lower().rstrip(".! "))
    text = _FOUR_COLOUR.sub("fourcolour", _JOINED.sub(r"\1 ", text))
    words = [word for word in _WORD.findall(text) if word not in _FILLERS]
    # As in "easy deal" and "classic deck", which is how the buttons put it.
    return words[:-1] if words and _meaning(words[-1]) in ("deals", "deck") else words


def _meaning(word: str) -> str:
    return _MEANINGS.get(word, word)


def _next_option(words: list[str]) -> tuple[str, str] | Unknown | ImpossibleDeal:
    """Take one option off the front of the words."""
    typed = words.pop(0)
    word, following, after_that = map(_meaning, [typed, *words, "", ""][:3])
    if word in _FOR_NEW_GAMES and following in _VALUES[word]:
        return word, _meaning(words.pop(0))
    if word in _VALUES["passes"] and following == "passes" and after_that not in _VALUES["passes"]:
        return _meaning(words.pop(0)), word
    if word == "deals" and words:
        return _next_option(words)
    if word in ("draw", "passes"):
        return Unknown(" ".join([typed, *words[:1]]))
    if any(character.isdigit() for character in word):
        number = parse_deal_number(word)
        return ("number", str(number)) if number else ImpossibleDeal(word)
    name = next((name for name in _FOR_NEW_GAMES if word in _VALUES[name]), None)
    return (name, word) if name else Unknown(typed)
