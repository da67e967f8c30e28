"""Numbered deals, the same as PySolFC's."""

import random
import secrets
from collections.abc import Iterator

from bot.engine.cards import Card, Suit
from bot.engine.rules import POINTS, Rules
from bot.engine.table import Column, Table

MAX_DEAL = 10**20
MAX_RANDOM_DEAL = 999_999_999
_FIRST_MODERN_DEAL = 32000
_RANKS = range(1, 14)


def random_deal_number() -> int:
    return secrets.randbelow(MAX_RANDOM_DEAL) + 1


def parse_deal_number(text: str) -> int | None:
    """The deal that `123` or `#123` names, or None if there is no such deal."""
    digits = text.strip().removeprefix("#").lstrip("0")
    # The length comes first, since int() raises on thousands of digits.
    if len(digits) > len(str(MAX_DEAL)) or not digits.isdecimal():
        return None
    number = int(digits)
    return number if 1 <= number <= MAX_DEAL else None


def deal(number: int, rules: Rules | None = None) -> Table:
    """The opening table of a deal from 1 to 10**20."""
    if not 1 <= number <= MAX_DEAL:
        raise ValueError(f"deal numbers run from 1 to {MAX_DEAL}")
    rules = rules or Rules()
    deck = _shuffled(number)
    piles: list[list[Card]] = [[] for _ in range(7)]
    for leftmost in (1, 2, 3, 4, 5, 6, 0):
        for pile in reversed(piles[leftmost:]):
            pile.append(deck.pop())
    columns = tuple(Column(tuple(pile[:-1]), (pile[-1],)) for pile in piles)
    return Table(rules, tuple(reversed(deck)), (), columns, score=POINTS[rules.scoring].start)


def find_deal_number(opening: Table) -> int | None:
    """Only the numbers below 32000 are few enough to try."""
    # The first two swaps choose the first two cards dealt, which rules out nearly every number.
    first, second = (_classic_deck().index(opening.column(number).down[0]) for number in (7, 6))
    second = first if second == 51 else second
    for number in range(1, _FIRST_MODERN_DEAL):
        state = _next_state(number)
        is_likely = (state >> 16) % 52 == first and (_next_state(state) >> 16) % 51 == second
        if is_likely and deal(number, opening.rules) == opening:
            return number
    return None


def _classic_deck() -> list[Card]:
    suits = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
    return [Card.of(rank, suit) for rank in _RANKS for suit in suits]


def _shuffled(number: int) -> list[Card]:
    if number < _FIRST_MODERN_DEAL:
        deck = _classic_deck()
        swaps = _congruential_swaps(number)
    else:
        suits = (Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS)
        deck = [Card.of(rank, suit) for suit in suits for rank in _RANKS]
        swaps = _twister_swaps(number)
    for i, j in swaps:
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def _congruential_swaps(state: int) -> Iterator[tuple[int, int]]:
    for i in range(51, 0, -1):
        state = _next_state(state)
        yield i, (state >> 16) % (i + 1)


def _next_state(state: int) -> int:
    return (214013 * state + 2531011) % 2**31


def _twister_swaps(seed: int) -> Iterator[tuple[int, int]]:
    # random.shuffle would give another order.
    generator = random.Random(seed)
    for i in range(51, 0, -1):
        yield i, int(generator.random() * (i + 1))
