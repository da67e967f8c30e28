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
    "deals": "deal giv giver",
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
class Wishes:
    number: int | None = None
    settings: dict[str, str] = field(default_factory=dict)


def read_setting(text: str) -> tuple[str, str | None]:
    """The name, as typed if there is no such setting, and the value if the setting takes it."""
    typed, *rest = _typed_words(text) or [""]
    name, value = _meaning(typed), " ".join(map(_meaning, rest))
    if name in _NEGATIVES and (rest == ["no"] or value == "off"):
        value = _NEGATIVES[name]
    return name if name in CHOICES else typed, value if value in CHOICES.get(name, ()) else None


def read_wishes(text: str) -> Wishes | Unknown | ImpossibleDeal | Clash:
    wishes, words = Wishes(), _typed_words(text)
    said: dict[str, tuple[str, str]] = {}
    while words:
        before = list(words)
        found = _next_wish(words)
        if not isinstance(found, tuple):
            return found
        (name, value), phrase = found, " ".join(before[: len(before) - len(words)])
        # A number names its deal, so it leaves no kind of deal to choose.
        topic = "deals" if name == "number" else name
        if value != "random" and said.setdefault(topic, (value, phrase))[0] != value:
            return Clash(said[topic][1], phrase)
        if name == "number":
            wishes.number = int(value)
        else:
            wishes.settings[name] = value
    return wishes


def _typed_words(text: str) -> list[str]:
    text = _NO_SCORE.sub("none", unicodedata.normalize("NFKC", text).lower().rstrip(".! "))
    text = _FOUR_COLOUR.sub("fourcolour", _JOINED.sub(r"\1 ", text))
    words = [word for word in _WORD.findall(text) if word not in _FILLERS]
    # As in "easy deal" and "classic deck", which is how the buttons put it.
    return words[:-1] if words and _meaning(words[-1]) in ("deals", "deck") else words


def _meaning(word: str) -> str:
    return _MEANINGS.get(word, word)


def _next_wish(words: list[str]) -> tuple[str, str] | Unknown | ImpossibleDeal:
    """Take one wish off the front of the words."""
    typed = words.pop(0)
    word, following, after_that = map(_meaning, [typed, *words, "", ""][:3])
    if word in FOR_NEW_GAMES and following in CHOICES[word]:
        return word, _meaning(words.pop(0))
    if word in CHOICES["passes"] and following == "passes" and after_that not in CHOICES["passes"]:
        return _meaning(words.pop(0)), word
    if word == "deals" and words:
        return _next_wish(words)
    if word in ("draw", "passes"):
        return Unknown(" ".join([typed, *words[:1]]))
    if any(character.isdigit() for character in word):
        number = parse_deal_number(word)
        return ("number", str(number)) if number else ImpossibleDeal(word)
    name = next((name for name in FOR_NEW_GAMES if word in CHOICES[name]), None)
    return (name, word) if name else Unknown(typed)
