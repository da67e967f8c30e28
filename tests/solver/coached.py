"""Games for the coach's tests."""

import random

from bot.engine import Card, Column, Rules, Table, deal, legal_moves, parse_move, replay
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


def coin_toss(under_the_four):
    """Only 4S>F can be played. It wins if it turns up the 5S, and loses with the 6S."""
    down = tuple(map(Card.parse, under_the_four.split()))
    others = [Column((), (Card.of(rank, 0),)) for rank in range(7, 13)]
    columns = (Column(down, (Card.parse("4S"),)), *others)
    return Table(Rules(), (), (Card.parse("KS"),), columns, (3, 13, 13, 13), turn_overs=1)


def thrown_away():
    """A deal and a game of it that stands well until its last move, after which it is dead."""
    codes = (
        "D D D D D D D D 8H>1 8C>3 6H>5 TS>7 2D>2 9D>7 7S>1 JD>5 4C>3 5H>7 D D D D D D D JC>3 "
        "D D D D TH>3 D D D AS>F D D D D D D D AD>F 9S>3 D D D D D D D D D D D KH>1 QC>1 QD>4 "
        "KC>3 D D D D AH>F D D D D D D D D D 4H>4 3C>4 D D D D D D 7H>5 6C>5 2C>7 3H>5 D JH>1 "
        "TC>1 5S>3"
    )
    return deal(52, Rules(3)), [parse_move(code) for code in codes.split()]
