"""Finding the best way on from some positions, on shared samples of the unseen cards."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.engine import Draw, Move, Table, replay
from bot.engine.moves import DRAW
from bot.engine.seen import SeenTable
from bot.solver.budget import Budget
from bot.solver.coach import board
from bot.solver.coach.board import Start
from bot.solver.coach.playouts import Playouts, Trial
from bot.solver.coach.tuned import calibrated, policy_for
from bot.solver.graph import Graph
from bot.solver.layout import Layout
from bot.solver.lines import line_of, play_plan
from bot.solver.plan import plan_of
from bot.solver.verdicts import Verdict, search_for_win

_NODES_A_BATCH = 2000
_NODES_FOR_A_DEAD_END = 500
_NODES_FOR_AN_ENDGAME = 3000
_MOST_SAMPLES = 30_000
_FEWEST_SAMPLES, _SAMPLES_IF_CHEAP, _CHEAP = 120, 2000, 0.03
"""Once the move is clear, samples only sharpen its chance. That is worth little of the budget."""
_TOLERANCE = 0.004
"""A trial is dropped once it is unlikely to beat the leader by this share of the games."""
_DEVIATIONS = 1.8
_TRUST_IN_POLICY = 0.3
"""In standard deviations: what a trial must win by, each time its rank in the policy doubles."""


@dataclass(slots=True)
class Prospect:
    """A position, and the ways on from it that may still prove best."""

    table: Table
    trials: dict[Trial, int] = field(default_factory=dict)
    """Each with its rank in the policy's order. The leader is first."""
    is_won: bool = False
    """With no trials, the position is known to be won or lost."""
    win: tuple[Move, ...] = ()

    @property
    def leader(self) -> Trial:
        return next(iter(self.trials))


def shows_unseen(before: Table, move: Move, after: Table) -> bool:
    if isinstance(move, Draw):
        return not before.stock_is_seen
    return after.cards_down < before.cards_down


def until_unseen(table: Table, moves: Iterable[Move]) -> tuple[tuple[Move, ...], Table, bool]:
    """The moves up to the first that shows an unseen card, the table then, and whether one did."""
    played: list[Move] = []
    for move in moves:
        played.append(move)
        before, table = table, replay(table, [move])
        if shows_unseen(before, move, table):
            return tuple(played), table, True
    return tuple(played), table, False


class Race:
    """It is given only the player's view, and its tables have the unseen cards in sorted order."""

    def __init__(self, seen: SeenTable, budget: Budget, seed: int = 0) -> None:
        self.seen = seen
        self._table = seen.arranged()
        self._budget = budget
        self._playouts = Playouts(seen.rules, policy_for(seen.rules), seen.unseen, seed)

    @property
    def samples(self) -> int:
        return self._playouts.samples

    def here(self) -> Prospect:
        """The table itself, with only the trials that are worth advising."""
        prospect = self._prospect_of(self._table)
        if _should_see_stock(self._table):
            draws = {trial: 0 for trial in prospect.trials if _is_draw(trial)}
            prospect.trials = draws or prospect.trials
        return prospect

    def after(self, moves: Iterable[Move], *, roughly: bool = False) -> Prospect:
        """Moves past the first that shows an unseen card are ignored: they could betray it.

        `roughly` leaves the next move to the policy even where all could be tried.
        """
        _, table, shows = until_unseen(self._table, moves)
        if (shows or roughly) and len(self.seen.unseen) > 1:
            return Prospect(table, {Trial(Start(table)): 0})
        return self._prospect_of(table)

    def _prospect_of(self, table: Table) -> Prospect:
        # A single unseen card is known by elimination.
        if len(self.seen.unseen) <= 1 and (solved := self._solved(table)):
            return solved
        trials = self._playouts.trials_from(Start(table))
        while trials and self._playouts.leads_nowhere(trials[0], _NODES_FOR_A_DEAD_END):
            del trials[0]
        return Prospect(table, {trial: rank for rank, trial in enumerate(trials)})

    def _solved(self, table: Table) -> Prospect | None:
        graph, budget = Graph(table), Budget(nodes=_NODES_FOR_AN_ENDGAME)
        path = search_for_win(graph, budget)
        self._budget.spent += budget.spent
        if isinstance(path, Verdict):
            return Prospect(table) if path is Verdict.UNWINNABLE else None
        return Prospect(table, is_won=True, win=line_of(table, plan_of(graph.layout, path)))

    def run(self, prospects: Sequence[Prospect], samples: int | None = None) -> None:
        """Take that many samples, or else enough for clear leaders, if the budget lasts."""
        prospects = [prospect for prospect in prospects if prospect.trials]
        fields = [len(prospect.trials) for prospect in prospects]
        while prospects:
            before = self._playouts.nodes
            trials = [trial for prospect in prospects for trial in prospect.trials]
            self._playouts.run(trials, min(_NODES_A_BATCH, before // 4))
            self._budget.spent += self._playouts.nodes - before
            used = self._budget.used
            for prospect, size in zip(prospects, fields, strict=True):
                # However close it is, only two are left for the last part of the budget.
                self._thin_out(prospect, max(2, math.ceil(size ** (1 - used))))
            if used >= 1 or self.samples >= (samples or _samples_wanted(prospects, used)):
                return

    def _thin_out(self, prospect: Prospect, size: int) -> None:
        ranks, samples = prospect.trials, self.samples
        if len(ranks) == 1:
            return
        most = max(trial.wins for trial in ranks)
        doubt = _TRUST_IN_POLICY * math.sqrt(min(most, samples - most) + 0.01)

        def standing(trial: Trial) -> float:
            # Where wins are rare, it tells something how far the lost games got.
            return trial.wins - trial.left_face_down / 100 - doubt * math.log2(1 + ranks[trial])

        leader, *others = sorted(ranks, key=standing, reverse=True)[:size]
        close = [
            trial
            for trial in others
            if leader.wins - trial.wins + _TOLERANCE * samples < _DEVIATIONS * _noise(leader, trial)
        ]
        prospect.trials = {trial: ranks[trial] for trial in (leader, *close)}

    def chance(self, prospect: Prospect) -> float:
        """Exactly 0 or 1 only where that is certain."""
        if not prospect.trials:
            return float(prospect.is_won)
        table = prospect.table
        if table.rules.draw == 1 and table.rules.passes is None and not table.cards_down:
            return 1.0
        return calibrated(self.seen, prospect.leader.wins, self.samples)

    def doubt(self, better: Prospect, worse: Prospect) -> float:
        """The standard error of the difference between two chances."""
        trials = [prospect.leader for prospect in (better, worse) if prospect.trials]
        if not trials:
            return 0.0
        if len(trials) == 1:
            return standard_error(trials[0].wins / self.samples, self.samples)
        gap = max(1, abs(trials[0].wins - trials[1].wins))
        return _noise(*trials) / gap * abs(self.chance(better) - self.chance(worse))


def moves_for(prospect: Prospect) -> tuple[Move, ...]:
    """The leading way on, as far as it is known what it does."""
    table = prospect.table
    edge = prospect.leader.edge if prospect.trials else None
    if edge is None:
        return until_unseen(table, prospect.win)[0]
    if edge.kind == board.DRAW:
        return (DRAW,)
    path = [(edge.card, edge.kind == board.TO_HOME, edge.up, edge.fits, edge.spots)]
    return tuple(play_plan(table, plan_of(Layout(table), path))[0])


def _samples_wanted(prospects: Sequence[Prospect], used: float) -> int:
    if any(len(prospect.trials) > 1 for prospect in prospects):
        return _MOST_SAMPLES
    return _SAMPLES_IF_CHEAP if used < _CHEAP else _FEWEST_SAMPLES


def standard_error(share: float, samples: int) -> float:
    """Not 0 for a share of 0 or 1, which a few samples can give by chance."""
    return math.sqrt(share * (1 - share) * samples + 1) / samples if samples else 0.0


def _noise(one: Trial, other: Trial) -> float:
    """The standard deviation of the difference in wins. Only samples where they differ count."""
    return math.sqrt((one.outcomes ^ other.outcomes).bit_count() + 1)


def _is_draw(trial: Trial) -> bool:
    return trial.edge is not None and trial.edge.kind == board.DRAW


def _should_see_stock(table: Table) -> bool:
    """Whether drawing shows new cards and gives up nothing, as the next pass will be the same."""
    rules = table.rules
    return rules.passes is None and not table.stock_is_seen and len(table.waste) % rules.draw == 0
