"""What a frame costs, against Pillow saving a blank palette PNG of the same size.

Run with `python -m benchmarks.frame`. Times are the process's CPU time.
"""

import random
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from benchmarks.rig.stopwatch import blank_png_timer, median_cpu_ms
from bot.engine import Card, Draw, Move, Rules, Table, ToColumn, apply, deal, legal_moves
from render import (
    Arrow,
    Calendar,
    CalendarLegend,
    Day,
    Face,
    Pile,
    Review,
    ReviewPoint,
    Scene,
    Strip,
    StripCard,
    draw_calendar,
    draw_replay,
    draw_review,
    draw_table,
)

_MOVES_A_GAME = 120
_REPEATS = 5


@dataclass(frozen=True, slots=True)
class Cost:
    frames: int
    median_ms: float
    median_ratio: float
    worst_ratio: float
    median_kb: float
    worst_kb: float


@dataclass(frozen=True, slots=True)
class Figures:
    blank_ms: float
    costs: dict[str, Cost]
    """By kind of frame, once its sprites exist."""
    first_frame_ms: float
    """This and the next include making sprites, if the process has drawn nothing yet."""
    first_win_ms: float
    others: dict[str, tuple[float, float]]
    """The milliseconds and kilobytes of each other picture, once its sprites exist."""


def measure(games: int = 6) -> Figures:
    played = [scene for number in range(1, games + 1) for scene in _play(number)]
    kinds = {
        "play": [replace(scene, hint=None) for scene in played],
        "hint": played[::3],
        "crowded": [_crowded(seed) for seed in range(5 * games)],
        "won": [_won(seed) for seed in range(2 * games)],
    }
    first_frame = median_cpu_ms(partial(draw_table, kinds["play"][0]), 1)
    first_win = median_cpu_ms(partial(draw_table, kinds["won"][0]), 1)
    with blank_png_timer() as blank_ms:
        costs = {kind: _cost(scenes, blank_ms) for kind, scenes in kinds.items()}
        others = _others([*kinds["play"], kinds["won"][0]])
        return Figures(blank_ms(100), costs, first_frame, first_win, others)


def _others(game: list[Scene]) -> dict[str, tuple[float, float]]:
    chance = random.Random(1)
    days, weekdays = tuple(chance.choices(list(Day), k=31)), ("Mon",) * 7
    legend = CalendarLegend("Won without help", "Won", "Tried", "Missed", "Today")
    calendar = Calendar("December 2026", 2026, 12, days, 31, weekdays, 0, legend)
    points = tuple(
        ReviewPoint(move, chance.uniform(0.9, 1) - move / 150, 0, bad_luck=move % 20 == 10)
        for move in range(120)
    )
    review = Review("Your chance of winning", points, "Moves", "Mistake", "Bad luck")
    drawings: dict[str, Callable[[], bytes]] = {
        "calendar": lambda: draw_calendar(calendar),
        "review": lambda: draw_review(review),
        "replay": lambda: draw_replay(game).gif,
    }
    sizes = {name: len(draw()) / 1000 for name, draw in drawings.items()}
    return {name: (median_cpu_ms(draw, 3), sizes[name]) for name, draw in drawings.items()}


def _cost(scenes: list[Scene], blank_ms: Callable[[int], float]) -> Cost:
    sizes = [len(draw_table(scene)) / 1000 for scene in scenes]
    times, ratios = [], []
    for scene in scenes:
        # Side by side, so that a busy spell on the machine slows both alike.
        times.append(median_cpu_ms(partial(draw_table, scene), _REPEATS))
        ratios.append(times[-1] / blank_ms(_REPEATS))
    median = statistics.median
    return Cost(len(scenes), median(times), median(ratios), max(ratios), median(sizes), max(sizes))


def _play(number: int) -> Iterator[Scene]:
    """A seeded game. Each scene marks the last move and has the next as its hint."""
    chance = random.Random(number)
    table = deal(number, Rules(draw=1 if number % 2 else 3))
    marked: frozenset[Face] = frozenset()
    for _ in range(_MOVES_A_GAME):
        moves = legal_moves(table)
        if not moves:
            return
        move = chance.choice(moves)
        hint = _arrow(move)
        yield replace(_scene(table), marked=marked, hint=hint, four_colour=number % 3 == 0)
        after = apply(table, move)
        assert isinstance(after, Table)
        table, marked = after, frozenset([hint.card] if hint.card else [])


def _face(card: Card) -> Face:
    return Face(card.rank, card.suit)


def _arrow(move: Move) -> Arrow:
    if isinstance(move, Draw):
        return Arrow(None, None)
    return Arrow(_face(move.card), move.column if isinstance(move, ToColumn) else None)


def _scene(table: Table) -> Scene:
    waste = tuple(map(_face, table.waste[-table.rules.draw :]))
    piles = tuple(Pile(len(down), tuple(map(_face, up))) for down, up in table.columns)
    scene = Scene(len(table.stock), table.has_pass_left, waste, table.foundations, piles)
    return replace(scene, strip=_strip(table))


def _strip(table: Table) -> Strip:
    """As after a look through the stock, which costs the most. A card in five is playable."""
    cards = tuple(
        StripCard(_face(card), card % 5 == 0, (place + 1) % table.rules.draw == 0)
        for place, card in enumerate((*table.waste, *table.stock))
    )
    return Strip(cards, len(table.waste))


def _crowded(seed: int) -> Scene:
    """About the fullest table that the rules allow, in four colours, marked and hinted."""
    chance = random.Random(seed)
    suits = {r: (chance.sample((0, 2), 2), chance.sample((1, 3), 2)) for r in range(2, 14)}
    runs = [
        [Face(rank, suits[rank][(rank + colour) % 2][pick]) for rank in range(13, 1, -1)]
        for colour, pick in product((0, 1), repeat=2)
    ]
    for run in runs[:3]:
        cut = chance.randint(3, 9)
        runs.append(run[cut:])
        del run[cut:]
    chance.shuffle(runs)
    # One card goes to the stock, three to the waste, and up to four under the columns.
    spare = [max(runs, key=len).pop() for _ in range(chance.randint(4, 8))]
    backs = chance.sample(range(1, 7), len(spare) - 4)
    piles = tuple(Pile(int(i in backs), tuple(run)) for i, run in enumerate(runs))
    waste, aces = tuple(spare[1:4]), [Face(1, suit) for suit in range(4)]
    hint = Arrow(chance.choice([*spare[:4], *chance.choice(runs)]), chance.randint(1, 7))
    marked = frozenset([*chance.choice(runs), *waste, *aces[: chance.randint(0, 4)]])
    strip = Strip(tuple(StripCard(face, playable=face == hint.card) for face in spare[3::-1]), 3)
    return Scene(1, True, waste, (1, 1, 1, 1), piles, marked, hint, four_colour=True, strip=strip)


def _won(seed: int) -> Scene:
    table = Scene(0, False, (), (13,) * 4, (Pile(0, ()),) * 7, four_colour=seed % 3 == 0)
    banner = "Du vant!" if seed % 2 else "You won!"
    return replace(table, banner=banner, banner_detail=f"{100 + seed} moves · {640 + seed} points")


def main() -> None:
    figures = measure()
    print(f"Blank palette PNG: {figures.blank_ms:.2f} ms")
    print("kind     frames  median ms  median ratio  worst ratio  median kB  worst kB")
    for kind, cost in figures.costs.items():
        print(
            f"{kind:8} {cost.frames:6} {cost.median_ms:10.2f} {cost.median_ratio:13.2f}"
            f" {cost.worst_ratio:12.2f} {cost.median_kb:10.1f} {cost.worst_kb:9.1f}"
        )
    for name, (ms, kb) in figures.others.items():
        print(f"A {name}: {ms:.1f} ms, {kb:.0f} kB")
    print(f"With sprites to make: first frame {figures.first_frame_ms:.0f} ms,", end=" ")
    print(f"first win {figures.first_win_ms:.0f} ms")


if __name__ == "__main__":
    main()
