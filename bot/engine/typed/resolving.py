"""A script meets a table: each typed form becomes the plain moves that it means there."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.engine import refusals
from bot.engine.auto import play_automatic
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
from bot.engine.shortcuts import expand
from bot.engine.stock import fetchable
from bot.engine.table import COLUMNS, Table
from bot.engine.typed.script import (
    Area,
    ColumnNumber,
    Instruction,
    Location,
    Part,
    Script,
    Transfer,
)


@dataclass(frozen=True, slots=True)
class Refused:
    part: str
    """As the player wrote it."""
    why: Refusal
    may_be_two_moves: bool = False
    """Two bare cards were read as one move, though the first could have moved by itself."""


@dataclass(frozen=True, slots=True)
class Played:
    table: Table
    moves: tuple[Move, ...]
    refused: Refused | None


class _Resolved(NamedTuple):
    moves: tuple[Move, ...]
    parts_used: int


def play_script(table: Table, script: Script, *, automatic: bool = False) -> Played:
    """Play up to the first illegal move. The automatic moves after the last are the caller's.

    With `automatic`, a part that would be refused is tried again after the automatic moves,
    as it would have been in a message of its own.
    """
    played: list[Move] = []
    sent_home: set[Card] = set()
    parts = script.parts
    while parts:
        resolved = _resolve(table, parts, sent_home)
        if isinstance(resolved, Refused) and automatic and played:
            after, automatic_moves = play_automatic(table)
            sent_home.update(move.card for move in automatic_moves)
            resolved = _resolve(after, parts, sent_home)
            if isinstance(resolved, _Resolved):
                resolved = resolved._replace(moves=(*automatic_moves, *resolved.moves))
        if isinstance(resolved, Refused):
            return Played(table, tuple(played), resolved)
        table, parts = replay(table, resolved.moves), parts[resolved.parts_used :]
        played += resolved.moves
    return Played(table, tuple(played), None)


def _resolve(table: Table, parts: tuple[Part, ...], sent_home: set[Card]) -> _Resolved | Refused:
    """The first part, or the first two where they are one move."""
    part = parts[0]
    match part.instruction:
        case Transfer(Card() as card, None | Area.FOUNDATION) if card in sent_home:
            if table.is_home(card):
                return _Resolved((), 1)  # an automatic move got there first
    alone = _moves_for(table, part.instruction)
    if part.pair_text and (joined := _as_one_move(table, part, parts[1])):
        moves = _moves_for(table, joined)
        if isinstance(moves, tuple):
            return _Resolved(moves, 2)
        can_move_alone = isinstance(alone, tuple)
        # Where the first can't move at all, the refusal of the pair says more than its own.
        if isinstance(moves, refusals.WrongColour) or (_alternates(joined) and not can_move_alone):
            return Refused(part.pair_text, moves, may_be_two_moves=can_move_alone)
    return _Resolved(alone, 1) if isinstance(alone, tuple) else Refused(part.text, alone)


def _as_one_move(table: Table, first: Part, second: Part) -> Transfer | None:
    """Two bare cards may be one move, unless the first can go home."""
    one, other = first.instruction, second.instruction
    if not (isinstance(one, Transfer) and isinstance(other, Transfer)):
        return None
    goes_home = isinstance(_moves_for(table, replace(one, target=Area.FOUNDATION)), tuple)
    return None if goes_home else replace(one, target=other.source)


def _alternates(move: Transfer) -> bool:
    card, onto = move.source, move.target
    return isinstance(card, Card) and isinstance(onto, Card) and stacks_on(card, onto)


def _moves_for(table: Table, instruction: Instruction) -> tuple[Move, ...] | Refusal:
    if not isinstance(instruction, Transfer):
        return expand(table, instruction)
    if table.is_won:
        return refusals.AlreadyWon()
    draws: tuple[Move, ...] = ()
    if instruction.fetch and isinstance(instruction.source, Card):
        draws = (DRAW,) * fetchable(table).get(instruction.source, 0)
        table = replay(table, draws)
    move = _card_move(table, instruction.source, instruction.target)
    if not isinstance(move, CardMove):
        return move
    after = apply(table, move)
    return (*draws, move) if isinstance(after, Table) else after


def _card_move(table: Table, source: Location, target: Location | None) -> CardMove | Refusal:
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


def _target_column(table: Table, source: Location, target: Location | None) -> int | Refusal | None:
    """The column's number, or None for the foundations."""
    match target:
        case ColumnNumber(number):
            return number
        case Area.EMPTY_COLUMN:
            empty = (number for number in COLUMNS if not table.column(number).up)
            return next(empty, refusals.NoEmptyColumn())
        case Card():
            return _column_under(table, source, target)
        case _:
            return None


def _column_under(table: Table, source: Location, onto: Card) -> int | Refusal | None:
    number = table.column_of(onto)
    if number and table.column(number).up[-1] == onto:
        return number
    if isinstance(source, Card) and table.is_home(onto):
        if table.is_home(source):
            return refusals.BetweenFoundations()
        if (source.suit, source.rank) == (onto.suit, onto.rank + 1):
            return None
    return refusals.NotOnTop(onto)


def _moving_card(table: Table, source: Location, column: int | None) -> Card | Refusal:
    match source:
        case Card():
            return source
        case ColumnNumber(number):
            return _head_of_run(table, number, column)
        case Area.FOUNDATION:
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
