"""Automatic moves home, only where they cannot cost the game."""

from bot.engine.cards import Card
from bot.engine.moves import ToFoundation, replay
from bot.engine.table import Table


def is_safe_home(table: Table, card: Card) -> bool:
    """Whatever could be built on the card, or on that in turn, can go home instead.

    The better-known rule, both opposite foundations at rank - 1, is not enough where cards
    may come back from the foundations.
    """
    rank, suit, home = card.rank, card & 3, table.foundations
    return min(home[suit ^ 1], home[suit ^ 3]) >= rank - 2 and home[suit ^ 2] >= rank - 3


def play_automatic(table: Table) -> tuple[Table, tuple[ToFoundation, ...]]:
    """Send safe cards home until none is left. Return the table and the moves made."""
    moves: list[ToFoundation] = []
    while card := _next_safe_card(table):
        moves.append(ToFoundation(card))
        table = replay(table, moves[-1:])
    return table, tuple(moves)


def _next_safe_card(table: Table) -> Card | None:
    free = [up[-1] for _, up in table.columns if up]
    # In draw 3, taking a card from the waste changes which ones later passes reach.
    if table.rules.draw == 1:
        free += table.waste[-1:]
    safe = (c for c in free if table.fits_home(c) and is_safe_home(table, c))
    return min((card for card in safe if card not in table.held), default=None)
