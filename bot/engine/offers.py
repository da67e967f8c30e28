"""Which moves deserve a button, and in what order, by what the player has seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto

from bot.engine.auto import is_safe_home
from bot.engine.cards import DECK, KING, Card
from bot.engine.lookahead import can_break_through, first_step
from bot.engine.moves import DRAW, CardMove, ToColumn, ToFoundation, replay, stacks_on
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable, can_finish, fetchable
from bot.engine.table import Column, Table

_KINGS = tuple(card for card in DECK if card.rank == KING)
_BUILDS_ON = tuple(tuple(card for card in DECK if stacks_on(card, onto)) for onto in DECK)
"""For each card, those that can go on it in a column."""


@dataclass(frozen=True, slots=True)
class Offers:
    useful: tuple[CardMove | Fetch, ...]
    """The most useful first."""
    rest: tuple[CardMove, ...]
    """Every other legal move of a card."""
    can_finish: bool


class _Use(IntEnum):
    """What a move achieves, from the best down."""

    SAFE_HOME = auto()
    TURNS_UP = auto()
    PREPARES_TURN_UP = auto()
    FETCHES_SAFE_HOME = auto()
    HOME = auto()
    FROM_WASTE = auto()
    FREES_FOR_HOME = auto()
    FETCHES_HOME = auto()
    MAKES_ROOM = auto()
    FETCHES = auto()
    TAKES_BACK = auto()
    SECOND_CHOICE = auto()
    NONE = auto()


_Rated = tuple[_Use, int, CardMove]
"""The use, a tie-break (lowest first), and the move."""


def offers(table: Table) -> Offers:
    if table.is_won:
        return Offers((), (), can_finish=False)
    rater = _Rater(table)
    rated: list[tuple[_Use, int, CardMove | Fetch]] = []
    rest: list[CardMove] = []
    for use, tie_break, move in rater.table_moves():
        if use is _Use.NONE:
            rest.append(move)
        else:
            rated.append((use, tie_break, move))
    rated += [(use, draws, Fetch(move)) for use, draws, move in rater.fetches() if use < _Use.NONE]
    rated.sort(key=lambda entry: entry[:2])
    return Offers(tuple(action for _, _, action in rated), tuple(rest), can_finish(table))


def best_visible(table: Table) -> Action | None:
    """The best action by what has been seen, or None if nothing leads anywhere.

    Following it never loops. While the stock holds unseen cards nothing is taken back. After
    that, each action is a breakthrough, keeps one at hand, or is a step on a shortest way.
    """
    if table.is_won:
        return None
    offered = offers(table)
    if offered.can_finish:
        return Finish()
    if not table.stock_is_seen:
        forward = (action for action in offered.useful if not _goes_back(table, action))
        return next(forward, NextPlayable())
    if not can_break_through(table):
        return first_step(table)
    for action in offered.useful:
        if isinstance(action, Fetch) or _breaks_through(table, action):
            return action
        if isinstance(action, ToFoundation) and can_break_through(replay(table, [action])):
            return action
    # The card to play lies beyond a turn of the waste that no shortcut may pay for.
    return DRAW


def _goes_back(table: Table, action: CardMove | Fetch) -> bool:
    """It takes a card back, or returns one that the player has just taken back."""
    if isinstance(action, ToFoundation):
        return action.card in table.held
    return isinstance(action, ToColumn) and table.is_home(action.card)


def _breaks_through(table: Table, move: CardMove) -> bool:
    covers = any(down and up[0] == move.card for down, up in table.columns)
    return covers or table.waste[-1:] == (move.card,)


class _Rater:
    """Rates every move on one table, from a few look-ups that are made once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._fetchable = fetchable(table)
        self._columns_for: dict[Card, list[int]] = {}
        for number, (_, up) in enumerate(table.columns, 1):
            for card in _BUILDS_ON[up[-1]] if up else _KINGS:
                self._columns_for.setdefault(card, []).append(number)
        self._covering = {up[0] for down, up in table.columns if down}

    def table_moves(self) -> Iterator[_Rated]:
        table = self._table
        for card in table.waste[-1:]:
            if table.fits_home(card):
                yield self._home_use(card, from_stock=True), 0, ToFoundation(card)
            yield from self._builds(card, self._stock_use(card, _Use.FROM_WASTE), 0)
        for column in table.columns:
            yield from self._column_moves(column)
        for suit, rank in enumerate(table.foundations):
            if rank and (card := Card.of(rank, suit)) in self._columns_for:
                is_wanted = any(map(self._waits_for_a_place, _BUILDS_ON[card]))
                yield from self._builds(card, _Use.TAKES_BACK if is_wanted else _Use.NONE, 0)

    def fetches(self) -> Iterator[_Rated]:
        table = self._table
        for card, draws in self._fetchable.items():
            if table.fits_home(card):
                use = _Use.FETCHES_SAFE_HOME if is_safe_home(table, card) else _Use.FETCHES_HOME
                yield use, draws, ToFoundation(card)
            if card in self._columns_for:
                yield from self._builds(card, self._stock_use(card, _Use.FETCHES), draws)

    def _column_moves(self, column: Column) -> Iterator[_Rated]:
        down, up = column
        if up and self._table.fits_home(up[-1]):
            use = self._home_use(up[-1], from_stock=False)
            if down and len(up) == 1:
                use = min(use, _Use.TURNS_UP)
            yield use, -len(down), ToFoundation(up[-1])
        for depth, card in enumerate(up):
            if card in self._columns_for:
                yield from self._builds(card, self._run_use(column, depth), -len(down))

    def _builds(self, card: Card, use: _Use, tie_break: int) -> Iterator[_Rated]:
        if self._is_better_home(card):
            use = _Use.NONE
        for number in self._columns_for.get(card, ()):
            yield use, tie_break, ToColumn(card, number)
            # Empty columns are all alike. Two cards of a rank and colour are nearly so.
            use = _Use.NONE if card.rank == KING else max(use, _Use.SECOND_CHOICE)

    def _is_better_home(self, card: Card) -> bool:
        """It can go home at no risk, which frees all that a move to a column would."""
        table = self._table
        if not table.fits_home(card) or not is_safe_home(table, card) or card in table.held:
            return False
        return not any(card in up[:-1] for _, up in table.columns)

    def _home_use(self, card: Card, *, from_stock: bool) -> _Use:
        table = self._table
        if card in table.held:
            return _Use.SECOND_CHOICE
        if not is_safe_home(table, card):
            return _Use.HOME
        # In draw 3, taking a card from the waste changes which ones later passes reach.
        return _Use.FETCHES_SAFE_HOME if from_stock and table.rules.draw == 3 else _Use.SAFE_HOME

    def _stock_use(self, card: Card, otherwise: _Use) -> _Use:
        prepares = any(c in self._covering and c not in self._columns_for for c in _BUILDS_ON[card])
        return _Use.PREPARES_TURN_UP if prepares else otherwise

    def _run_use(self, column: Column, depth: int) -> _Use:
        down, up = column
        if depth:
            # The card that it frees takes nothing that its new base did not.
            return _Use.FREES_FOR_HOME if self._table.fits_home(up[depth - 1]) else _Use.NONE
        if down:
            return _Use.TURNS_UP
        if up[0].rank == KING or not self._king_needs_room():
            return _Use.NONE
        king_covers = any(map(self._covering.__contains__, _KINGS))
        is_full = _KINGS[0] not in self._columns_for
        return _Use.PREPARES_TURN_UP if king_covers and is_full else _Use.MAKES_ROOM

    def _king_needs_room(self) -> bool:
        table = self._table
        settled = sum(not down and (not up or up[0].rank == KING) for down, up in table.columns)
        return settled + table.foundations.count(KING) < len(_KINGS)

    def _waits_for_a_place(self, card: Card) -> bool:
        at_hand = (
            card in self._covering or card in self._fetchable or card in self._table.waste[-1:]
        )
        return at_hand and card not in self._columns_for
