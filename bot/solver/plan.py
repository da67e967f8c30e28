"""From a path through the graph to a plan: every step, with no shuttle before it is needed."""

import heapq
from collections.abc import Iterable

from bot.solver.graph import Edge
from bot.solver.layout import Layout, Position, Step
from bot.solver.masks import ADVANCE, ALL, buildable, indices


def plan_of(layout: Layout, path: Iterable[Edge]) -> list[Step]:
    """Steps until no card is locked or in the talon. What is left can simply go home."""
    steps: list[Step] = []
    position = layout.start
    for card, home, up, _, _ in path:
        for step in (*_shuttles(layout, position, up), Step(card, home)):
            steps.append(step)
            position = _play(layout, position, step)
    return _skip_detours(layout, _put_off_shuttles(layout, steps))


def _play(layout: Layout, position: Position, step: Step) -> Position:
    after = layout.play(position, step)
    if after is None:
        raise ValueError(f"{step} is illegal in {position}")
    return after


def _shuttles(layout: Layout, start: Position, wanted_up: int) -> tuple[Step, ...]:
    """Shuttles that leave exactly the wanted cards face up."""
    queue: list[tuple[int, tuple[Step, ...], Position]] = [(0, (), start)]
    seen = {start.up}
    while True:
        _, steps, position = heapq.heappop(queue)
        locked, up, talon, fits, spots = position
        if up == wanted_up:
            return steps
        at_home = ALL & ~(locked | up | talon)
        options = [Step(card, True) for card in indices(up & fits & ~locked)]
        options += [
            Step(card, False)
            for card in indices(at_home & buildable(spots))
            if ADVANCE[card] & fits
        ]
        for step in options:
            after = layout.play(position, step)
            if after and after.up not in seen:
                seen.add(after.up)
                heapq.heappush(queue, ((after.up ^ wanted_up).bit_count(), (*steps, step), after))


def _put_off_shuttles(layout: Layout, steps: list[Step]) -> list[Step]:
    """Move each shuttle as late as it can go. Many then meet their reverse, or reach the end."""
    before = [layout.start]
    for step in steps:
        before.append(_play(layout, before[-1], step))
    plan: list[Step] = []
    for position, step in zip(reversed(before[:-1]), reversed(steps), strict=True):
        if 1 << step.card & (position.locked | position.talon):
            plan.insert(0, step)
        else:
            _insert_late(layout, position, step, plan)
    return plan


def _insert_late(layout: Layout, position: Position, shuttle: Step, plan: list[Step]) -> None:
    for place, step in enumerate(plan):
        if step.card == shuttle.card:
            del plan[place]
            return
        after = layout.play(position, step)
        if after is None:
            plan.insert(place, shuttle)
            return
        position = after


def _skip_detours(layout: Layout, plan: list[Step]) -> list[Step]:
    """Where a card moves twice, send it straight to the second place if the rest stays legal."""
    position, first = layout.start, 0
    while first < len(plan):
        card = plan[first].card
        second = next((n for n in range(first + 1, len(plan)) if plan[n].card == card), None)
        if second and 1 << card & (position.locked | position.talon):
            direct = [plan[second], *plan[first + 1 : second]]
            if _is_legal(layout, position, direct):
                plan[first : second + 1] = direct
                continue
        position = _play(layout, position, plan[first])
        first += 1
    return plan


def _is_legal(layout: Layout, position: Position, steps: list[Step]) -> bool:
    for step in steps:
        after = layout.play(position, step)
        if after is None:
            return False
        position = after
    return True
