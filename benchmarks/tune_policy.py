"""Learning the policy's weights from its own play-outs.

Each round plays games on random shuffles, and plays every edge of every table out on the same
samples. The weights then move towards the edges that did best, by the gradient of a softmax.
"""

import math
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields
from itertools import islice
from operator import mul
from typing import NamedTuple

from bot.engine import Column, Rules, Table, deal, replay
from bot.engine.cards import DECK
from bot.engine.seen import SeenTable
from bot.solver.coach import board
from bot.solver.coach.board import Board, Node, Start
from bot.solver.coach.edges import EdgeLister
from bot.solver.coach.playouts import Playouts, Trial
from bot.solver.coach.policy import Policy, Weights
from bot.solver.coach.race import Prospect, moves_for
from bot.solver.coach.tuned import policy_from

KINDS = tuple(field.name for field in fields(Policy))
NAMES = tuple(field.name for field in fields(Weights))

_ROUNDS = 5
_STEPS_A_ROUND, _BATCH = 100, 400
_NODES_A_TABLE = 1500
_NODES_FOR_A_DEAD_END = 100
_EXPLORATION = 0.05
_PER_CARD_LEFT = 0.002
"""In wins. Where wins are rare, it tells something how far a lost game got."""
_MERIT_A_LOGIT = 100
_FIRST_SQUARE = 0.03
"""What Adagrad's sum of squares starts from, so that a rare feature takes no leaps."""
_UNIT = 4
"""A weight that the policy's divisions leave whole."""

Named = dict[str, dict[str, int]]
"""By kind of move and by feature, as in the file."""


class Option(NamedTuple):
    """An edge. Its features are given sparsely, by their places among all the weights."""

    places: list[int]
    amounts: list[float]
    value: float


def share_won(rules: Rules, weights: Named, games: int) -> float:
    playouts = Playouts(rules, policy_from(weights), DECK, seed=0)
    trial = Trial(Start(deal(1, rules)))
    while playouts.samples < games:
        playouts.run([trial], nodes=10**9)
    return trial.wins / playouts.samples


class Features:
    """Reads the features off the policy itself: each is the merit when it alone has a weight."""

    def __init__(self, rules: Rules) -> None:
        self._board, self._node = Board(rules), Node()
        self._listers = [
            EdgeLister(self._board, policy_from({kind: {name: _UNIT} for kind in KINDS}))
            for name in NAMES
        ]

    def options(self, trials: list[Trial], values: list[float]) -> list[Option]:
        node = self._node
        self._board.lay_out(trials[0].start, node)
        merits = []
        for lister in self._listers:
            lister.list_edges(node, lister.playable(node))
            merits.append([edge.merit for edge in node.edges[: node.edge_count]])
        by_edge = {
            (edge.kind, edge.card, edge.fits): features
            for edge, features in zip(node.edges, zip(*merits, strict=True), strict=False)
        }
        options = []
        for trial, value in zip(trials, values, strict=True):
            edge = trial.edge
            assert edge is not None
            kind = 2 * (node.talon >> edge.card & 1) + (edge.kind == board.TO_HOME)
            features = by_edge[edge.kind, edge.card, edge.fits]
            places = [place for place, each in enumerate(features, kind * len(NAMES)) if each]
            options.append(Option(places, [each / _UNIT for each in features if each], value))
        return options


def choices(
    rules: Rules, policy: Policy, features: Features, generator: random.Random
) -> Iterator[list[Option]]:
    """Those of one game in which the edges did not all do alike."""
    table = _shuffled(rules, generator)
    while len(unseen := SeenTable.of(table).unseen) > 1:
        playouts = Playouts(rules, policy, unseen, generator.getrandbits(30))
        trials = playouts.trials_from(Start(table))
        # The policy backs out of a dead end at no cost.
        trials = [
            each for each in trials if not playouts.leads_nowhere(each, _NODES_FOR_A_DEAD_END)
        ]
        if not trials:
            return
        if len(trials) > 1:
            playouts.run(trials, _NODES_A_TABLE)
            totals = [each.wins - _PER_CARD_LEFT * each.left_face_down for each in trials]
            if min(totals) < max(totals):
                yield features.options(trials, [total / playouts.samples for total in totals])
        trial = generator.choice(trials) if generator.random() < _EXPLORATION else trials[0]
        table = replay(table, moves_for(Prospect(table, {trial: 0})))


def _shuffled(rules: Rules, generator: random.Random) -> Table:
    """A new deal. With unlimited passes its stock counts as seen, as the coach looks first."""
    cards = iter(generator.sample(DECK, len(DECK)))
    columns = tuple(Column(tuple(islice(cards, down)), (next(cards),)) for down in range(7))
    return Table(rules, tuple(cards), (), columns, turn_overs=int(not rules.passes))


class Learner:
    def __init__(self, weights: Named) -> None:
        self._logits = [
            weights[kind].get(name, 0) / _MERIT_A_LOGIT for kind in KINDS for name in NAMES
        ]
        self._squares = [_FIRST_SQUARE] * len(self._logits)

    @property
    def weights(self) -> Named:
        merits = iter([round(_MERIT_A_LOGIT * logit) for logit in self._logits])
        return {kind: {name: each for name in NAMES if (each := next(merits))} for kind in KINDS}

    def learn(self, batch: list[list[Option]], rate: float) -> None:
        slopes: dict[int, float] = defaultdict(float)
        for options in batch:
            for option, slope in zip(options, self._slopes(options), strict=True):
                for place, amount in zip(option.places, option.amounts, strict=True):
                    slopes[place] += slope * amount
        for place, slope in slopes.items():
            self._squares[place] += slope * slope
            self._logits[place] += rate * slope / math.sqrt(self._squares[place])

    def _slopes(self, options: list[Option]) -> list[float]:
        """How the mean value under the softmax grows with each option's logit."""
        weight_at = self._logits.__getitem__
        logits = [sum(map(mul, map(weight_at, each.places), each.amounts)) for each in options]
        most = max(logits)
        odds = [math.exp(logit - most) for logit in logits]
        total, values = sum(odds), [option.value for option in options]
        mean = sum(map(mul, odds, values)) / total
        return [each / total * (value - mean) for each, value in zip(odds, values, strict=True)]


def rounds(rules: Rules, weights: Named, seconds: float, rate: float) -> Iterator[Named]:
    """The weights after each round, with that much CPU time for all the games."""
    generator, learner, features = random.Random(str(weights)), Learner(weights), Features(rules)
    found: list[list[Option]] = []
    for _ in range(_ROUNDS):
        policy, until = policy_from(weights), time.process_time() + seconds / _ROUNDS
        while time.process_time() < until or not found:
            found += choices(rules, policy, features, generator)
        for step in range(_STEPS_A_ROUND):
            batch = generator.choices(found, k=min(_BATCH, len(found)))
            learner.learn(batch, rate * (1 - step / _STEPS_A_ROUND))
        weights = learner.weights
        yield weights
