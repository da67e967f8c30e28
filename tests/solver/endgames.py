"""Small seeded endgames, and a plain exhaustive search that knows only the engine's rules."""

import heapq
import random
from itertools import count, product

from bot.engine import Column, Rules, Table, legal_moves, replay
from bot.engine.cards import DECK
from bot.engine.moves import stacks_on

DRAWS_AND_PASSES = [Rules(draw, passes) for draw, passes in product((1, 3), (None, 3, 1))]


def name_of(rules: Rules) -> str:
    return f"draw{rules.draw}-passes{rules.passes}-{rules.scoring}"


def endgame(seed: int, rules: Rules) -> Table:
    """Uneven foundations and few, deep columns, so that many are lost and many are close."""
    chance = random.Random(seed)
    level = chance.randint(7, 10)
    heights = tuple(min(13, level + chance.randint(-3, 3)) for _ in range(4))
    cards = [card for card in DECK if card.rank > heights[card.suit]]
    chance.shuffle(cards)
    talon = [cards.pop() for _ in range(min(len(cards), chance.randint(0, 7)))]
    piles = [[] for _ in range(chance.randint(1, 4))]
    for card in cards:
        chance.choice(piles).append(card)
    columns = []
    for pile in piles:
        down, up = pile[:-1], pile[-1:]
        while chance.random() < 0.5 and (fitting := [c for c in down if stacks_on(c, up[-1])]):
            down.remove(fitting[0])
            up.append(fitting[0])
        columns.append(Column(tuple(down), tuple(up)))
    columns += [Column((), ())] * (7 - len(columns))
    drawn = chance.randint(0, len(talon))
    turn_overs = chance.randrange(rules.passes or 2)
    stock, waste = tuple(talon[drawn:]), tuple(talon[:drawn])
    return Table(rules, stock, waste, tuple(columns), heights, turn_overs)


def can_be_won(start: Table, limit: int) -> bool | None:
    """Try every legal move from every table reached. None if there are more than `limit`."""
    order = count()
    queue, seen = [(0, next(order), start)], {_identity(start)}
    while queue:
        table = heapq.heappop(queue)[2]
        if table.is_won:
            return True
        for move in legal_moves(table):
            after = replay(table, [move])
            if (identity := _identity(after)) not in seen:
                seen.add(identity)
                heapq.heappush(queue, (after.cards_down - after.cards_home, next(order), after))
        if len(seen) > limit:
            return None
    return False


def _identity(table: Table) -> object:
    turn_overs = table.turn_overs if table.rules.passes else 0
    return frozenset(table.columns), table.stock, table.waste, turn_overs
