"""Seeded games, as the buttons that a sensible player would tap."""

import random
from collections.abc import Iterator

from benchmarks.taps import press
from bot.engine import Draw, Rules, deal
from bot.engine.offers import offers
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action, NextPlayable, SeeAll

_MOST_TAPS = 200
_DRAWS_BY_HAND = 0.6
"""How often the player taps Draw where a shortcut would do."""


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
