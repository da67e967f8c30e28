"""A message, split into what its words and signs mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.engine.typed.common_forms import COMMON_FORMS
from bot.engine.typed.forms import Form, Meaning, Syntax
from bot.engine.typed.spelling import Spelling


@dataclass(frozen=True, slots=True)
class Token:
    meaning: Meaning
    start: int
    end: int
    """Positions in the text as it was written."""


def tokenise(text: Spelling, own_forms: Sequence[Form] = ()) -> Iterator[Token]:
    """Fillers are dropped; nothing else is."""
    position = 0
    while position < len(text.latin):
        meaning, end = _token_at(text, position, own_forms)
        if meaning is not Syntax.FILLER:
            yield Token(meaning, text.origins[position], text.origins[end])
        position = end


def _token_at(text: Spelling, position: int, own_forms: Sequence[Form]) -> tuple[Meaning, int]:
    """The longest form, and of two as long, the language's own."""
    meaning, end = next(_matches(COMMON_FORMS, text.latin, position))
    own = max(_matches(own_forms, text.native, position), key=lambda found: found[1], default=None)
    return own if own and (own[1] >= end or meaning is Syntax.UNKNOWN) else (meaning, end)


def _matches(forms: Sequence[Form], text: str, position: int) -> Iterator[tuple[Meaning, int]]:
    for form in forms:
        if (match := form.pattern.match(text, position)) and match.end() > position:
            yield form.read(match), match.end()
