"""Reading the words after /set and /new.

A choice is named by any of its setting's names, its own names and the words on its button. The
chat's language and English are tried first, and then every language.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from bot.chat.preferences import SETTINGS, Effect, Setting
from bot.chat.words import N_, Words
from bot.engine.deals import parse_deal_number
from bot.engine.typed.spelling import pattern_of, spell
from bot.locales import ENGLISH, Language, languages

# Translators: Words that make no difference after /new, as in "/new game".
_FILLERS = N_("typed|game")
# Translators: The names of the settings draw and passes that follow their number, as in
# "/new 3 cards". Any other number is a deal's. May be empty.
_COUNTED = N_("typed|cards, card, passes, pass")
_WORD = re.compile(r"[^\s,;:=#·\"“”„«»`✓…()]+")
_JOINED = re.compile(r"([^\W\d_]+)[-_]?(\d+)|(\d+)[-_]?([^\W\d_]+)")
_HYPHEN = re.compile(r"(?<=[^\W\d_])[-_](?=[^\W\d_])")
_GROUPED_DIGITS = re.compile(r"\d{1,3}(?:[ .'’_-]\d{2,3})*[ .'’_-]\d{3}")
_LONGEST_PHRASE = 7
"""In words: the seven groups of the highest deal's digits."""
_MOST_WORDS = 40


class Option(NamedTuple):
    setting: Setting
    value: str


@dataclass(frozen=True, slots=True)
class Unknown:
    word: str


@dataclass(frozen=True, slots=True)
class ImpossibleDeal:
    word: str


@dataclass(frozen=True, slots=True)
class MicrosoftDeal:
    """PySolFC's second numbering, such as `ms24`."""

    word: str


@dataclass(frozen=True, slots=True)
class Clash:
    first: str
    second: str


@dataclass(slots=True)
class DealOptions:
    number: int | None = None
    settings: dict[str, str] = field(default_factory=dict)


DealProblem = Unknown | ImpossibleDeal | MicrosoftDeal | Clash


class _Word(NamedTuple):
    text: str
    spelt: str


class _Phrase(NamedTuple):
    words: Sequence[_Word]
    meaning: Option | int | None
    """A choice, a deal's number, or nothing."""


def read_setting(text: str, language: Language) -> list[Option] | Setting | str:
    """The choices that fit, else the setting if only that is clear, else an unknown word."""
    for lexicon in _lexicons(language):
        words = lexicon.split(text)
        if len(words) == 1 and (setting := next(lexicon.settings_named(words[0]), None)):
            return setting
        if options := lexicon.options(words):
            is_one_setting = len({option.setting.name for option in options}) == 1
            return options[0].setting if len(options) > 1 and is_one_setting else options
    named = (setting for word in words for setting in lexicon.settings_named(word))
    return next(named, words[0].text if words else text)


def read_deal_options(text: str, language: Language) -> DealOptions | DealProblem:
    problem: DealProblem = Unknown(text)
    for lexicon in _lexicons(language):
        phrases = _phrases(lexicon.split(text), lexicon)
        if isinstance(phrases, list):
            return _gathered(phrases)
        problem = phrases
    return problem


def _phrases(words: list[_Word], lexicon: "_Lexicon") -> list[_Phrase] | DealProblem:
    """The first way to read all the words. In `3 passes` the 3 is no deal, in `3 draw 1` it is."""
    if len(words) > _MOST_WORDS:
        return Unknown(" ".join(word.text for word in words))
    furthest = 0

    @cache
    def read_from(start: int) -> list[_Phrase] | None:
        nonlocal furthest
        furthest = max(furthest, start)
        if start == len(words):
            return []
        for phrase in _first_phrases(words[start : start + _LONGEST_PHRASE], lexicon):
            if (rest := read_from(start + len(phrase.words))) is not None:
                return [phrase, *rest]
        return None

    phrases = read_from(0)
    return _problem(words[furthest:], lexicon) if phrases is None else phrases


def _first_phrases(words: list[_Word], lexicon: "_Lexicon") -> Iterator[_Phrase]:
    starts = [words[:length] for length in range(len(words), 0, -1)]
    for start in starts:
        digits = " ".join(word.text for word in start)
        if _GROUPED_DIGITS.fullmatch(digits):
            digits = re.sub(r"\D", "", digits)
        if number := parse_deal_number(digits):
            yield _Phrase(start, number)
    for start in reversed(starts):
        if start[0].text.isdigit() and not all(map(lexicon.is_counted, start[1:])):
            break
        if len(start) == 1 and lexicon.is_filler(start[0]):
            continue  # it may be a word of a label too, as `com` is of `com solução`
        options = [o for o in lexicon.options(start) if o.setting.effect is Effect.NEXT_DEAL]
        if len(options) == 1:
            yield _Phrase(start, options[0])
    if lexicon.is_filler(words[0]):
        yield _Phrase(words[:1], None)


def _problem(rest: list[_Word], lexicon: "_Lexicon") -> DealProblem:
    word = rest[0].text
    if re.fullmatch(r"ms[-_]?\d*", word):
        return MicrosoftDeal(word if word[-1].isdigit() else " ".join(w.text for w in rest[:2]))
    if any(character.isdigit() for character in word):
        return ImpossibleDeal(word)
    is_a_name = any(lexicon.settings_named(rest[0]))
    return Unknown(" ".join(word.text for word in rest[: 1 + is_a_name]))


def _gathered(phrases: list[_Phrase]) -> DealOptions | Clash:
    options = DealOptions()
    said: dict[str, tuple[str, str]] = {}
    for words, meaning in phrases:
        if isinstance(meaning, Option):
            topic, value = meaning.setting.name, meaning.value
            options.settings[topic] = value
        elif meaning:
            # A number names its deal, so it leaves no kind of deal to choose.
            topic, value, options.number = "deals", str(meaning), meaning
        else:
            continue
        text = " ".join(word.text for word in words)
        if value != "random" and said.setdefault(topic, (value, text))[0] != value:
            return Clash(said[topic][1], text)
    return options


class _Lexicon:
    """The words for every setting and choice, in some languages."""

    def __init__(self, codes: Sequence[str]) -> None:
        each = [Words(code) for code in codes]
        self._names = {
            name: _pattern(text for words in each for text in setting.names(words))
            for name, setting in SETTINGS.items()
        }
        options = [Option(setting, v) for setting in SETTINGS.values() for v in setting.values]
        self._choices = [
            (
                option,
                _pattern(n for words in each for n in option.setting.names_of(option.value, words)),
                [_spelt(option.setting.label_in(option.value, words)) for words in each],
            )
            for option in options
        ]
        labels = (o.setting.label_in(o.value, words) for o in options for words in each)
        self._counted = {word for label in labels if label[0].isdigit() for word in _spelt(label)}
        self._counted |= {
            _word(word).spelt for words in each for word in words.catalogue.words(_COUNTED)
        }
        self._fillers = _pattern(w for words in each for w in words.catalogue.words(_FILLERS))

    def split(self, text: str) -> list[_Word]:
        """`draw3` is two words, and `ms24` one."""
        words = []
        for word in _words_in(text):
            joined = _JOINED.fullmatch(word)
            halves = [_word(half) for half in joined.groups() if half] if joined else []
            is_two = any(self._knows(half) for half in halves if not half.text.isdigit())
            words += halves if is_two else [_word(word)]
        return words

    def options(self, words: Sequence[_Word]) -> list[Option]:
        """Those that all the words fit, or of them the ones that the words name exactly."""
        spelt = {word.spelt for word in words}
        fitting, exact = [], []
        for option, own, labels in self._choices:
            name = self._names[option.setting.name]
            if not spelt or not all(name.fullmatch(word) or own.fullmatch(word) for word in spelt):
                continue
            if all(map(name.fullmatch, spelt)) and spelt not in labels:
                continue
            if option.value.isdigit() and option.value not in spelt:
                continue
            fitting.append(option)
            if option.value in spelt or spelt in labels:
                exact.append(option)
        return exact or fitting

    def settings_named(self, word: _Word) -> Iterator[Setting]:
        return (
            SETTINGS[name] for name, names in self._names.items() if names.fullmatch(word.spelt)
        )

    def is_counted(self, word: _Word) -> bool:
        """It follows its number, as in `3 passes` and `3 cards`."""
        return word.spelt in self._counted

    def is_filler(self, word: _Word) -> bool:
        return any(names.fullmatch(word.spelt) for names in (self._fillers, self._names["deals"]))

    def _knows(self, word: _Word) -> bool:
        patterns = [*self._names.values(), *(own for _, own, _ in self._choices)]
        return any(pattern.fullmatch(word.spelt) for pattern in patterns)


def _lexicons(language: Language) -> Iterator[_Lexicon]:
    yield _lexicon((language.code, ENGLISH))
    yield _lexicon(tuple(languages()))


@cache
def _lexicon(codes: tuple[str, ...]) -> _Lexicon:
    return _Lexicon(codes)


def _words_in(text: str) -> list[str]:
    text = _HYPHEN.sub(" ", unicodedata.normalize("NFKC", text).lower())
    return [word for found in _WORD.findall(text) if (word := found.rstrip(".!?"))]


def _word(text: str) -> _Word:
    return _Word(text, spell(text).native)


def _spelt(label: str) -> set[str]:
    return {_word(word).spelt for word in _words_in(label)}


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    """Matches any word of any phrase."""
    return re.compile("|".join({pattern_of(w) for phrase in phrases for w in _words_in(phrase)}))
