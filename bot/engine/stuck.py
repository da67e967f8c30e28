"""Whether a game has provably come to a stop."""

from bot.engine.lookahead import outlooks
from bot.engine.table import Table

SEARCH_BOUND = 400
"""Rearrangements to try. It runs on every tap, and this many take a few milliseconds."""


def is_stuck(table: Table) -> bool:
    """True only when no moves can turn a card up, play one from the waste or get more home."""
    if not table.stock_is_seen or table.is_won:
        return False
    cards_home = table.cards_home
    for count, outlook in enumerate(outlooks(table)):
        if outlook.can_break_through or outlook.cards_home > cards_home or count >= SEARCH_BOUND:
            return False
    return True
