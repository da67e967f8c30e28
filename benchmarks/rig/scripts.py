"""Seeded games, as the buttons that a sensible player would tap."""

import itertools
import random
import time
from collections.abc import Iterator

from benchmarks.taps import press
from bot.engine import Draw, Rules, deal
from bot.engine.offers import offers
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action, NextPlayable, SeeAll
from bot.solver import Verdict, solve

_MOST_TAPS = 200
_DRAWS_BY_HAND = 0.6
"""How often the player taps Draw where a shortcut would do."""
_SLOW_SECONDS = 2
_SEARCH_SECONDS = 30


def script(number: int) -> Iterator[Action]:
    """A deal by the default rules, until it is won or has ended. Every tap changes the table."""
    chance, table = random.Random(number), deal(number, Rules())
    for _ in range(_MOST_TAPS):
        action = offers(SeenTable.of(table)).first
        if isinstance(action, NextPlayable | SeeAll) and chance.random() < _DRAWS_BY_HAND:
            action = Draw()
        if action is None:
            return
        yield action
        table = press(table, action)


def slowest_deal() -> int:
    """In draw 1 with one pass. It is looked for, as a better solver would make a fixed one easy."""
    deadline, seconds = time.monotonic() + _SEARCH_SECONDS, {}
    for number in itertools.count(1):
        start = time.monotonic()
        if solve(deal(number, Rules(passes=1)), seconds=_SLOW_SECONDS).verdict is Verdict.UNKNOWN:
            return number
        seconds[number] = time.monotonic() - start
        if start > deadline:
            break
    return max(seconds, key=seconds.__getitem__)
