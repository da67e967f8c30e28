"""What each move achieves, by simple rules that look one move ahead and no further."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from bot.engine.auto import is_safe_home
from bot.engine.bitmasks import RANK
from bot.engine.cards import DECK, KING, Card
from bot.engine.moves import CardMove, ToColumn, ToFoundation, stacks_on
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import CardAction, Fetch, Pair
from bot.engine.stock import drawable, fetchable
from bot.engine.table import Column

_KINGS = tuple(card for card in DECK if card.rank == KING)
_BUILDS_ON = tuple(tuple(card for card in DECK if stacks_on(card, onto)) for onto in DECK)
"""For each card, those that can go on it in a column."""


class Use(IntEnum):
    """From the best down."""

    TURNS_UP = auto()
    TURNS_UP_NEXT = auto()
    """A pair whose second move turns a card up."""
    SAFE_HOME = auto()
    PREPARES_TURN_UP = auto()
    FETCHES_SAFE_HOME = auto()
    # From here on, a look at the unseen stock comes first.
    TAKES_BACK_TO_TURN_UP = auto()
    HOME = auto()
    FETCHES_HOME = auto()
    FROM_WASTE = auto()
    FETCHES = auto()
    FREES_FOR_HOME = auto()
    MAKES_ROOM = auto()
    RETURNS_HOME = auto()
    # From here on a move gains nothing by itself, so it is never the first button.
    STARTS_A_PAIR = auto()
    SECOND_CHOICE = auto()
    TAKES_BACK = auto()
    NONE = auto()


class Rated(NamedTuple):
    use: Use
    tie_break: int
    """Lowest first."""
    action: CardAction


def rate_moves(seen: SeenTable) -> list[Rated]:
    """Every legal move of a card, every fetch, and the pairs worth a button. The best first."""
    return sorted(_Rater(seen).moves(), key=lambda rated: rated[:2])


class _Rater:
    """Rates every move on one table, from a few look-ups that are made once."""

    def __init__(self, seen: SeenTable) -> None:
        self._table = table = seen.arranged()
        self._fetchable = fetchable(table)
        self._drawable = drawable(table)
        self._columns_for: dict[Card, list[int]] = {}
        for number, (_, up) in enumerate(table.columns, 1):
            for card in _BUILDS_ON[up[-1]] if up else _KINGS:
                self._columns_for.setdefault(card, []).append(number)
        self._waiting = {
            up[0]: down for down, up in seen.columns if down and up[0] not in self._columns_for
        }
        """The cards that need a place, each with the number of face-down cards under it."""

    def moves(self) -> Iterator[Rated]:
        table = self._table
        for card in table.waste[-1:]:
            yield from self._stock_moves(card, 0)
        for card, draws in self._fetchable.items():
            yield from self._stock_moves(card, draws)
        for number, column in enumerate(table.columns, 1):
            yield from self._column_moves(number, column)
        for suit, rank in enumerate(table.foundations):
            if rank and (card := Card.of(rank, suit)) in self._columns_for:
                yield from self._take_backs(card)

    def _stock_moves(self, card: Card, draws: int) -> Iterator[Rated]:
        """The moves of the waste's top card, or of one that is so many draws away."""
        table = self._table
        if table.fits_home(card):
            if not is_safe_home(table, card):
                use = Use.FETCHES_HOME if draws else Use.HOME
            else:
                # In draw 3, taking a card from the waste changes which ones later passes reach.
                use = Use.FETCHES_SAFE_HOME if draws or table.rules.draw == 3 else Use.SAFE_HOME
            yield Rated(use, draws, self._drawn_to(ToFoundation(card)))
            yield from self._home_pairs(card)
        if card not in self._columns_for:
            return
        best, tie_break = Use.FETCHES if draws else Use.FROM_WASTE, draws
        if down := self._leads_to_turn_up(card):
            best, tie_break = Use.PREPARES_TURN_UP, -down
        for use, move in self._builds(card, best):
            if use is best:
                yield from self._build_pairs(move, Use.TURNS_UP_NEXT)
            if use is not Use.NONE or not draws:
                yield Rated(use, tie_break, self._drawn_to(move))

    def _drawn_to(self, move: CardMove) -> CardMove | Fetch:
        return Fetch(move) if move.card in self._fetchable else move

    def _leads_to_turn_up(self, card: Card) -> int:
        """The face-down cards under a waiting card that this one, or a run drawn onto it, takes."""
        return max(
            (
                self._waiting.get(next_card)
                or (self._leads_to_turn_up(next_card) if self._needs_a_place(next_card) else 0)
                for next_card in _BUILDS_ON[card]
            ),
            default=0,
        )

    def _needs_a_place(self, card: Card) -> bool:
        return card in self._drawable and card not in self._columns_for

    def _build_pairs(self, move: ToColumn, use: Use) -> Iterator[Rated]:
        """A waiting card moves onto the one just played, and turns a card up."""
        for card in _BUILDS_ON[move.card]:
            if down := self._waiting.get(card):
                yield Rated(use, -down, Pair(self._drawn_to(move), ToColumn(card, move.column)))

    def _home_pairs(self, card: Card) -> Iterator[Rated]:
        """The next card of the suit follows it home, and turns a card up."""
        for down, up in self._table.columns:
            if up == (card + RANK,) and up[0] in self._waiting:
                pair = Pair(self._drawn_to(ToFoundation(card)), ToFoundation(up[0]))
                yield Rated(Use.TURNS_UP_NEXT, -len(down), pair)

    def _column_moves(self, number: int, column: Column) -> Iterator[Rated]:
        table, (down, up) = self._table, column
        if up and table.fits_home(up[-1]):
            home = ToFoundation(up[-1])
            yield Rated(self._home_use(column), -len(down), home)
            yield from self._home_pairs(up[-1])
            if not down and len(up) == 1 and _KINGS[0] not in self._columns_for:
                yield from self._king_pairs(home, number)
        for depth, card in enumerate(up):
            if card not in self._columns_for:
                continue
            best = self._run_use(column, depth)
            for use, move in self._builds(card, best):
                yield Rated(use, -len(down), move)
                if use is Use.STARTS_A_PAIR:
                    yield self._freeing_pair(move, column, depth)
                elif use is Use.PREPARES_TURN_UP:
                    yield from self._king_pairs(move, number)

    def _home_use(self, column: Column) -> Use:
        down, up = column
        if down and len(up) == 1:
            return Use.TURNS_UP
        if up[-1] in self._table.held:
            return Use.RETURNS_HOME
        return Use.SAFE_HOME if is_safe_home(self._table, up[-1]) else Use.HOME

    def _run_use(self, column: Column, depth: int) -> Use:
        down, up = column
        if depth:
            # The card that it frees takes nothing that its new base did not.
            return Use.STARTS_A_PAIR if self._table.fits_home(up[depth - 1]) else Use.NONE
        if down:
            return Use.TURNS_UP
        if up[0].rank == KING or _KINGS[0] in self._columns_for:
            return Use.NONE
        kings = [king for king in _KINGS if king in self._waiting or king in self._drawable]
        if any(king in self._waiting or self._leads_to_turn_up(king) for king in kings):
            return Use.PREPARES_TURN_UP
        if kings:
            return Use.MAKES_ROOM
        return Use.SECOND_CHOICE if self._king_needs_room() else Use.NONE

    def _king_needs_room(self) -> bool:
        table = self._table
        settled = sum(not down and (not up or up[0].rank == KING) for down, up in table.columns)
        return settled + table.foundations.count(KING) < len(_KINGS)

    def _freeing_pair(self, shift: ToColumn, column: Column, depth: int) -> Rated:
        down, up = column
        use = Use.TURNS_UP_NEXT if down and depth == 1 else Use.FREES_FOR_HOME
        return Rated(use, -len(down), Pair(shift, ToFoundation(up[depth - 1])))

    def _king_pairs(self, emptying: CardMove, number: int) -> Iterator[Rated]:
        """A king takes the column that was just emptied, and turns a card up or prepares to."""
        for king in _KINGS:
            pair = Pair(emptying, self._drawn_to(ToColumn(king, number)))
            if down := self._waiting.get(king):
                yield Rated(Use.TURNS_UP_NEXT, -down, pair)
            elif self._is_at_hand(king) and (down := self._leads_to_turn_up(king)):
                yield Rated(Use.PREPARES_TURN_UP, -down, pair)

    def _is_at_hand(self, card: Card) -> bool:
        return card in self._fetchable or card in self._table.waste[-1:]

    def _take_backs(self, card: Card) -> Iterator[Rated]:
        is_wanted = any(c in self._waiting or self._needs_a_place(c) for c in _BUILDS_ON[card])
        for use, move in self._builds(card, Use.TAKES_BACK if is_wanted else Use.NONE):
            yield Rated(use, 0, move)
            if move.column == self._columns_for[card][0]:
                yield from self._build_pairs(move, Use.TAKES_BACK_TO_TURN_UP)

    def _builds(self, card: Card, use: Use) -> Iterator[tuple[Use, ToColumn]]:
        if self._is_better_home(card):
            use = Use.NONE
        for number in self._columns_for[card]:
            yield use, ToColumn(card, number)
            # Empty columns are all alike. Two cards of a rank and colour are nearly so.
            use = Use.NONE if card.rank == KING else max(use, Use.SECOND_CHOICE)

    def _is_better_home(self, card: Card) -> bool:
        """It can go home at no risk, which frees all that a move to a column would."""
        table = self._table
        if not table.fits_home(card) or not is_safe_home(table, card) or card in table.held:
            return False
        return not any(card in up[:-1] for _, up in table.columns)
