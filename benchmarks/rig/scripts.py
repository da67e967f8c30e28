"""Seeded games, as the buttons that a sensible player would tap."""

import random
from collections.abc import Iterator

from benchmarks.taps import press
from bot.engine import Draw, Rules, deal
from bot.engine.offers import best_visible, offers
from bot.engine.shortcuts import Action, Finish, NextPlayable, expand

_MOST_TAPS = 200
_ALWAYS_ON_FIRST_PAGE = 5
_DRAWS_BY_HAND = 0.6
"""How often the player taps Draw where Next playable would do."""


def script(number: int) -> Iterator[Action]:
    """A deal by the default rules, until it is won or stuck. Every tap changes the table."""
    chance, table = random.Random(number), deal(number, Rules())
    for _ in range(_MOST_TAPS):
        action = best_visible(table)
        if isinstance(action, NextPlayable) and chance.random() < _DRAWS_BY_HAND:
            action = Draw()
        if action is None or not isinstance(expand(table, action), tuple):
            return
        has_its_own_place = isinstance(action, Draw | NextPlayable | Finish)
        if not has_its_own_place and action not in offers(table).useful[:_ALWAYS_ON_FIRST_PAGE]:
            return
        yield action
        table = press(table, action)
