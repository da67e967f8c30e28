"""A casual player, for grading deals. It sees the face-up cards and the top of the waste."""

import random
from collections.abc import Iterator

from bot.engine import Table
from bot.solver.layout import Layout, Position, Step
from bot.solver.masks import INDEX, buildable, foundations, indices, with_twins

OVERLOOKS = 0.15
"""The chance of passing up a move that might do harm. It makes games of one deal differ."""


def casual_games(table: Table, seed: int) -> Iterator[bool]:
    """Whether the player wins, game after game, remembering nothing from one to the next."""
    layout, generator = Layout(table), random.Random(seed)
    while True:
        yield _wins(table, layout, generator)


def _wins(table: Table, layout: Layout, generator: random.Random) -> bool:
    position = layout.start
    row = [INDEX[card] for card in table.waste + table.stock]
    drawn, passes, idle_passes = len(table.waste), table.turn_overs + 1, 0
    while position.locked or row:
        # After a pass in which nothing moved, the player looks carefully once more.
        overlooks = 0.0 if idle_passes else OVERLOOKS
        top = 1 << row[drawn - 1] if drawn else 0
        step = choose_step(position, top, layout.depth, overlooks, generator)
        if step and (after := layout.play(position, step)):
            position, idle_passes = after, 0
            if 1 << step.card == top:
                drawn -= 1
                del row[drawn]
        elif drawn < len(row):
            drawn = min(drawn + table.rules.draw, len(row))
        elif idle_passes == 2 or (passes == table.rules.passes and idle_passes):
            return False
        elif passes == table.rules.passes:
            idle_passes = 1
        else:
            drawn, passes, idle_passes = 0, passes + 1, idle_passes + 1
    return True


def choose_step(
    position: Position, top: int, depth: list[int], overlooks: float, generator: random.Random
) -> Step | None:
    """Safe cards home; then turn up a card, deepest column first; then the waste; then home."""
    locked, up, _, fits, spots = position
    bases, builds = up & locked, buildable(spots)
    home = (up & with_twins(spots) | top) & fits
    if not home and not (bases | top) & builds:
        return None
    if safe := home & foundations(fits).safe:
        return Step(safe.bit_length() - 1, True)
    turning_up = sorted(indices(bases & (home | builds)), key=depth.__getitem__, reverse=True)
    for card in (*turning_up, *indices(top & (home | builds)), *indices(home & up & ~locked)):
        if generator.random() >= overlooks:
            return Step(card, home >> card & 1 == 1)
    return None
