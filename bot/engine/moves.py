"""The three kinds of move, and the one function that plays them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.engine import refusals
from bot.engine.cards import KING, Card
from bot.engine.refusals import Refusal
from bot.engine.rules import POINTS, add_points, turn_over_penalty
from bot.engine.table import COLUMNS, Column, Table


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw from the stock, or turn the waste over when the stock is empty."""

    def __str__(self) -> str:
        return "D"


@dataclass(frozen=True, slots=True)
class ToColumn:
    card: Card
    column: int
    """1 to 7."""

    def __post_init__(self) -> None:
        if self.column not in COLUMNS:
            raise ValueError(f"columns run from 1 to 7, not {self.column}")

    def __str__(self) -> str:
        return f"{self.card}>{self.column}"


@dataclass(frozen=True, slots=True)
class ToFoundation:
    card: Card

    def __str__(self) -> str:
        return f"{self.card}>F"


CardMove = ToColumn | ToFoundation
Move = Draw | ToColumn | ToFoundation
DRAW = Draw()


def parse_move(code: str) -> Move:
    """The inverse of `str(move)`: `D`, `9H>3` or `AS>F`."""
    if code == "D":
        return DRAW
    card, _, place = code.partition(">")
    if place == "F":
        return ToFoundation(Card.parse(card))
    if len(place) == 1 and place in "1234567":
        return ToColumn(Card.parse(card), int(place))
    raise ValueError(f"{code!r} is not a move")


def apply(table: Table, move: Move) -> Table | Refusal:
    """Return the table after the move, or the reason it is not allowed."""
    if table.is_won:
        return refusals.AlreadyWon()
    match move:
        case Draw():
            return _draw(table)
        case ToColumn(card, column):
            return _build(table, card, column)
        case ToFoundation(card):
            return _send_home(table, card)


def replay(table: Table, moves: Iterable[Move]) -> Table:
    """Play moves that are known to be legal. Raises ValueError if one is not."""
    for move in moves:
        after = apply(table, move)
        if not isinstance(after, Table):
            raise ValueError(f"{move} is not allowed: {after}")
        table = after
    return table


def legal_moves(table: Table) -> list[Move]:
    """Exactly the moves that `apply` accepts."""
    if table.is_won:
        return []
    moves: list[Move] = []
    for card in table.waste[-1:]:
        moves += places_for(table, card)
    for column in table.columns:
        for card in column.up[:-1]:
            moves += columns_for(table, card)
        for card in column.up[-1:]:
            moves += places_for(table, card)
    for suit, rank in enumerate(table.foundations):
        if rank:
            moves += columns_for(table, Card.of(rank, suit))
    if table.can_draw:
        moves.append(DRAW)
    return moves


def stacks_on(card: Card, onto: Card) -> bool:
    return (onto >> 2) - (card >> 2) == 1 and (card ^ onto) & 1 == 1


def columns_for(table: Table, card: Card) -> list[ToColumn]:
    """The columns that would take the card if it were free, from the left."""
    is_king = card.rank == KING
    return [
        ToColumn(card, number)
        for number, (_, up) in enumerate(table.columns, 1)
        if (stacks_on(card, up[-1]) if up else is_king)
    ]


def places_for(table: Table, card: Card) -> list[CardMove]:
    """Where the card could go if it were free and alone: home first, then the columns."""
    home = [ToFoundation(card)] if table.fits_home(card) else []
    return [*home, *columns_for(table, card)]


def draw_refusal(table: Table) -> Refusal:
    """Why a player who cannot draw cannot."""
    return refusals.NoPassLeft(table.turn_overs + 1) if table.waste else refusals.NothingToDraw()


def _draw(table: Table) -> Table | Refusal:
    if not table.can_draw:
        return draw_refusal(table)
    rules, stock, waste = table.rules, table.stock, table.waste
    if stock:
        return replace(table, stock=stock[rules.draw :], waste=waste + stock[: rules.draw])
    score = add_points(rules, table.score, -turn_over_penalty(rules, table.turn_overs))
    return replace(table, stock=waste, waste=(), turn_overs=table.turn_overs + 1, score=score)


def _build(table: Table, card: Card, number: int) -> Table | Refusal:
    source = table.column_of(card)
    from_waste = table.waste[-1:] == (card,)
    from_home = table.foundations[card.suit] == card.rank
    if not (source or from_waste or from_home):
        return refusals.NotInReach(card)
    if source == number:
        return refusals.AlreadyThere(card, number)
    target = table.column(number)
    if refusal := _misfit(card, target):
        return refusal

    points = POINTS[table.rules.scoring]
    columns, waste, foundations = list(table.columns), table.waste, table.foundations
    run: tuple[Card, ...] = (card,)
    held = table.held.difference(target.up[-1:])
    if source:
        run, earned = _lift(columns, source, card, points.turn_up)
    elif from_waste:
        waste, earned = waste[:-1], points.waste_to_column
    else:
        foundations, earned = _with_top(foundations, card, card.rank - 1), points.take_back
        held |= {card}
    columns[number - 1] = Column(target.down, target.up + run)
    score = add_points(table.rules, table.score, earned)
    return Table(
        table.rules, table.stock, waste, tuple(columns), foundations, table.turn_overs, score, held
    )


def _misfit(card: Card, target: Column) -> Refusal | None:
    if not target.up:
        return None if card.rank == KING else refusals.NeedsKing(card)
    onto = target.up[-1]
    if card.rank != onto.rank - 1:
        return refusals.WrongRank(card, onto)
    return refusals.WrongColour(card, onto) if card.is_red == onto.is_red else None


def _send_home(table: Table, card: Card) -> Table | Refusal:
    if table.is_home(card):
        return refusals.AlreadyHome(card)
    source = table.column_of(card)
    if not source and table.waste[-1:] != (card,):
        return refusals.NotInReach(card)
    if source and table.column(source).up[-1] != card:
        return refusals.Covered(card)
    if not table.fits_home(card):
        return refusals.NotNextHome(card, Card.of(table.foundations[card.suit] + 1, card.suit))

    points = POINTS[table.rules.scoring]
    columns, waste, earned = list(table.columns), table.waste, 0
    if source:
        _, earned = _lift(columns, source, card, points.turn_up)
    else:
        waste = waste[:-1]
    foundations = _with_top(table.foundations, card, card.rank)
    score = add_points(table.rules, table.score, earned + points.home)
    held = table.held - {card}
    return Table(
        table.rules, table.stock, waste, tuple(columns), foundations, table.turn_overs, score, held
    )


def _lift(
    columns: list[Column], number: int, card: Card, turn_up_points: int
) -> tuple[tuple[Card, ...], int]:
    """Take the run that the card heads out of `columns`. Return it and the points earned."""
    down, up = columns[number - 1]
    depth = up.index(card)
    turns_up = depth == 0 and bool(down)
    columns[number - 1] = Column(down[:-1], down[-1:]) if turns_up else Column(down, up[:depth])
    return up[depth:], turn_up_points if turns_up else 0


def _with_top(foundations: tuple[int, ...], card: Card, rank: int) -> tuple[int, ...]:
    return (*foundations[: card.suit], rank, *foundations[card.suit + 1 :])
