import random

import pytest

from bot.engine import Rules, deal, legal_moves, replay
from bot.engine.seen import SeenTable


@pytest.mark.parametrize("rules", [Rules(1), Rules(3), Rules(1, 1), Rules(3, 3)], ids=str)
def test_the_view_holds_all_but_where_the_unseen_cards_lie(rules):
    chance, table = random.Random(1), deal(77, rules)

    for _ in range(120):
        seen = SeenTable.of(table)
        hidden = [card for column in table.columns for card in column.down]
        hidden += () if table.stock_is_seen else table.stock
        assert seen.arranged(hidden) == table
        chance.shuffle(hidden)
        assert SeenTable.of(seen.arranged(hidden)) == seen
        if moves := legal_moves(table):
            table = replay(table, [chance.choice(moves)])
