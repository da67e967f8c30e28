"""Reading the words after /new and /set, in either language and however they are spaced."""

import re
import unicodedata
from dataclasses import dataclass, field

from bot.engine.deals import parse_deal_number
from bot.play.preferences import CHOICES, FOR_NEW_GAMES

_SYNONYMS = {
    "language": "lang språk sprak spraak",
    "auto": "automatic automatisk",
    "deck": "kortstokk kort",
    "view": "visning",
    "draw": "trekk",
    "passes": "pass runde runder",
    "scoring": "score poeng",
    "deals": "deal giv",
    "en": "english engelsk",
    "nb": "no nn norsk norwegian bokmål bokmal",
    "on": "på pa paa true yes ja",
    "off": "av false nei",
    "classic": "klassisk",
    "fourcolour": "fourcolor fourcolours fourcolors firefarget firefarger",
    "picture": "bilde",
    "text": "tekst",
    "unlimited": "ubegrenset",
    "none": "ingen",
    "random": "tilfeldig tilfeldige",
    "winnable": "løsbar losbar loesbar løsbare",
    "easy": "lett lette",
    "hard": "vanskelig vanskelige",
}
_MEANINGS = {synonym: word for word, synonyms in _SYNONYMS.items() for synonym in synonyms.split()}
_WORD = re.compile(r"[^\s,;:=#]+")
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
class Wishes:
    number: int | None = None
    settings: dict[str, str] = field(default_factory=dict)


def read_words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).lower().rstrip(".! ")
    text = _FOUR_COLOUR.sub("fourcolour", _JOINED.sub(r"\1 ", text))
    return [_MEANINGS.get(word, word) for word in _WORD.findall(text)]


def read_setting(text: str) -> tuple[str, str | None]:
    """The name as typed, and the value if the setting takes it."""
    name, *rest = read_words(text) or [""]
    value = "off" if (name, rest) == ("auto", ["nb"]) else " ".join(rest)  # "no"
    return name, value if value in CHOICES.get(name, ()) else None


def read_wishes(text: str) -> Wishes | Unknown | ImpossibleDeal | Clash:
    wishes, words = Wishes(), read_words(text)
    said: dict[str, str] = {}
    while words:
        found = _next_wish(words)
        if not isinstance(found, tuple):
            return found
        name, value = found
        # A number names its deal, so it leaves no kind of deal to choose.
        topic = "deals" if name == "number" else name
        phrase = f"{name}{value}" if name in ("draw", "passes") and value.isdigit() else value
        if value != "random" and said.setdefault(topic, phrase) != phrase:
            return Clash(said[topic], phrase)
        if name == "number":
            wishes.number = int(value)
        else:
            wishes.settings[name] = value
    return wishes


def _next_wish(words: list[str]) -> tuple[str, str] | Unknown | ImpossibleDeal:
    """Take one wish off the front of the words."""
    word = words.pop(0)
    following, after_that = [*words, "", ""][:2]
    if word in FOR_NEW_GAMES and following in CHOICES[word]:
        return word, words.pop(0)
    if word in CHOICES["passes"] and following == "passes" and after_that not in CHOICES["passes"]:
        return words.pop(0), word
    if word == "deals" and following:
        return _next_wish(words)
    if word in ("draw", "passes"):
        return Unknown(f"{word} {following}".strip())
    if any(character.isdigit() for character in word):
        number = parse_deal_number(word)
        return ("number", str(number)) if number else ImpossibleDeal(word)
    name = next((name for name in FOR_NEW_GAMES if word in CHOICES[name]), None)
    return (name, word) if name else Unknown(word)
