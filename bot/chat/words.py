"""A chat's language, and its names for cards and moves."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from babel.dates import format_date, format_skeleton, format_timedelta
from babel.lists import format_list

from bot.chat.move_words import CARD_NAME, RANK_NAMES, RANKS_AFTER_ON, SUIT_NAMES
from bot.engine import Card, Rules, Scoring, Table, ToFoundation
from bot.engine.moves import CardMove
from bot.locales import N_, Language, language

__all__ = ["N_", "Words", "sentence"]

_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_SUITS = "♠♥♣♦"
_SUITS_ON_DARK = "♤♥♧♦"
"""Telegram draws ♠ and ♣ as near-black emoji. The outlined ones take the colour of the text."""
# Translators: This and "Vegas" are ways of scoring.
_SCORINGS = {Scoring.STANDARD: N_("Standard"), Scoring.VEGAS: N_("Vegas")}


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


@dataclass(frozen=True, slots=True)
class Words:
    """Everything is plain text. No markup is ever sent, so nothing needs escaping."""

    language: str
    spoken: bool = False
    """Words in place of symbols, for a screen reader."""
    dark: bool = False

    @property
    def catalogue(self) -> Language:
        return language(self.language)

    def say(self, text: str, /, **values: object) -> str:
        """A context tells apart two uses of the same English text, as in `button|Draw`."""
        return self.catalogue.text(text).format_map(values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self.catalogue.plural(one, many, n).format(n=n, **values)

    def date(self, day: date, *, with_year: bool = False) -> str:
        """`25 December`, as the language writes it."""
        locale = self.catalogue.locale
        if with_year:
            return format_date(day, "long", locale)
        return format_skeleton("MMMMd", day, locale=locale)

    def from_now(self, seconds: float) -> str:
        """`in 3 hours`."""
        return self._span(max(seconds, 1), "long")

    def ago(self, seconds: float) -> str:
        """`3 hr ago`, short enough for a button."""
        return self._span(-max(seconds, 1), "short")

    def _span(self, seconds: float, format: Literal["long", "short"]) -> str:
        span, locale = timedelta(seconds=seconds), self.catalogue.locale
        return format_timedelta(span, "minute", 1, True, format, locale)

    def suit(self, suit: int) -> str:
        return self.say(SUIT_NAMES[suit])

    def card(self, card: Card) -> str:
        if not self.spoken:
            return _RANKS[card.rank - 1] + (_SUITS_ON_DARK if self.dark else _SUITS)[card.suit]
        rank = self.say(RANK_NAMES[card.rank - 1])
        return self.say(CARD_NAME, rank=rank, suit=self.suit(card.suit))

    def onto(self, card: Card) -> str:
        """The name of a card that another is put on, which some languages inflect."""
        ranks = self.catalogue.own_words(RANKS_AFTER_ON)
        if not self.spoken or len(ranks) != len(RANK_NAMES):
            return self.card(card)
        return self.say(CARD_NAME, rank=ranks[card.rank - 1], suit=self.suit(card.suit))

    def home(self, cards: str) -> str:
        # Translators: A move to a foundation. It is a button in the text view, and can be typed.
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
            # Translators: A move, as a button in the text view. {onto} has a "rank after on".
            return self.say("{card} on {onto}", card=card, onto=self.onto(up[-1]))
        return self.say("{card} to column {column}", card=card, column=move.column)

    def moves(self, count: int) -> str:
        # Translators: Your word for a move must differ from your word for a draw from the stock.
        return self.plural("{n} move", "{n} moves", count)

    def card_moves(self, count: int) -> str:
        # Translators: The moves of a game without its free draws from the stock.
        return self.plural("{n} card move", "{n} card moves", count)

    def passes(self, count: int) -> str:
        # Translators: A pass is once through the stock.
        return self.plural("{n} pass", "{n} passes", count)

    def game(self, deal: int | str, rules: Rules) -> str:
        # Translators: A deal is one numbered shuffle of the cards.
        return self.series([self.say("Deal {deal}", deal=deal), *self.rules(rules)])

    def rules(self, rules: Rules) -> list[str]:
        # Translators: The rule of drawing 1 or 3 cards at a time.
        parts = [self.say("Draw {n}", n=rules.draw)]
        if rules.passes:
            parts.append(self.passes(rules.passes))
        if rules.scoring in _SCORINGS:
            parts.append(self.say(_SCORINGS[rules.scoring]))
        return parts

    def all_of(self, parts: list[str]) -> str:
        """`Ada, Bob and Cy`."""
        return format_list(parts, locale=self.catalogue.locale)

    def series(self, parts: list[str]) -> str:
        return (". " if self.spoken else " · ").join(parts)
