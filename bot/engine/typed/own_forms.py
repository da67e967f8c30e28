"""The forms that a language's own words make."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from bot.engine.cards import ACE, Card, Suit
from bot.engine.shortcuts import Finish, NextPlayable, SeeAll
from bot.engine.typed.common_forms import RANK_SIGNS, SUIT_SYMBOLS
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
from bot.engine.typed.script import Area, Request
from bot.engine.typed.spelling import as_cyrillic, pattern_of, spell
from bot.engine.typed.vocabulary import Term, Vocabulary

_MEANINGS: dict[Term | Area | Request, Meaning] = {
    Term.DRAW: Draws(1),
    Term.NEXT_PLAYABLE: NextPlayable(),
    Term.SEE_ALL: SeeAll(),
    Term.FINISH: Finish(),
    Term.FROM_STOCK: Syntax.FETCH,
    Term.TO: Syntax.LINK,
    Term.THEN: Syntax.BREAK,
    Term.FILLER: Syntax.FILLER,
    **{term: term for term in Area},
    **{term: term for term in Request},
}
_AFTER: dict[Term | Area | Request, str] = {Term.DRAW: PRICE, Term.FROM_STOCK: ":?"}
_ORDINAL_ENDING = f"(?:-?{any_of(map(pattern_of, ('й', 'ый', 'ий', 'ой', 'го', 'ого', 'ю')))})"
"""As in `из 3-го в 5-й`. A catalogue can't list these: `й` by itself is a word."""


@cache
def own_forms(vocabulary: Vocabulary) -> tuple[Form, ...]:
    """They match `Spelling.native`, and the longest match counts."""
    forms = [*_card_forms(vocabulary), *_column_forms(vocabulary), *_repeated_draws(vocabulary)]
    for term, meaning in _MEANINGS.items():
        words = _any_word(vocabulary.terms.get(term, ()))
        forms.append(Form.fixed(words + END + _AFTER.get(term, ""), meaning))
    return tuple(forms)


def _column_forms(vocabulary: Vocabulary) -> Iterator[Form]:
    column = _any_word(vocabulary.terms.get(Term.COLUMN, ()))
    for pattern in (
        f"{column} ?{COLUMN_NUMBER}",
        # In `3 column 5` the word belongs to the 5.
        rf"(?P<column>\d){_ORDINAL_ENDING}? {column}{END}(?! ?\d{END}(?!{_ORDINAL_ENDING}{END}))",
        rf"(?P<column>\d){_ORDINAL_ENDING}{END}",
    ):
        yield Form.of(pattern, column_number)


def _repeated_draws(vocabulary: Vocabulary) -> Iterator[Form]:
    """A single letter that draws can be repeated, as `ddd` can."""
    for word in vocabulary.terms.get(Term.DRAW, ()):
        if len(word) == 1 and word.isalpha():
            letter = re.escape(spell(word).native)
            yield Form.of(f"{letter}{{2,}}{END}", lambda match: Draws(len(match[0])))


def _card_forms(vocabulary: Vocabulary) -> Iterator[Form]:
    ranks = _numbered(vocabulary.ranks, ACE, RANK_SIGNS)
    for sign, number in RANK_SIGNS.items():
        ranks.setdefault(as_cyrillic(sign), number)
    suits = _numbered(vocabulary.suits, Suit.SPADES, SUIT_SYMBOLS)
    rank, suit, symbol = any_of(ranks), any_of(suits), any_of(SUIT_SYMBOLS)
    of = _any_word(vocabulary.terms.get(Term.OF, ()))
    # A column's number may follow at once, as in `9♥3`.
    suit_ends = rf"(?:(?<={symbol})|(?![^\W\d_]))"
    unless_it_leads = rf"(?! ?{rank}{END})" if vocabulary.suit_first else ""

    def card(match: re.Match[str]) -> Card:
        return Card.of(_number_of(match["rank"], ranks), _number_of(match["suit"], suits))

    for pattern in (
        rf"(?P<rank>{rank})(?: {of} |-)?(?P<suit>{suit}){suit_ends}",
        # A lone d or t before a space is a draw, and in `3 ♣10` the suit belongs to the 10.
        rf"(?![dt] )(?P<rank>{rank}) (?!{symbol}{rank}{END})"
        rf"(?P<suit>{suit}){suit_ends}{unless_it_leads}",
        # A suit's initial comes only after the rank: before it, it may be a word.
        rf"(?={symbol}|[^\W\d_]{{3}})(?P<suit>{suit})[ -]?(?P<rank>{rank}){END}",
    ):
        yield Form.of(pattern, card)


def _numbered(
    rows: Sequence[Sequence[str]], first: int, signs: Mapping[str, int]
) -> dict[str, int]:
    """The number that each pattern stands for. Whole words come before those with an ending."""
    words = [(word, number) for number, row in enumerate(rows, first) for word in row]
    words.sort(key=lambda entry: ("*" in entry[0], -len(entry[0])))
    return {pattern_of(word): number for word, number in words} | dict(signs)


def _number_of(word: str, numbers: Mapping[str, int]) -> int:
    return next(number for pattern, number in numbers.items() if re.fullmatch(pattern, word))


def _any_word(words: Iterable[str]) -> str:
    # By the length of the words, which that of their patterns doesn't follow.
    patterns = map(pattern_of, sorted(words, key=len, reverse=True))
    return f"(?:{'|'.join(filter(None, patterns)) or '(?!)'})"
