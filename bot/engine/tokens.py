"""The vocabulary of typed moves, in English and Norwegian: text in, tokens out."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from bot.engine.cards import Card, Suit
from bot.engine.script import ColumnNumber, Pile, Request, Shift
from bot.engine.shortcuts import Finish, NextPlayable


class Mark(Enum):
    LINK = auto()
    """An arrow, a dash, or a word such as `to`."""
    BREAK = auto()
    FETCH = auto()
    FILLER = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Draws:
    count: int


Meaning = Card | ColumnNumber | Pile | Shift | Draws | NextPlayable | Finish | Request | Mark


@dataclass(frozen=True, slots=True)
class Token:
    meaning: Meaning
    start: int
    end: int
    """Positions in the text as it was written."""


def tokenise(text: str) -> Iterator[Token]:
    """Split a message, longest form first. Fillers are dropped; nothing else is."""
    folded, origins = _fold(text)
    position = 0
    while position < len(folded):
        for pattern, meaning_of in _FORMS:
            if match := pattern.match(folded, position):
                position = match.end()
                meaning = meaning_of(match)
                if meaning is not Mark.FILLER:
                    yield Token(meaning, origins[match.start()], origins[position])
                break


_SAME_AS = {
    "\n": "\r\v\f\x85\u2028\u2029",
    "-": "‐‑‒–—―−➖",
    ">": "→⇒⇨⟶⟹➔➙➛➜➝➞➡⮕⭢▶►›",
    "o": "øö",
    "♠": "♤",
    "♥": "♡❤",
    "♣": "♧",
    "♦": "♢",
    # Emoji selectors and the frame of a keycap digit.
    "": "\ufe0e\ufe0f\u20e3",
}
_PLAIN = str.maketrans({variant: plain for plain, row in _SAME_AS.items() for variant in row})


def _fold(text: str) -> tuple[str, list[int]]:
    """The text in one spelling, and for each of its positions the one that it came from."""
    folded: list[str] = []
    origins: list[int] = []
    for origin, written in enumerate(text):
        for char in unicodedata.normalize("NFKC", written).lower().translate(_PLAIN):
            if unicodedata.category(char) == "Cf":
                continue
            if char.isspace() and char != "\n":
                if folded[-1:] == [" "]:
                    continue
                char = " "
            folded.append(char)
            origins.append(origin)
    return "".join(folded), [*origins, len(text)]


def _numbered(*rows: str, first: int) -> dict[str, int]:
    return {word: number for number, row in enumerate(rows, first) for word in row.split()}


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_RANK_SIGNS = _numbered("a e", *"23456789", "10 t", "j kn", "q d", "k", first=1)
_RANK_WORDS = _numbered(
    "ace ess",
    "two toer",
    "three tre treer",
    "four fire firer",
    "five fem femmer",
    "six seks sekser",
    "seven sju syv sjuer syver",
    "eight åtte a\u030atte aatte atte åtter",
    "nine ni nier",
    "ten ti tier",
    "jack knekt",
    "queen dame dronning",
    "king konge",
    first=1,
)
_RANKS = {**_RANK_SIGNS, **_RANK_WORDS, "to": 2}
_SUIT_LETTERS = _numbered("s", "h", "c k", "d r", first=Suit.SPADES)
_SUIT_SYMBOLS = _numbered(*"♠♥♣♦", first=Suit.SPADES)
_ENGLISH_SUITS = _numbered(
    "spades spade", "hearts heart", "clubs club", "diamonds diamond", first=Suit.SPADES
)
_NORWEGIAN_SUITS = _numbered("spar", "hjerter", "klover kloever", "ruter", first=Suit.SPADES)
_SUITS = {**_SUIT_LETTERS, **_SUIT_SYMBOLS, **_ENGLISH_SUITS, **_NORWEGIAN_SUITS}

_END = r"(?![^\W_])"
_SIGN = _any_of(_RANK_SIGNS)
_RANK = _any_of(_RANK_SIGNS | _RANK_WORDS)
_LETTER = _any_of(_SUIT_LETTERS)
_SYMBOL = _any_of(_SUIT_SYMBOLS)
_ENGLISH = _any_of(_ENGLISH_SUITS)
_NORWEGIAN = _any_of(_NORWEGIAN_SUITS)
_COLUMN = "(?:column|col|hovedkolonnen?|kolonnen?)"
_COUNT = r"(?: ?\(-?\d+\)| ?· ?\d+)?"
# A lone d or t before a space is a draw, whatever follows.
_SPACED_RANK = rf"(?![dt] )(?P<rank>{_RANK}) "

_CARDS = (
    rf"(?P<rank>{_SIGN})(?P<suit>{_LETTER})(?=(?:[1-7fg]|(?:10|[2-9]){_LETTER})?{_END})",
    rf"(?P<rank>{_RANK})(?P<suit>{_SYMBOL})",
    rf"(?P<rank>{_RANK}) (?:of|av|i) (?P<suit>{_SYMBOL}|(?:{_ENGLISH}|{_NORWEGIAN}){_END})",
    rf"{_SPACED_RANK}(?P<suit>{_ENGLISH}){_END}",
    # In `9h 3 ♣10` and `9h 3 spar ess` the suit belongs to the rank after it.
    rf"{_SPACED_RANK}(?P<suit>{_SYMBOL})(?!{_RANK}{_END})",
    rf"{_SPACED_RANK}(?P<suit>{_NORWEGIAN}){_END}(?! (?:to|{_RANK}){_END})",
    # Norwegian joins the words, as in `spardame`, but `spark` is not a king.
    rf"(?P<suit>{_NORWEGIAN})(?![a-z]{_END}) ?(?P<rank>to|{_RANK}){_END}",
    rf"(?P<suit>{_SYMBOL}|{_ENGLISH}(?= )) ?(?P<rank>{_RANK}){_END}",
)

_WORDS: dict[str, Meaning] = {
    rf"(?:draw(?: a card)?|trekk(?: et kort| kort)?|t){_COUNT}": Draws(1),
    "stock|trekkbunken?|turn over|snu(?: bunken)?": Draws(1),
    "next(?: playable)?(?: card)?|neste(?: spillbare)?(?: kort)?|n": NextPlayable(),
    "finish|fullfor|fullfoer": Finish(),
    "undo|angre|u": Request.UNDO,
    "redo|gjoe?r om|gjenta": Request.REDO,
    "hint|tips|h": Request.HINT,
    rf"(?:an |a |en )?(?:empty|tom|ledig)(?: {_COLUMN})?": Pile.EMPTY_COLUMN,
    "waste|avleggsbunken?|w|a": Pile.WASTE,
    "foundations?|home|grunnbunke(?:ne?)?|hjem|f|g": Pile.FOUNDATION,
    "on ?to|to|on|til|(?:opp|p)(?:å|a\u030a|aa|a)": Mark.LINK,
    "then|and|og|så|deretter": Mark.BREAK,
    "the|move|play|put|from|flytt|spill|legg|fra": Mark.FILLER,
}

_SYMBOLS: dict[str, Meaning] = {
    r"[,;\n]|[.!]+(?!\w)": Mark.BREAK,
    r"[-=]*>+|-+": Mark.LINK,
    "[🏠🏡⌂]": Pile.FOUNDATION,
    "[▢□☐◻⬜]": Pile.EMPTY_COLUMN,
    "⏩|from (?:the )?stock:|fra (?:trekk)?bunken:": Mark.FETCH,
    # Quotation marks, and the emoji that adorn buttons.
    "[ \"'`“”„‘’«»💡↩↪↶↷⏭🂠🃏🎴🔄🔁↻♻🏁✨]": Mark.FILLER,
}

_JOINED_PILES = {"w": Pile.WASTE, "a": Pile.WASTE, "f": Pile.FOUNDATION, "g": Pile.FOUNDATION}
_Reader = Callable[[re.Match[str]], Meaning]


def _card(match: re.Match[str]) -> Card:
    return Card.of(_RANKS[match["rank"]], _SUITS[match["suit"]])


def _joined(match: re.Match[str]) -> Shift:
    source, target = (_JOINED_PILES.get(sign) or ColumnNumber(int(sign)) for sign in match[0])
    return Shift(source, target)


def _always(meaning: Meaning) -> _Reader:
    return lambda _: meaning


def _forms() -> Iterator[tuple[str, _Reader]]:
    """In the order tried."""
    yield from ((pattern, _always(meaning)) for pattern, meaning in _SYMBOLS.items())
    yield rf"d+{_END}(?!{_SYMBOL})", lambda match: Draws(len(match[0]))
    yield from ((pattern, _card) for pattern in _CARDS)
    # `gg` is praise, not a move between foundations.
    yield rf"(?!gg)[1-7wafg][1-7fg]{_END}", _joined
    yield rf"(?:{_COLUMN} ?)?([1-7]){_END}", lambda match: ColumnNumber(int(match[1]))
    yield from ((f"(?:{words}){_END}", _always(meaning)) for words, meaning in _WORDS.items())
    yield r"[^ ,;\n]*[^ ,;\n.!]|.", _always(Mark.UNKNOWN)


_FORMS = [(re.compile(pattern), meaning_of) for pattern, meaning_of in _forms()]
