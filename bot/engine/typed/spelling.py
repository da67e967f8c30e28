"""One spelling for the many ways in which keyboards write the same thing."""

import re
import unicodedata
from dataclasses import dataclass

from bot.engine.plain_text import visible

_VARIANTS = {
    "\n": "\r\v\f\x85\u2028\u2029",
    "-": "‐‑‒–—―−➖",
    ">": "→⇒⇨⟶⟹➔➙➛➜➝➞➡⮕⭢▶►›",
    "+": "➕",
    "'": "’‘ʼ`",
    "o": "øö",
    "ss": "ß",
    "♠": "♤",
    "♥": "♡❤",
    "♣": "♧",
    "♦": "♢",
}
_PLAIN = str.maketrans({variant: plain for plain, row in _VARIANTS.items() for variant in row})

# Alike in small letters or in capitals.
_CYRILLIC, _LATIN = "авекмнорстухіѕјԁԛԝ", "abekmhopctyxisjdqw"
_TO_LATIN = str.maketrans(_CYRILLIC + "һ", _LATIN + "h")
_TO_CYRILLIC = str.maketrans(_LATIN, _CYRILLIC)
_CYRILLIC_LETTER = re.compile("[\u0400-\u052f]")
_WORD = re.compile("[a-z\u0400-\u052f]+")

# What people write for these where they have no key for them, besides the bare letter.
_SPELT_OUT = {"ä": "ae?", "ö": "oe?", "ü": "ue?", "ø": "oe?", "å": "aa?", "æ": "(?:æ|ae)"}
_SIGNS = {"'": "'?", " ": "[ -]?", "-": "[ -]?", "*": r"[^\W\d_]{0,5}"}


@dataclass(frozen=True, slots=True)
class Spelling:
    """A text in small letters, two ways. Both have the same length."""

    latin: str
    """Cyrillic letters that look like Latin ones are those. Accents stay: `år` is no card."""
    native: str
    """Without accents. Latin letters that strayed into a Cyrillic word are Cyrillic."""
    origins: tuple[int, ...]
    """For each position, and for the end, where it is in the text as written."""
    has_cyrillic: bool


def spell(text: str) -> Spelling:
    chars: list[str] = []
    origins: list[int] = []
    for origin, written in enumerate(text):
        for char in unicodedata.normalize("NFKC", visible(written)).lower().translate(_PLAIN):
            if unicodedata.category(char) in ("Mn", "Me"):
                # An accent typed by itself joins its letter. A keycap's frame is dropped.
                if chars:
                    chars[-1] = unicodedata.normalize("NFC", chars[-1] + char)[0].translate(_PLAIN)
                continue
            if char.isspace() and char != "\n":
                if chars[-1:] == [" "]:
                    continue
                char = " "
            chars.append(char)
            origins.append(origin)
    folded = "".join(chars)
    native = _WORD.sub(_in_one_alphabet, "".join(map(_without_accent, folded)))
    has_cyrillic = bool(_CYRILLIC_LETTER.search(folded))
    return Spelling(folded.translate(_TO_LATIN), native, (*origins, len(text)), has_cyrillic)


def as_cyrillic(latin: str) -> str:
    return latin.translate(_TO_CYRILLIC)


def pattern_of(word: str) -> str:
    """A regular expression that finds a word or phrase in `Spelling.native`.

    A `*` stands for an ending of up to five letters.
    """
    pieces = []
    for char in unicodedata.normalize("NFC", word.lower()):
        plain = spell(char).native
        pieces.append(_SPELT_OUT.get(char) or _SIGNS.get(plain) or re.escape(plain))
    return "".join(pieces)


def _in_one_alphabet(word: re.Match[str]) -> str:
    return as_cyrillic(word[0]) if _CYRILLIC_LETTER.search(word[0]) else word[0]


def _without_accent(char: str) -> str:
    pieces = unicodedata.normalize("NFD", char)
    return pieces[0] if all(map(unicodedata.combining, pieces[1:])) else char
