"""The grammar of typed moves: a message becomes a script, with no table in sight."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.moves import DRAW
from bot.engine.table import COLUMNS
from bot.engine.typed.forms import Draws, Meaning, Syntax
from bot.engine.typed.own_forms import own_forms
from bot.engine.typed.script import (
    Area,
    ColumnNumber,
    Instruction,
    Location,
    Part,
    Request,
    Script,
    Shortcut,
    Transfer,
)
from bot.engine.typed.spelling import spell
from bot.engine.typed.tokens import Token, tokenise
from bot.engine.typed.vocabulary import Vocabulary

MAX_TYPED_MOVES = 200


@dataclass(frozen=True, slots=True)
class NotUnderstood:
    part: str
    """As the player wrote it, at any length. Empty if the message is."""
    has_move: bool
    """The message reads as an attempt to move, and not as talk."""


@dataclass(frozen=True, slots=True)
class NoSuchColumn(NotUnderstood):
    """The part would be a move, but for a number that no column has."""


@dataclass(frozen=True, slots=True)
class TooManyMoves:
    limit: int


@dataclass(frozen=True, slots=True)
class NotAlone:
    request: Request


Reading = Script | Request | NotUnderstood | TooManyMoves | NotAlone
_Sense = Transfer | Draws | Shortcut | Request | Syntax


class _Phrase(NamedTuple):
    meaning: _Sense
    start: int
    end: int


def read_message(text: str, vocabulary: Vocabulary | None = None) -> Reading:
    """Read a whole message. One part that is not understood spoils all of it.

    A message in the common forms alone means the same in every language. In any other, the
    language's own words come first, also before a Cyrillic letter's likeness to a Latin one.
    """
    spelling = spell(text)
    if not (vocabulary and spelling.has_cyrillic):
        reading = _read(text, list(tokenise(spelling)))
        if not (vocabulary and isinstance(reading, NotUnderstood)):
            return reading
    return _read(text, list(tokenise(spelling, own_forms(vocabulary))))


def _read(text: str, tokens: list[Token]) -> Reading:
    phrases = list(_phrases(tokens))
    meanings = [phrase.meaning for phrase in phrases if phrase.meaning is not Syntax.BREAK]
    if not meanings:
        return NotUnderstood(text.strip(), has_move=False)
    if Syntax.UNKNOWN in meanings:
        return NotUnderstood(_first_unknown(text, phrases), _has_move(text, tokens, phrases))
    for meaning, start, end in phrases:
        if isinstance(meaning, Transfer):
            exist = [_exists(meaning.source), _exists(meaning.target)]
            if not all(exist):
                return NoSuchColumn(text[start:end], has_move=any(exist) or len(meanings) > 1)
    for meaning in meanings:
        if isinstance(meaning, Request):
            return meaning if len(meanings) == 1 else NotAlone(meaning)
    parts = tuple(_parts(text, phrases))
    if _fewest_moves(parts) > MAX_TYPED_MOVES:
        return TooManyMoves(MAX_TYPED_MOVES)
    return Script(parts)


def _exists(location: Location | None) -> bool:
    return not isinstance(location, ColumnNumber) or location.number in COLUMNS


def _phrases(tokens: list[Token]) -> Iterator[_Phrase]:
    position = 0
    while position < len(tokens):
        ahead = [token.meaning for token in tokens[position : position + 4]]
        meaning, length = _longest_form(ahead)
        yield _Phrase(meaning, tokens[position].start, tokens[position + length - 1].end)
        position += length


def _longest_form(ahead: list[Meaning]) -> tuple[_Sense, int]:
    """What the first tokens mean, and how many that takes."""
    match ahead:
        case [Syntax.FETCH, Card(), *_]:
            move, length = _longest_form(ahead[1:])
            return replace(move, fetch=True) if isinstance(move, Transfer) else move, length + 1
        case [Syntax.FETCH, shortcut, *_] if isinstance(shortcut, Shortcut):
            return shortcut, 2
        case [source, *rest] if isinstance(source, Location) and source is not Area.EMPTY_COLUMN:
            return _transfer_from(source, rest)
        case [Syntax.BREAK, *_]:
            return Syntax.BREAK, 1
        case [whole, *_] if isinstance(whole, Transfer | Draws | Shortcut | Request):
            return whole, 1
        case _:
            return Syntax.UNKNOWN, 1


def _transfer_from(source: Location, rest: list[Meaning]) -> tuple[Transfer | Syntax, int]:
    match rest:
        case [Syntax.LINK, target, *_] if isinstance(target, Location) and target is not Area.WASTE:
            return Transfer(source, target), 3
        case [Syntax.LINK] | [Syntax.LINK, Syntax.BREAK, *_]:
            return Syntax.UNKNOWN, 2
        case [Syntax.LINK, *_]:
            return Syntax.UNKNOWN, 3
        case [ColumnNumber() | Area.FOUNDATION | Area.EMPTY_COLUMN as target, *after] if (
            # In `as 3>5` the 3 starts the next move.
            after[:1] != [Syntax.LINK]
        ):
            return Transfer(source, target), 2
        case _:
            return Transfer(source) if isinstance(source, Card) else Syntax.UNKNOWN, 1


def _parts(text: str, phrases: list[_Phrase]) -> Iterator[Part]:
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=True):
        written = text[phrase.start : phrase.end]
        if isinstance(phrase.meaning, Draws):
            yield from [Part(DRAW, written)] * phrase.meaning.count
        elif isinstance(phrase.meaning, Instruction):
            if following and _could_pair(phrase, following):
                yield Part(phrase.meaning, written, text[phrase.start : following.end])
            else:
                yield Part(phrase.meaning, written)


def _could_pair(first: _Phrase, second: _Phrase) -> bool:
    match first.meaning, second.meaning:
        case Transfer(Card() as card, None), Transfer(Card() as onto, None, False):
            return card.rank + 1 == onto.rank
        case _:
            return False


def _fewest_moves(parts: tuple[Part, ...]) -> int:
    count = position = 0
    while position < len(parts):
        count += 1
        position += 2 if parts[position].pair_text else 1
    return count


def _first_unknown(text: str, phrases: list[_Phrase]) -> str:
    first = next(i for i, phrase in enumerate(phrases) if phrase.meaning is Syntax.UNKNOWN)
    run = list(takewhile(lambda phrase: phrase.meaning is Syntax.UNKNOWN, phrases[first:]))
    # Quote whole words: `3.5`, and not what is left of it.
    before = re.split(r"[\s,;]", text[: run[0].start])[-1]
    after = re.split(r"[\s,;]", text[run[-1].end :])[0].rstrip(".!")
    return (before + text[run[0].start : run[-1].end] + after).strip()


_EVERYDAY_WORD = re.compile(
    r"[ae][cdhkrs]|af|dr|kk|[hnu]|(?!d+$|t+$)[^\W\d]{3,}|[^\W\da-z]+", re.IGNORECASE
)


def _has_move(text: str, tokens: list[Token], phrases: list[_Phrase]) -> bool:
    """Talk is full of accidental moves (`as`, `er`, `next`, `12`): weigh them against the rest."""

    def is_everyday(start: int, end: int) -> bool:
        return _EVERYDAY_WORD.fullmatch(text, start, end) is not None

    plain_cards = {
        token.start
        for token in tokens
        if isinstance(token.meaning, Card) and not is_everyday(token.start, token.end)
    }
    first_token_ends = {token.start: token.end for token in tokens}
    unknown = likely = everyday = 0
    for meaning, start, end in phrases:
        # Nobody puts a place or an arrow after `9h` by accident.
        if start in plain_cards and end > first_token_ends[start]:
            return True
        if meaning is Syntax.UNKNOWN:
            unknown += 1
        elif is_everyday(start, first_token_ends[start]):
            everyday += 1
        elif meaning is not Syntax.BREAK:
            likely += 1
    return likely + everyday >= unknown if likely else everyday > 2 * unknown
