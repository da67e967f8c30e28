"""The forms that every chat reads: signs, English and Norwegian. None may change its meaning."""

import re
from collections.abc import Iterator

from bot.engine.cards import Card, Suit
from bot.engine.shortcuts import Finish, NextPlayable, SeeAll
from bot.engine.typed.forms import (
    COLUMN_NUMBER,
    END,
    PRICE,
    Draws,
    Form,
    Meaning,
    Syntax,
    any_of,
    column_number,
)
from bot.engine.typed.script import Area, ColumnNumber, Request, Transfer


def _numbered(*rows: str, first: int) -> dict[str, int]:
    return {word: number for number, row in enumerate(rows, first) for word in row.split()}


RANK_SIGNS = _numbered("a e", *"23456789", "10 t", "j kn", "q d", "k", first=1)
_RANK_WORDS = _numbered(
    "ace ess",
    "two toer",
    "three tre treer",
    "four fire firer",
    "five fem femmer",
    "six seks sekser",
    "seven sju syv sjuer syver",
    "eight åtte aatte atte åtter",
    "nine ni nier",
    "ten ti tier",
    "jack knekt",
    "queen dame dronning",
    "king konge",
    first=1,
)
_RANKS = {**RANK_SIGNS, **_RANK_WORDS, "to": 2}
_SUIT_LETTERS = _numbered("s", "h", "c k", "d r", first=Suit.SPADES)
SUIT_SYMBOLS = _numbered(*"♠♥♣♦", first=Suit.SPADES)
_ENGLISH_SUITS = _numbered(
    "spades spade", "hearts heart", "clubs club", "diamonds diamond", first=Suit.SPADES
)
_NORWEGIAN_SUITS = _numbered("spar", "hjerter", "klover kloever", "ruter", first=Suit.SPADES)
_SUITS = {**_SUIT_LETTERS, **SUIT_SYMBOLS, **_ENGLISH_SUITS, **_NORWEGIAN_SUITS}

_SIGN = any_of(RANK_SIGNS)
_RANK = any_of(RANK_SIGNS | _RANK_WORDS)
_LETTER = any_of(_SUIT_LETTERS)
_SYMBOL = any_of(SUIT_SYMBOLS)
_ENGLISH = any_of(_ENGLISH_SUITS)
_NORWEGIAN = any_of(_NORWEGIAN_SUITS)
_COLUMN = "(?:column|col|hovedkolonnen?|kolonnen?)"
# A lone d or t before a space is a draw, whatever follows.
_SPACED_RANK = rf"(?![dt] )(?P<rank>{_RANK}) "

_CARDS = (
    rf"(?P<rank>{_SIGN})(?P<suit>{_LETTER})(?=(?:[0-9fg]|(?:10|[2-9]){_LETTER})?{END})",
    rf"(?P<rank>{_RANK})(?P<suit>{_SYMBOL})",
    rf"(?P<rank>{_RANK}) (?:of|av|i) (?P<suit>{_SYMBOL}|(?:{_ENGLISH}|{_NORWEGIAN}){END})",
    rf"{_SPACED_RANK}(?P<suit>{_ENGLISH}){END}",
    # In `9h 3 ♣10` and `9h 3 spar ess` the suit belongs to the rank after it.
    rf"{_SPACED_RANK}(?P<suit>{_SYMBOL})(?!{_RANK}{END})",
    rf"{_SPACED_RANK}(?P<suit>{_NORWEGIAN}){END}(?! (?:to|{_RANK}){END})",
    # Norwegian joins the words, as in `spardame`, but `spark` is not a king.
    rf"(?P<suit>{_NORWEGIAN})(?![a-z]{END}) ?(?P<rank>to|{_RANK}){END}",
    rf"(?P<suit>{_SYMBOL}|{_ENGLISH}(?= )) ?(?P<rank>{_RANK}){END}",
)

_WORDS: dict[str, Meaning] = {
    rf"(?:draw(?: a card)?|trekk(?: et kort| kort)?|t){PRICE}": Draws(1),
    "stock|trekkbunken?|turn over|snu(?: bunken)?": Draws(1),
    "next(?: playable)?(?: card)?|neste(?: spillbare)?(?: kort)?|n": NextPlayable(),
    "see all|se alle|se alt|vis alle": SeeAll(),
    "finish|fullfor|fullfoer": Finish(),
    "undo|angre|u": Request.UNDO,
    "redo|gjoe?r om|gjenta": Request.REDO,
    "hint|tips|h": Request.HINT,
    "restart|start over|start (?:om|p(?:å|aa|a) nytt)|omstart": Request.RESTART,
    "check|sjekk": Request.CHECK,
    "rewind|spol tilbake": Request.REWIND,
    rf"(?:an |a |en )?(?:empty|tom|ledig)(?: {_COLUMN})?": Area.EMPTY_COLUMN,
    "waste|avleggsbunken?|w|a": Area.WASTE,
    "foundations?|home|grunnbunke(?:ne?)?|hjem|f|g": Area.FOUNDATION,
    "on ?to|to|on|til|(?:opp|p)(?:å|aa|a)": Syntax.LINK,
    "then|and|og|så|deretter": Syntax.BREAK,
    "the|move|play|put|from|flytt|spill|legg|fra": Syntax.FILLER,
}

_SYMBOLS: dict[str, Meaning] = {
    r"[,;+\n]|[.!]+(?!\w)": Syntax.BREAK,
    r"[-=]*>+|-+": Syntax.LINK,
    "[🏠🏡⌂]": Area.FOUNDATION,
    "[▢□☐◻⬜]": Area.EMPTY_COLUMN,
    "⏩|from (?:the )?stock:|fra (?:trekk)?bunken:": Syntax.FETCH,
    # Quotation marks, Spanish's opening marks, and the emoji that adorn buttons.
    "[ \"'“”„«»¡¿👀💡↩↪↶↷⏭🂠🃏🎴🔄🔁↻♻🏁✨]": Syntax.FILLER,
}

_JOINED_AREAS = {"w": Area.WASTE, "a": Area.WASTE, "f": Area.FOUNDATION, "g": Area.FOUNDATION}


def _card(match: re.Match[str]) -> Card:
    return Card.of(_RANKS[match["rank"]], _SUITS[match["suit"]])


def _joined(match: re.Match[str]) -> Transfer:
    source, target = (_JOINED_AREAS.get(sign) or ColumnNumber(int(sign)) for sign in match[0])
    return Transfer(source, target)


def _forms() -> Iterator[Form]:
    yield from (Form.fixed(pattern, meaning) for pattern, meaning in _SYMBOLS.items())
    yield Form.of(rf"(?:d+|tt+){END}(?!{_SYMBOL})", lambda match: Draws(len(match[0])))
    yield from (Form.of(pattern, _card) for pattern in _CARDS)
    # `gg` is praise, not a move between foundations.
    yield Form.of(rf"(?!gg|10)[0-9wafg][0-9fg]{END}", _joined)
    yield Form.of(rf"(?:{_COLUMN} ?)?{COLUMN_NUMBER}", column_number)
    yield from (Form.fixed(f"(?:{words}){END}", meaning) for words, meaning in _WORDS.items())
    yield Form.fixed(r"[^ ,;\n]*[^ ,;\n.!]|.", Syntax.UNKNOWN)


COMMON_FORMS = tuple(_forms())
"""In the order tried. The last matches anything."""
