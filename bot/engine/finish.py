"""Whether the cards that have been seen guarantee the win, and the moves that then make it.

A search plays on from the table. Wherever a move shows an unseen card, it must win for each card
that it could be. It takes no card back, and spends neither points nor a pass. It gives up after a
fixed number of positions, so it may miss a certain win, but never claims a false one.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, islice, permutations
from typing import NamedTuple

from bot.engine.bitmasks import (
    KINGS,
    bases_for,
    each,
    layout_of,
    mask,
    move_towards,
    next_home,
    openings,
    unneeded,
    with_twins,
)
from bot.engine.cards import DECK
from bot.engine.moves import DRAW, Move, ToFoundation, replay
from bot.engine.rules import turn_over_penalty
from bot.engine.seen import SeenTable
from bot.engine.stock import fetchable, turns_over_free, waste_sizes
from bot.engine.table import Table

MOST_UNSEEN = 5
"""With more unseen cards than this, a proof seldom fits within the bound."""
_FEW_UNSEEN = 3
"""With more, only the likeliest play is tried, so that a table with no proof fails early."""
_BOUND, _BOUND_WITH_FEW_UNSEEN = 250, 700
"""Positions to try, at about ten microseconds each."""

_ALWAYS = -1
"""Free turns of the waste, where they never run out."""


class _Position(NamedTuple):
    """Cards are bits, and sets of them masks."""

    face_up: int
    heads: int
    home: int
    covering: tuple[tuple[int, int], ...]
    """Each head that lies on face-down cards, with their number. Sorted."""
    talon: tuple[int, ...]
    """The seen cards of waste and stock, in the order drawn. Sorted where order cannot matter."""
    drawn: int
    free_turn_overs: int
    unseen: int
    unseen_stock: int


class _Play(NamedTuple):
    bit: int
    """The card to move. Without one, draw unseen cards."""
    home: bool


_DRAW_UNSEEN = _Play(0, home=False)
_Strategy = dict[_Position, _Play | None]
"""What wins from each position that was tried, or None where nothing was found."""


def can_finish(seen: SeenTable) -> bool:
    return _strategy(seen) is not None


def finishing_moves(table: Table) -> tuple[Move, ...] | None:
    """The moves to the win, or None unless `can_finish`."""
    strategy = _strategy(SeenTable.of(table))
    if strategy is None:
        return None
    moves: list[Move] = []
    while (rest := _straight_home(table)) is None:
        if not (play := strategy.get(_position_of(SeenTable.of(table)))):
            return None  # only a table that was put together without all its cards gets here
        for move in _moves_for(table, play):
            moves.append(move)
            table = replay(table, [move])
    return (*moves, *rest)


@lru_cache(maxsize=16)
def _strategy(seen: SeenTable) -> _Strategy | None:
    """Cached, since a turn, its board and the tap on Finish all ask about one table."""
    down = len(seen.unseen) - seen.unseen_stock
    if down > MOST_UNSEEN:
        return None
    table = seen.arranged()
    if table.is_won:
        return None
    any_order = _reaches_every_card(table)
    if not down and (any_order or _straight_home(table) is not None):
        return {}
    # A stock that can be drawn in any order adds few cases, however much of it is unseen.
    if len(seen.unseen) > MOST_UNSEEN and not (any_order and down <= 2):
        return None
    bound = _BOUND_WITH_FEW_UNSEEN if len(seen.unseen) <= _FEW_UNSEEN else _BOUND
    search = _Search(seen.rules.draw, bound, any_order=any_order)
    try:
        return search.strategy if search.wins(_position_of(seen)) else None
    except _OutOfPositions:
        return None


def _reaches_every_card(table: Table) -> bool:
    """With free passes in draw 1 the order of the stock can't matter, seen or not."""
    return table.rules.draw == 1 and turns_over_free(table)


def _straight_home(table: Table) -> list[Move] | None:
    """The win by draws and moves home alone, if no unseen card could spoil it."""
    if table.cards_down or not (table.stock_is_seen or _reaches_every_card(table)):
        return None
    moves: list[Move] = []
    while not table.is_won:
        step = _next_card_home(table)
        if not step:
            return None
        moves += step
        table = replay(table, step)
    return moves


def _next_card_home(table: Table) -> list[Move]:
    for card in (*table.waste[-1:], *(up[-1] for _, up in table.columns if up)):
        if table.fits_home(card):
            return [ToFoundation(card)]
    cards = table.waste + table.stock
    for draws, drawn in enumerate(waste_sizes(table), 1):
        if drawn and table.fits_home(cards[drawn - 1]):
            return [*[DRAW] * draws, ToFoundation(cards[drawn - 1])]
    return []


def _moves_for(table: Table, play: _Play) -> list[Move]:
    if play == _DRAW_UNSEEN:
        return [DRAW] * (len(table.stock) if _reaches_every_card(table) else 1)
    card = DECK[play.bit.bit_length() - 1]
    move = move_towards(table, card, home=play.home)
    if move.card != card:
        return [move, ToFoundation(card)]
    return [*[DRAW] * fetchable(table).get(card, 0), move]


def _position_of(seen: SeenTable) -> _Position:
    table = seen.arranged()
    talon, drawn = tuple(1 << card for card in seen.waste + seen.stock), len(seen.waste)
    if _reaches_every_card(table):
        talon, drawn = tuple(sorted(talon)), 0
    return _Position(
        *layout_of(table),
        tuple(sorted((1 << up[0], down) for down, up in seen.columns if down)),
        talon,
        drawn,
        _free_turn_overs(table),
        mask(seen.unseen),
        seen.unseen_stock,
    )


def _free_turn_overs(table: Table) -> int:
    if not turns_over_free(table):
        return 0
    if table.rules.passes_are_free:
        return _ALWAYS
    free = 1
    while not turn_over_penalty(table.rules, table.turn_overs + free):
        free += 1
    return free


class _OutOfPositions(Exception):
    pass


class _Search:
    def __init__(self, draw: int, bound: int, *, any_order: bool) -> None:
        self.strategy: _Strategy = {}
        self._draw, self._bound = draw, bound
        self._any_order = any_order

    def wins(self, position: _Position) -> bool:
        # Columns run downwards, so the lowest card left is on top of one unless the stock has it.
        if not position.covering and (self._any_order or not (position.talon or position.unseen)):
            return True
        strategy = self.strategy
        if position not in strategy:
            if len(strategy) >= self._bound:
                raise _OutOfPositions
            strategy[position] = None
            has_time = position.unseen.bit_count() <= _FEW_UNSEEN
            for play in islice(self._plays(position), None if has_time else 1):
                if all(map(self.wins, self._outcomes(position, play))):
                    strategy[position] = play
                    break
        return strategy[position] is not None

    def _plays(self, position: _Position) -> Iterator[_Play]:
        """Those worth trying, the likeliest to win first."""
        face_up, heads, home, covering, talon, _, _, _, unseen_stock = position
        uncovered, buildable = openings(face_up, heads)
        at_hand = self._this_pass(position) | self._next_pass(position)
        homeward = next_home(home) & (uncovered | at_hand)
        if harmless := homeward & unneeded(home) & (~0 if self._any_order else face_up):
            yield _Play(harmless & -harmless, home=True)
            return
        covers = sum(bit for bit, _ in covering)
        in_talon = sum(talon)
        # A covered card can go home once its twin is there to take over the run.
        stand_ins = with_twins(next_home(home) & face_up & ~uncovered) & in_talon
        wanted = reach = covers & ~buildable | stand_ins
        while reach := bases_for(reach) & in_talon & ~wanted:
            wanted |= reach
        king_waits = KINGS & ~buildable & (wanted if self._any_order else covers | in_talon)
        for cards, to_home in (
            (covers & buildable, False),
            (covers & homeward, True),
            (wanted & at_hand & buildable, False),
            (heads & ~covers & ~KINGS & buildable if king_waits else 0, False),
            (homeward & ~covers, True),
            (0 if self._any_order else at_hand & ~wanted & buildable, False),
        ):
            while cards:
                bit = cards & -cards
                yield _Play(bit, to_home)
                cards ^= bit
        if unseen_stock:
            yield _DRAW_UNSEEN

    def _this_pass(self, position: _Position) -> int:
        talon, drawn, step = position.talon, position.drawn, self._draw
        top = talon[drawn - 1] if drawn else 0
        if position.unseen_stock or not talon:
            return top
        return top | sum(talon[drawn + step - 1 :: step]) | talon[-1]

    def _next_pass(self, position: _Position) -> int:
        if position.unseen_stock or not position.free_turn_overs:
            return 0
        return sum(position.talon[self._draw - 1 :: self._draw])

    def _outcomes(self, position: _Position, play: _Play) -> Iterator[_Position]:
        """Every position that the play may lead to, the likeliest to lose first."""
        if play == _DRAW_UNSEEN:
            yield from self._draws(position)
            return
        face_up, heads, home, covering, talon, drawn, free, unseen, unseen_stock = position
        bit = play.bit
        heads &= ~bit
        if not bit & face_up:
            if free != _ALWAYS and not bit & self._this_pass(position):
                free -= 1
            index = talon.index(bit)
            talon, drawn = talon[:index] + talon[index + 1 :], 0 if self._any_order else index
        if play.home:
            face_up, home = face_up & ~bit, home | bit
        else:
            face_up, heads = face_up | bit, heads | bit & KINGS
        down = next((down for head, down in covering if head == bit), 0)
        if not down:
            yield _Position(
                face_up, heads, home, covering, talon, drawn, free, unseen, unseen_stock
            )
            return
        others = [entry for entry in covering if entry[0] != bit]
        for _, shown in reversed([*each(unseen)]):
            covering = tuple(sorted([*others, (shown, down - 1)] if down > 1 else others))
            yield _Position(
                face_up | shown,
                heads | shown,
                home,
                covering,
                talon,
                drawn,
                free,
                unseen ^ shown,
                unseen_stock,
            )

    def _draws(self, position: _Position) -> Iterator[_Position]:
        left, bits = position.unseen_stock, [bit for _, bit in each(position.unseen)]
        if self._any_order:
            for shown in combinations(bits, left):
                talon = tuple(sorted(position.talon + shown))
                unseen = position.unseen ^ sum(shown)
                yield position._replace(talon=talon, unseen=unseen, unseen_stock=0)
            return
        for shown in permutations(bits, min(self._draw, left)):
            yield position._replace(
                talon=position.talon + shown,
                drawn=position.drawn + len(shown),
                unseen=position.unseen ^ sum(shown),
                unseen_stock=left - len(shown),
            )
