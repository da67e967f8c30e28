"""A script meets a table: each typed form becomes the plain moves that it means there."""

from dataclasses import dataclass, replace

from bot.engine import refusals
from bot.engine.cards import KING, Card
from bot.engine.moves import (
    DRAW,
    CardMove,
    Move,
    ToColumn,
    ToFoundation,
    apply,
    columns_for,
    replay,
    stacks_on,
)
from bot.engine.refusals import Refusal
from bot.engine.script import ColumnNumber, Order, Pile, Place, Script, Shift, Step
from bot.engine.shortcuts import expand, fetchable
from bot.engine.table import COLUMNS, Table


@dataclass(frozen=True, slots=True)
class Refused:
    part: str
    """As the player wrote it."""
    why: Refusal


@dataclass(frozen=True, slots=True)
class Played:
    table: Table
    moves: tuple[Move, ...]
    refused: Refused | None


def play_script(table: Table, script: Script) -> Played:
    """Play up to the first illegal move. Automatic moves are the caller's to add."""
    played: list[Move] = []
    steps = iter(enumerate(script.steps))
    for position, step in steps:
        order, part = step.order, step.part
        if step.pair and (joined := _as_one_move(table, step, script.steps[position + 1])):
            order, part = joined, step.pair
            next(steps)
        moves = _moves_for(table, order)
        if not isinstance(moves, tuple):
            return Played(table, tuple(played), Refused(part, moves))
        table = replay(table, moves)
        played += moves
    return Played(table, tuple(played), None)


def _as_one_move(table: Table, first: Step, second: Step) -> Shift | None:
    """Two bare cards are one move if the first can go on the second and cannot go home."""
    if not (isinstance(first.order, Shift) and isinstance(second.order, Shift)):
        return None
    joined = replace(first.order, target=second.order.source)
    if _is_legal(table, replace(first.order, target=Pile.FOUNDATION)):
        return None
    # Where the first can't move at all, the refusal of the pair says more than its own.
    return joined if _is_legal(table, joined) or not _is_legal(table, first.order) else None


def _is_legal(table: Table, order: Order) -> bool:
    return isinstance(_moves_for(table, order), tuple)


def _moves_for(table: Table, order: Order) -> tuple[Move, ...] | Refusal:
    if not isinstance(order, Shift):
        return expand(table, order)
    if table.is_won:
        return refusals.AlreadyWon()
    draws: tuple[Move, ...] = ()
    if order.fetch and isinstance(order.source, Card):
        draws = (DRAW,) * fetchable(table).get(order.source, 0)
        table = replay(table, draws)
    move = _card_move(table, order.source, order.target)
    if not isinstance(move, CardMove):
        return move
    after = apply(table, move)
    return (*draws, move) if isinstance(after, Table) else after


def _card_move(table: Table, source: Place, target: Place | None) -> CardMove | Refusal:
    if isinstance(source, Card) and not _is_in_view(table, source):
        return refusals.NotInReach(source)
    if isinstance(source, Card) and target is None:
        return _best_place(table, source)
    column = _target_column(table, source, target)
    if not isinstance(column, int | None):
        return column
    card = _moving_card(table, source, column)
    if not isinstance(card, Card):
        return card
    return ToColumn(card, column) if column else ToFoundation(card)


def _is_in_view(table: Table, card: Card) -> bool:
    return bool(table.column_of(card)) or table.waste[-1:] == (card,) or table.is_home(card)


def _best_place(table: Table, card: Card) -> CardMove | Refusal:
    if table.is_home(card):
        return refusals.AlreadyHome(card)
    home = ToFoundation(card)
    if isinstance(apply(table, home), Table):
        return home
    if columns := columns_for(table, card):
        return columns[0]
    return refusals.Covered(card) if table.fits_home(card) else refusals.NoPlace(card)


def _target_column(table: Table, source: Place, target: Place | None) -> int | Refusal | None:
    """The column's number, or None for the foundations."""
    match target:
        case ColumnNumber(number):
            return number
        case Pile.EMPTY_COLUMN:
            empty = (number for number in COLUMNS if not table.column(number).up)
            return next(empty, refusals.NoEmptyColumn())
        case Card():
            return _column_under(table, source, target)
        case _:
            return None


def _column_under(table: Table, source: Place, onto: Card) -> int | Refusal | None:
    number = table.column_of(onto)
    if number and table.column(number).up[-1] == onto:
        return number
    if isinstance(source, Card) and table.is_home(onto):
        if table.is_home(source):
            return refusals.BetweenFoundations()
        if (source.suit, source.rank) == (onto.suit, onto.rank + 1):
            return None
    return refusals.NotOnTop(onto)


def _moving_card(table: Table, source: Place, column: int | None) -> Card | Refusal:
    match source:
        case Card():
            return source
        case ColumnNumber(number):
            return _head_of_run(table, number, column)
        case Pile.FOUNDATION:
            return _coming_back(table, column) if column else refusals.BetweenFoundations()
        case _:
            return table.waste[-1] if table.waste else refusals.EmptyWaste()


def _head_of_run(table: Table, source: int, target: int | None) -> Card | Refusal:
    up = table.column(source).up
    if not up:
        return refusals.EmptyColumn(source)
    if target is None or target == source or len(up) == 1:
        return up[-1]
    onto = table.column(target).up
    if not onto:
        return up[0]
    # A card of the right rank and the wrong colour is left to be refused for its colour.
    right_rank = (card for card in up if card.rank == onto[-1].rank - 1)
    return next(right_rank, refusals.NoRunFits(source, target))


def _coming_back(table: Table, column: int) -> Card | Refusal:
    up = table.column(column).up
    tops = (Card.of(rank, suit) for suit, rank in enumerate(table.foundations) if rank)
    cards = tuple(c for c in tops if (stacks_on(c, up[-1]) if up else c.rank == KING))
    if len(cards) > 1:
        return refusals.Ambiguous(cards)
    return cards[0] if cards else refusals.NothingComesBack(column)
