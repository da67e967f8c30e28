"""Whether a game has provably come to a stop."""

from bot.engine.lookahead import SEARCH_BOUND, outlooks
from bot.engine.table import Table


def is_stuck(table: Table, bound: int = SEARCH_BOUND) -> bool:
    """True only when no moves can turn a card up, play one from the waste or get more home."""
    if not table.stock_is_seen or table.is_won:
        return False
    cards_home = table.cards_home
    for count, outlook in enumerate(outlooks(table)):
        if outlook.breaks_through or outlook.cards_home > cards_home or count >= bound:
            return False
    return True
