"""A game looked back on: its chances, its mistakes and its bad luck.

A mistake is a move that lowered the chance by what could be seen then. Bad luck is a fall in the
chance when a card was shown. Every turning point is first estimated roughly. The costliest moves
are then judged again on new samples, since the worst of many estimates is mostly noise.
"""

import json
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple

from bot.engine import Draw, Move, Table, ToFoundation, parse_move, replay
from bot.engine.auto import is_safe_home
from bot.engine.cards import KING
from bot.engine.seen import SeenTable
from bot.solver.budget import Budget
from bot.solver.coach.race import Race, moves_for, shows_unseen, standard_error

SECONDS = 12.0
"""Of CPU time to plan with. The rest of 15 is for what overruns, and for passing the game in."""
MISTAKE = 0.05
"""A move is blamed only if it surely cost this much."""

_PIECE_SECONDS = 1.0
_SHARE_FOR_SURVEY = 0.6
_SURVEY_SAMPLES = 800
SECOND_LOOK_SAMPLES = 3000
_MAX_SUSPECTS = 5
_MAX_MISTAKES = 3
_DEVIATIONS = 2.0
_BAD_LUCK = 0.15


class Point(NamedTuple):
    at: int
    """After this many moves."""
    chance: float


@dataclass(frozen=True, slots=True)
class Mistake:
    at: int
    """The moves before it. `better` is legal on the table that they lead to."""
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    chance: float
    """With the better moves."""
    cost: float
    """What the moves played took off that chance."""


class BadLuck(NamedTuple):
    at: int
    """The moves before the one that showed the card."""
    cost: float


class _Estimate(NamedTuple):
    at: int
    chance: float
    chance_as_played: float
    shows_unseen: bool
    samples: int


@dataclass(frozen=True, slots=True)
class Review:
    """A review so far. `to_json` keeps all of it, so that it can be stored between pieces."""

    progress: float = 0.0
    seconds_spent: float = 0.0
    estimates: tuple[_Estimate, ...] = field(default=(), repr=False)
    suspects_judged: int = 0
    proven: tuple[Mistake, ...] = field(default=(), repr=False)

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    @property
    def chances(self) -> list[Point]:
        """From the deal to the last table, wherever the chance could change."""
        return [Point(estimate.at, estimate.chance) for estimate in self.estimates]

    @property
    def mistakes(self) -> list[Mistake]:
        """The costliest three, in the order played."""
        worst = sorted(self.proven, key=lambda mistake: -mistake.cost)[:_MAX_MISTAKES]
        return sorted(worst, key=lambda mistake: mistake.at)

    @property
    def bad_luck(self) -> BadLuck | None:
        """The card that hurt most when it was shown, if any hurt much."""
        falls = [
            BadLuck(before.at, before.chance_as_played - after.chance)
            for before, after in zip(self.estimates, self.estimates[1:], strict=False)
            if before.shows_unseen and _fell_much(before, after)
        ]
        return max(falls, key=lambda fall: fall.cost, default=None)

    def to_json(self) -> str:
        fields = asdict(replace(self, proven=()))
        fields["proven"] = [
            [each.at, _codes(each.played), _codes(each.better), each.chance, each.cost]
            for each in self.proven
        ]
        return json.dumps(fields, separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> "Review":
        fields = json.loads(text)
        fields["estimates"] = tuple(_Estimate(*each) for each in fields["estimates"])
        fields["proven"] = tuple(
            Mistake(at, _moves(played), _moves(better), chance, cost)
            for at, played, better, chance, cost in fields["proven"]
        )
        return Review(**fields)


def _fell_much(before: _Estimate, after: _Estimate) -> bool:
    doubt = math.hypot(
        standard_error(before.chance_as_played, before.samples),
        standard_error(after.chance, after.samples),
    )
    # More deviations than for a mistake, as this is the worst of many and gets no second look.
    return before.chance_as_played - after.chance >= max(_BAD_LUCK, (_DEVIATIONS + 1) * doubt)


def _codes(moves: Sequence[Move]) -> str:
    return " ".join(map(str, moves))


def _moves(codes: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, codes.split()))


class TurningPoint(NamedTuple):
    """Moves that cannot be made good by other moves. There are few, however long the game."""

    at: int
    table: Table
    moves: tuple[Move, ...]
    shows_unseen: bool


def continue_review(
    opening: Table, moves: Sequence[Move], review: Review | None = None, *, nodes: int | None = None
) -> Review:
    """About a second more of the review. Call it again with the answer until that `is_done`.

    With `nodes` for each estimate the clock is ignored, and one call does all of it.
    """
    review = review or Review()
    started, spent_before = time.process_time(), review.seconds_spent
    points = list(turning_points(opening, moves))
    # Finding them again in every piece takes time too, in a game of many thousand moves.
    usable = 1 - min(0.5, (time.process_time() - started) / _PIECE_SECONDS)

    def budget(until: float, parts: int) -> Budget:
        if nodes is not None:
            return Budget(nodes=nodes)
        left = until - spent_before - (time.process_time() - started)
        return Budget(min(_PIECE_SECONDS, usable * left / parts), clock=time.process_time)

    while not review.is_done:
        review = _one_step(review, points, moves, budget)
        if nodes is None and time.process_time() - started >= 0.8 * _PIECE_SECONDS:
            break
    return replace(review, seconds_spent=round(spent_before + time.process_time() - started, 3))


def _one_step(
    review: Review,
    points: Sequence[TurningPoint],
    moves: Sequence[Move],
    budget: Callable[[float, int], Budget],
) -> Review:
    done = len(review.estimates)
    if done < len(points):
        estimate = _estimate(points[done], budget(_SHARE_FOR_SURVEY * SECONDS, len(points) - done))
        progress = round(_SHARE_FOR_SURVEY * (done + 1) / len(points), 3)
        return replace(review, progress=progress, estimates=(*review.estimates, estimate))

    costs = [estimate.chance - estimate.chance_as_played for estimate in review.estimates]
    costliest = sorted(range(done), key=lambda number: -costs[number])[:_MAX_SUSPECTS]
    suspects = [points[number] for number in costliest if costs[number] >= MISTAKE]
    judged = review.suspects_judged
    if judged == len(suspects):
        return replace(review, progress=1.0)
    point = suspects[judged]
    mistake = _second_look(point, moves, budget(SECONDS, len(suspects) - judged))
    return replace(
        review,
        progress=round(1 - (1 - _SHARE_FOR_SURVEY) * (1 - (judged + 1) / (len(suspects) + 1)), 3),
        suspects_judged=judged + 1,
        proven=(*review.proven, mistake) if mistake else review.proven,
    )


def _estimate(point: TurningPoint, budget: Budget) -> _Estimate:
    race = Race(SeenTable.of(point.table), budget)
    best = race.here()
    is_only_way = len(best.trials) == 1 and moves_for(best) == point.moves
    prospects = [best]
    if point.moves and not is_only_way and not _is_safe(point):
        prospects.append(race.after(point.moves, roughly=True))
    race.run(prospects, _SURVEY_SAMPLES)
    chances = [round(race.chance(prospect), 3) for prospect in prospects]
    chance = max(chances) if best.trials else chances[0]
    return _Estimate(point.at, chance, chances[-1], point.shows_unseen, race.samples)


def _is_safe(point: TurningPoint) -> bool:
    """Whether it is a move of the kind that is played automatically."""
    table, move = point.table, point.moves[0]
    if not isinstance(move, ToFoundation) or not is_safe_home(table, move.card):
        return False
    return table.rules.draw == 1 or move.card not in table.waste


def _second_look(point: TurningPoint, moves: Sequence[Move], budget: Budget) -> Mistake | None:
    mistake, doubt = judge(point, moves, budget, seed=1)
    return mistake if mistake.cost - _DEVIATIONS * doubt >= MISTAKE else None


def judge(
    point: TurningPoint,
    moves: Sequence[Move],
    budget: Budget,
    seed: int,
    samples: int = SECOND_LOOK_SAMPLES,
) -> tuple[Mistake, float]:
    """What a turning point of a game cost, be it little or nothing, and the standard error."""
    race = Race(SeenTable.of(point.table), budget, seed)
    best, played = race.here(), [race.after(point.moves)]
    if not point.shows_unseen:
        # The player may have had a better plan than the policy finds, so that is tried too.
        played.append(race.after(moves[point.at :]))
    race.run([best, *played], samples)
    kindest = max(played, key=race.chance)
    chance, cost = race.chance(best), race.chance(best) - race.chance(kindest)
    mistake = Mistake(point.at, point.moves, moves_for(best), round(chance, 3), round(cost, 3))
    return mistake, race.doubt(best, kindest)


def turning_points(opening: Table, moves: Sequence[Move]) -> Iterator[TurningPoint]:
    """The last one is the end of the game, and has no moves."""
    table, skipping = opening, None
    for at, move in enumerate(moves):
        after = replay(table, [move])
        shows = shows_unseen(table, move, after)
        if not shows and _skips_cards(table, move):
            skipping = skipping or TurningPoint(at, table, (), False)
            skipping = skipping._replace(moves=(*skipping.moves, move))
        else:
            if skipping:
                yield skipping
            skipping = None
            if shows or _is_final(table, move, after):
                yield TurningPoint(at, table, (move,), shows)
        table = after
    if skipping:
        yield skipping
    yield TurningPoint(len(moves), table, (), False)


def _skips_cards(table: Table, move: Move) -> bool:
    """With unlimited passes: whether a draw passes cards that the next pass won't bring up."""
    rules = table.rules
    is_out_of_step = bool(table.stock) and len(table.waste) % rules.draw != 0
    return isinstance(move, Draw) and rules.passes is None and is_out_of_step


def _is_final(before: Table, move: Move, after: Table) -> bool:
    if isinstance(move, Draw):
        return before.rules.passes is not None
    if len(after.waste) < len(before.waste):
        return True
    # Once a column is emptied, only a king can lie there again.
    return move.card.rank < KING and any(up[:1] == (move.card,) for _, up in before.columns)
