"""Games for the coach's tests."""

import random

from bot.engine import deal, legal_moves, replay
from bot.engine.seen import SeenTable
from bot.solver import advise


def coached_moves(table, **budget):
    """Follow the advice to its end."""
    moves = []
    while advice := advise(table, **budget).moves:
        moves += advice
        table = replay(table, advice)
    return moves


def wandering(number, rules):
    """The tables of a game in which every fifth move or so is any legal one, take-backs too."""
    chance, table = random.Random(number), deal(number, rules)
    for _ in range(120):
        yield table
        moves = advise(table, seconds=0).moves[:1]
        if not moves:
            return
        table = replay(
            table, moves if chance.random() < 0.8 else [chance.choice(legal_moves(table))]
        )


def reshuffled(table, seed):
    """The same to the player's eye."""
    seen = SeenTable.of(table)
    return seen.arranged(random.Random(seed).sample(seen.unseen, len(seen.unseen)))
