import random
from collections import Counter, deque

import pytest

from bot.engine import Draw, Rules, Table, deal, legal_moves, replay
from bot.engine.lookahead import is_stuck
from bot.engine.offers import best_visible
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import expand
from tests.engine.playing import ALL_RULES, position
from tests.support.deals import table_of

DRAW_3 = Rules(draw=3)


@pytest.mark.parametrize(
    "table",
    [
        pytest.param(table_of("2C | 6S", stock="9D"), id="an unseen card to draw"),
        pytest.param(table_of("2C | 6S 5H", home="4H"), id="a card home"),
        pytest.param(table_of("2C | 6S", waste="5H 9D"), id="a card in the next pass"),
        pytest.param(table_of("2D | TC 9H / 3D | TS", home="9C"), id="part of a run"),
        pytest.param(table_of("6C / JC | 4S", home="5H"), id="a card back"),
        pytest.param(table_of("7D / JC | 4C", home="6S 5H"), id="two cards back"),
        pytest.param(table_of("9H / TS / 2C | KD / 2D / 3D / 4D / 5D"), id="room for a king"),
        pytest.param(table_of("2C | QH", home="KS"), id="a king back"),
        pytest.param(
            table_of("6S", waste="9D", stock="9H 5H 9S 9C", rules=DRAW_3, turn_overs=1),
            id="a card that only the next pass brings up",
        ),
        pytest.param(table_of(home="KS KH KC KD"), id="won"),
    ],
)
def test_not_stuck(table: Table) -> None:
    assert not is_stuck(table)


@pytest.mark.parametrize(
    "table",
    [
        pytest.param(table_of("2C | 6S", stock="9D", turn_overs=1), id="nothing in a seen stock"),
        pytest.param(table_of("2D | TC 9H / 3D | TS"), id="a run that only moves to and fro"),
        pytest.param(table_of("JC | 6C", home="5H"), id="a card that only goes down and up"),
        pytest.param(table_of("6S", waste="5H 9D", rules=Rules(passes=1)), id="no pass left"),
        pytest.param(table_of("6S", waste="9H 5H 9D", rules=DRAW_3), id="never on top"),
    ],
)
def test_stuck(table: Table) -> None:
    assert is_stuck(table)
    assert best_visible(SeenTable.of(table)) is None


def test_at_the_bound_it_says_nothing() -> None:
    table = table_of("JC | 6C", home="5H 4S")

    assert (is_stuck(table, bound=2), is_stuck(table, bound=30)) == (False, True)


def progress_by_plain_search(start: Table, limit: int) -> bool | None:
    """None if it takes more tables than the limit to tell."""
    known = {position(start)}
    queue = deque([start])
    while queue:
        if len(known) > limit:
            return None
        table = queue.popleft()
        for move in legal_moves(table):
            after = replay(table, [move])
            from_waste = not isinstance(move, Draw) and after.waste != table.waste
            turned_up = after.cards_down < start.cards_down
            if from_waste or turned_up or after.cards_home > start.cards_home:
                return True
            if position(after) not in known:
                known.add(position(after))
                queue.append(after)
    return False


def tables_near_the_end(number: int, rules: Rules) -> list[Table]:
    """The last tables of a game played by the hints, and a few random moves on from there."""
    tables = [table := deal(number, rules)]
    while action := best_visible(SeenTable.of(table)):
        tables.append(table := replay(table, expand(table, action)))
    chance = random.Random(number)
    for _ in range(2):
        if legal := legal_moves(table):
            tables.append(table := replay(table, [chance.choice(legal)]))
    return [table for table in tables[-10:] if table.stock_is_seen and not table.is_won]


def test_it_agrees_with_a_plain_exhaustive_search() -> None:
    verdicts = Counter()
    for number, rules in enumerate(ALL_RULES * 3, 1):
        for table in tables_near_the_end(number, rules):
            progress = progress_by_plain_search(table, limit=200)
            verdicts[progress] += 1
            assert progress is None or is_stuck(table) is not progress, table

    assert min(verdicts[True], verdicts[False]) > 50
