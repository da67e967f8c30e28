"""What the three readers share."""

import re
from collections.abc import Iterator
from functools import cache

from bot.engine.typed.spelling import pattern_of, spell
from bot.locales import ENGLISH, Language, language, languages

LONGEST_TEXT = 80


def plain(text: str) -> str:
    """In small letters, without accents."""
    return spell(text[: LONGEST_TEXT + 1]).native.strip()


def letters(text: str) -> str:
    return "".join(re.findall(r"[^\W\d_]", plain(text)))


def by_preference(own: Language) -> Iterator[Language]:
    """The chat's language and English are tried first."""
    return iter(dict.fromkeys([own, language(ENGLISH), *languages().values()]))


@cache
def listed_words(source: str) -> str:
    """A pattern for what any language lists under this text, with or without its spaces."""
    listed = {word for each in languages().values() for word in each.words(source)}
    return "|".join(pattern_of(word.replace(".", "")) for word in sorted(listed, key=len)[::-1])


def means(text: str, source: str) -> bool:
    return bool(re.fullmatch(listed_words(source), plain(text).strip(" .!?\"'“”")))
