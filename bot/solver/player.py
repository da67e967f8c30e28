"""A casual player, for grading deals. It sees the face-up cards and the top of the waste."""

import random
from collections.abc import Iterator

from bot.engine import Table
from bot.solver.layout import Layout, Position, Step
from bot.solver.masks import INDEX, buildable, indices, with_twins

OVERLOOKS = 0.15
"""The chance of passing up a move, which makes games of one deal differ. In the last pass, or
after one in which nothing moved, the player never draws past a move."""


def casual_games(table: Table, seed: int) -> Iterator[int]:
    """Game after game, the cards left locked or in the talon. A win leaves none.

    The player remembers nothing from one game to the next.
    """
    layout, generator = Layout(table), random.Random(seed)
    while True:
        yield _play(table, layout, generator)


def _play(table: Table, layout: Layout, generator: random.Random) -> int:
    position = layout.start
    row = [INDEX[card] for card in table.waste + table.stock]
    drawn, passes = len(table.waste), table.turn_overs + 1
    has_moved = is_careful = False
    while position.locked or row:
        is_last_pass = passes == table.rules.passes
        top = 1 << row[drawn - 1] if drawn else 0
        step = None
        if options := _options(position, top, layout):
            fallback = options[0] if is_last_pass or is_careful else None
            step = next((step for step in options if generator.random() >= OVERLOOKS), fallback)
        if step and (after := layout.play(position, step)):
            position, has_moved = after, True
            if 1 << step.card == top:
                drawn -= 1
                del row[drawn]
        elif drawn < len(row):
            drawn = min(drawn + table.rules.draw, len(row))
        elif is_last_pass or (is_careful and not has_moved):
            break
        else:
            drawn, passes = 0, passes + 1
            has_moved, is_careful = False, not has_moved
    return position.locked.bit_count() + len(row)


def _options(position: Position, top: int, layout: Layout) -> list[Step]:
    """Turn up a card, deepest column first; then play the waste; then send another card home.

    This is all that the player decides on, and it reads nothing that is face down.
    """
    locked, up, _, fits, spots = position
    home = (up & with_twins(spots) | top) & fits
    movable = home | (up & locked | top) & buildable(spots)
    if not movable:
        return []
    bases = layout.bases_by_depth(movable & locked)
    cards = (*bases, *indices(movable & top), *indices(movable & up & ~locked))
    return [Step(card, home >> card & 1 == 1) for card in cards]
