"""The grammar of typed moves: a message becomes a script, with no table in sight."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.moves import DRAW, stacks_on
from bot.engine.script import ColumnNumber, Order, Pile, Place, Request, Script, Shift, Step
from bot.engine.shortcuts import Finish, NextPlayable
from bot.engine.tokens import Draws, Mark, Meaning, Token, tokenise

MAX_TYPED_MOVES = 200


@dataclass(frozen=True, slots=True)
class NotUnderstood:
    part: str
    """As the player wrote it, at any length. Empty if the message is."""
    has_move: bool
    """The message reads as an attempt to move, and not as talk."""


@dataclass(frozen=True, slots=True)
class TooManyMoves:
    limit: int


@dataclass(frozen=True, slots=True)
class NotAlone:
    request: Request


_Sense = Shift | Draws | NextPlayable | Finish | Request | Mark


class _Phrase(NamedTuple):
    meaning: _Sense
    start: int
    end: int


def read_message(text: str) -> Script | Request | NotUnderstood | TooManyMoves | NotAlone:
    """Read a whole message. One part that is not understood spoils all of it."""
    tokens = list(tokenise(text))
    phrases = list(_phrases(tokens))
    meanings = [phrase.meaning for phrase in phrases if phrase.meaning is not Mark.BREAK]
    if not meanings:
        return NotUnderstood(text.strip(), has_move=False)
    if Mark.UNKNOWN in meanings:
        return NotUnderstood(_first_unknown(text, phrases), _has_move(text, tokens, phrases))
    for meaning in meanings:
        if isinstance(meaning, Request):
            return meaning if len(meanings) == 1 else NotAlone(meaning)
    steps = tuple(_steps(text, phrases))
    if _fewest_moves(steps) > MAX_TYPED_MOVES:
        return TooManyMoves(MAX_TYPED_MOVES)
    return Script(steps)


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
        case [Mark.FETCH, Card(), *_]:
            shift, length = _longest_form(ahead[1:])
            return replace(shift, fetch=True) if isinstance(shift, Shift) else shift, length + 1
        case [Mark.FETCH, NextPlayable() as order, *_]:
            return order, 2
        case [source, *rest] if isinstance(source, Place) and source is not Pile.EMPTY_COLUMN:
            return _shift_from(source, rest)
        case [Shift() | Draws() | NextPlayable() | Finish() | Request() | Mark.BREAK as whole, *_]:
            return whole, 1
        case _:
            return Mark.UNKNOWN, 1


def _shift_from(source: Place, rest: list[Meaning]) -> tuple[Shift | Mark, int]:
    match rest:
        case [Mark.LINK, target, *_] if isinstance(target, Place) and target is not Pile.WASTE:
            return Shift(source, target), 3
        case [Mark.LINK] | [Mark.LINK, Mark.BREAK, *_]:
            return Mark.UNKNOWN, 2
        case [Mark.LINK, *_]:
            return Mark.UNKNOWN, 3
        case [ColumnNumber() | Pile.FOUNDATION | Pile.EMPTY_COLUMN as target, *after] if (
            # In `as 3>5` the 3 starts the next move.
            after[:1] != [Mark.LINK]
        ):
            return Shift(source, target), 2
        case _:
            return Shift(source) if isinstance(source, Card) else Mark.UNKNOWN, 1


def _steps(text: str, phrases: list[_Phrase]) -> Iterator[Step]:
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=True):
        part = text[phrase.start : phrase.end]
        if isinstance(phrase.meaning, Draws):
            yield from [Step(DRAW, part)] * phrase.meaning.count
        elif isinstance(phrase.meaning, Order):
            if following and _could_pair(phrase, following):
                yield Step(phrase.meaning, part, pair=text[phrase.start : following.end])
            else:
                yield Step(phrase.meaning, part)


def _could_pair(first: _Phrase, second: _Phrase) -> bool:
    match first.meaning, second.meaning:
        case Shift(Card() as card, None), Shift(Card() as onto, None, False):
            return stacks_on(card, onto)
        case _:
            return False


def _fewest_moves(steps: tuple[Step, ...]) -> int:
    count = position = 0
    while position < len(steps):
        count += 1
        position += 2 if steps[position].pair else 1
    return count


def _first_unknown(text: str, phrases: list[_Phrase]) -> str:
    first = next(i for i, phrase in enumerate(phrases) if phrase.meaning is Mark.UNKNOWN)
    run = list(takewhile(lambda phrase: phrase.meaning is Mark.UNKNOWN, phrases[first:]))
    # Quote whole words: `3.5`, and not what is left of it.
    before = re.split(r"[\s,;]", text[: run[0].start])[-1]
    after = re.split(r"[\s,;]", text[run[-1].end :])[0].rstrip(".!")
    return (before + text[run[0].start : run[-1].end] + after).strip()


_EVERYDAY_WORD = re.compile(r"[ae][cdhkrs]|af|dr|kk|[hnu]|(?!d+$)[^\W\d]{3,}", re.IGNORECASE)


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
        if meaning is Mark.UNKNOWN:
            unknown += 1
        elif is_everyday(start, first_token_ends[start]):
            everyday += 1
        elif meaning is not Mark.BREAK:
            likely += 1
    return likely + everyday >= unknown if likely else everyday > 2 * unknown
