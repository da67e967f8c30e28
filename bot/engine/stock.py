"""Which cards of the stock and the waste a player can draw to."""

from collections.abc import Iterator

from bot.engine.cards import Card
from bot.engine.rules import turn_over_penalty
from bot.engine.table import Table


def turns_over_free(table: Table) -> bool:
    """The next turn of the waste costs neither points nor a pass."""
    return table.rules.passes is None and not turn_over_penalty(table.rules, table.turn_overs)


def waste_sizes(table: Table) -> Iterator[int]:
    """The size of the waste after each draw, through this pass and a free next one."""
    total, step = len(table.waste) + len(table.stock), table.rules.draw
    for drawn in range(len(table.waste), total, step):
        yield min(drawn + step, total)
    if table.waste and turns_over_free(table):
        yield 0
        for drawn in range(0, total, step):
            yield min(drawn + step, total)


def fetchable(table: Table) -> dict[Card, int]:
    """The seen cards that free draws bring to the top, each with the draws that it takes."""
    cards = table.waste + table.stock
    seen = len(cards) if table.stock_is_seen else len(table.waste)
    found: dict[Card, int] = {}
    for draws, drawn in enumerate(waste_sizes(table), 1):
        if 0 < drawn <= seen and drawn != len(table.waste):
            found.setdefault(cards[drawn - 1], draws)
    return found


def drawable(table: Table) -> set[Card]:
    """The seen cards that are on top, or that this pass or a later one brings there at any cost."""
    step, stock = table.rules.draw, table.stock if table.stock_is_seen else ()
    cards = table.waste[-1:] + stock[step - 1 :: step] + stock[-1:]
    if table.has_pass_left:
        cards += (table.waste + stock)[step - 1 :: step]
    return set(cards)
