"""From a plan to moves on a real table."""

from collections.abc import Iterable

from bot.engine import Card, Move, Table, ToFoundation, replay
from bot.engine.moves import DRAW, CardMove, columns_for
from bot.solver.layout import Step
from bot.solver.masks import CARD


def line_of(table: Table, plan: Iterable[Step]) -> tuple[Move, ...]:
    """The plan as a win, every move of which the engine has accepted."""
    line, table = play_plan(table, plan)
    while not table.is_won:
        line.append(ToFoundation(lowest_top_card(table)))
        table = replay(table, line[-1:])
    return tuple(line)


def play_plan(table: Table, plan: Iterable[Step]) -> tuple[list[Move], Table]:
    """The moves that take the steps, and the table after them."""
    line: list[Move] = []
    for index, home in plan:
        card = CARD[index]
        move = next_card_move(table, card, home)
        moves: list[Move] = [*[DRAW] * draws_to(table, card), move]
        if move.card != card:
            moves.append(ToFoundation(card))
        table = replay(table, moves)
        line += moves
    return line, table


def lowest_top_card(table: Table) -> Card:
    """With only runs left on the table, this card always fits at home."""
    return min(up[-1] for _, up in table.columns if up)


def draws_to(table: Table, card: Card) -> int:
    """The draws that bring a card to the top of the waste. None are needed for other cards."""
    cards = table.waste + table.stock
    if card not in cards:
        return 0
    drawn, place = len(table.waste), cards.index(card) + 1
    for draws in range(2 * len(cards) + 2):
        if drawn == place:
            return draws
        drawn = 0 if drawn == len(cards) else min(drawn + table.rules.draw, len(cards))
    raise ValueError(f"no draw brings up {card}")


def next_card_move(table: Table, card: Card, home: bool) -> CardMove:
    """The move that takes a step or, if the card is covered on its way home, prepares it."""
    if not home:
        return columns_for(table, card)[0]
    number = table.column_of(card)
    run = table.column(number).up if number else (card,)
    if run[-1] == card:
        return ToFoundation(card)
    # The twin takes over the run, unless an automatic move took it. Then the run fits at home.
    onto_twin = columns_for(table, run[run.index(card) + 1])
    return onto_twin[0] if onto_twin else ToFoundation(run[-1])
