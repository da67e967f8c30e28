"""Seeded games, as a supply of tables for the property tests."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product

from bot.engine import (
    Card,
    Column,
    Move,
    Rules,
    Scoring,
    Table,
    ToColumn,
    ToFoundation,
    deal,
    legal_moves,
    replay,
)
from bot.engine.cards import DECK
from bot.engine.moves import DRAW
from bot.engine.offers import best_visible
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import expand
from tests.support.deals import WINS, moves_of

ALL_RULES = [Rules(*choice) for choice in product((1, 3), (None, 1, 3), Scoring)]
EVERY_MOVE: list[Move] = [
    DRAW,
    *map(ToFoundation, DECK),
    *(ToColumn(card, column) for card in DECK for column in range(1, 8)),
]


def wander(number: int, rules: Rules, turns: int = 90) -> Iterator[tuple[Move, Table]]:
    """Half sensible play, so that the game gets somewhere, and half random."""
    chance = random.Random(number)
    table = deal(number, rules)
    for _ in range(turns):
        if not (legal := legal_moves(table)):
            return
        sensible = best_visible(SeenTable.of(table)) if chance.random() < 0.5 else None
        for move in expand(table, sensible or chance.choice(legal)):
            table = replay(table, [move])
            yield move, table


@cache
def sample_tables() -> tuple[Table, ...]:
    """Tables from every stage of a game, under every choice of rules."""
    tables = [table for n, rules in enumerate(ALL_RULES * 2, 1) for _, table in wander(n, rules)]
    for (number, draw), line in WINS.items():
        table = deal(number, Rules(draw))
        for move in moves_of(line):
            tables.append(table := replay(table, [move]))
    return tuple(tables)


def cards_in_play(table: Table) -> list[Card]:
    in_columns = [card for down, up in table.columns for card in down + up]
    return [*table.stock, *table.waste, *in_columns, *filter(table.is_home, DECK)]


def with_unseen_shuffled(table: Table, chance: random.Random) -> Table:
    """A table that looks the same to the player."""
    unseen = [card for down, _ in table.columns for card in down]
    if not table.stock_is_seen:
        unseen += table.stock
    chance.shuffle(unseen)
    columns = tuple(Column(tuple(unseen.pop() for _ in down), up) for down, up in table.columns)
    return replace(table, columns=columns, stock=tuple(unseen) or table.stock)


def position(table: Table) -> tuple:
    """What decides the rest of the game, whatever the order of the columns."""
    turn_overs = table.turn_overs if table.rules.passes else 0
    return tuple(sorted(table.columns)), table.stock, table.waste, table.foundations, turn_overs
