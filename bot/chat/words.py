"""A chat's language, and its names for cards and moves."""

import gettext
import io
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.engine import Card, Rules, Scoring, Table, ToFoundation
from bot.engine.moves import CardMove

APP_LANGUAGES = {"en": "en", "nb": "nb", "no": "nb", "nn": "nb"}
"""From the language of a user's Telegram app to the catalogue that serves it."""

_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_SUITS = "♠♥♣♦"
_SUITS_ON_DARK = "♤♥♧♦"
"""Telegram draws ♠ and ♣ as near-black emoji. The outlined ones take the colour of the text."""


def N_(text: str) -> str:
    """Put a text in the catalogue, to be translated where it is used."""
    return text


_RANK_NAMES = (
    N_("ace"),
    N_("two"),
    N_("three"),
    N_("four"),
    N_("five"),
    N_("six"),
    N_("seven"),
    N_("eight"),
    N_("nine"),
    N_("ten"),
    N_("jack"),
    N_("queen"),
    N_("king"),
)
_SUIT_NAMES = (N_("spades"), N_("hearts"), N_("clubs"), N_("diamonds"))
_SCORINGS = {Scoring.STANDARD: N_("Standard"), Scoring.VEGAS: N_("Vegas")}


def language_of(app_language: str | None) -> str | None:
    if not app_language:
        return None
    return APP_LANGUAGES.get(app_language.lower().replace("_", "-").partition("-")[0], "en")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    source = files("bot") / "locales" / f"{language}.po"
    if not source.is_file():
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source.read_bytes())))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


@dataclass(frozen=True, slots=True)
class Words:
    """Everything is plain text. No markup is ever sent, so nothing needs escaping."""

    language: str
    spoken: bool = False
    """Words in place of symbols, for a screen reader."""
    dark: bool = False

    def say(self, text: str, /, **values: object) -> str:
        return _catalogue(self.language).gettext(text).format_map(values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return _catalogue(self.language).ngettext(one, many, n).format(n=n, **values)

    def suit(self, suit: int) -> str:
        return self.say(_SUIT_NAMES[suit])

    def card(self, card: Card) -> str:
        if not self.spoken:
            return _RANKS[card.rank - 1] + (_SUITS_ON_DARK if self.dark else _SUITS)[card.suit]
        rank = self.say(_RANK_NAMES[card.rank - 1])
        return self.say("{rank} of {suit}", rank=rank, suit=self.suit(card.suit))

    def home(self, cards: str) -> str:
        return self.say("{cards} home", cards=cards) if self.spoken else f"{cards} 🏠"

    def move(self, table: Table, move: CardMove) -> str:
        """The name of a move that is yet to be played on this table."""
        card = self.card(move.card)
        if isinstance(move, ToFoundation):
            return self.home(card)
        up = table.column(move.column).up
        if not self.spoken:
            return f"{card} → {self.card(up[-1]) if up else '▢'}"
        if up:
            return self.say("{card} on {onto}", card=card, onto=self.card(up[-1]))
        return self.say("{card} to column {column}", card=card, column=move.column)

    def moves(self, count: int) -> str:
        return self.plural("{n} move", "{n} moves", count)

    def passes(self, count: int) -> str:
        return self.plural("{n} pass", "{n} passes", count)

    def game(self, deal: int | str, rules: Rules) -> str:
        parts = [self.say("Deal {deal}", deal=deal), self.say("Draw {n}", n=rules.draw)]
        if rules.passes:
            parts.append(self.passes(rules.passes))
        if rules.scoring in _SCORINGS:
            parts.append(self.say(_SCORINGS[rules.scoring]))
        return self.series(parts)

    def series(self, parts: list[str]) -> str:
        return (". " if self.spoken else " · ").join(parts)
