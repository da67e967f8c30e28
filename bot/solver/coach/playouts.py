"""Games played to the end by the policy, on random arrangements of the unseen cards.

A play-out may back up among seen cards, as a player can think ahead, but never past a move that
showed an unseen one. Once its few objects exist, it allocates nothing.
"""

from collections.abc import Sequence
from typing import Final

from bot.engine import Card, Rules
from bot.solver.coach.bits import count
from bot.solver.coach.board import Board, Edge, Node, Start
from bot.solver.coach.edges import EdgeLister
from bot.solver.coach.policy import Policy
from bot.solver.masks import INDEX
from bot.solver.native import i64

_WON: Final = 0
_DEAD_END: Final = 1
_GIVEN_UP: Final = 2

_PATIENCE: Final = 100
"""Nodes that a play-out may spend on getting to the next unseen card."""
_SLOTS: Final = 1021
_MAX_BATCH: Final = 60
_MODULUS: Final = 2**31 - 1
_MULTIPLIER: Final = 48271
"""Lehmer's generator, whose products fit a machine word."""


class Trial:
    """A start, perhaps with the edge to take first, and how its play-outs went."""

    def __init__(self, start: Start, edge: Edge | None = None) -> None:
        self.start = start
        self.edge = edge
        self.wins = 0
        self.left_face_down = 0
        """Summed over the games lost."""
        self.outcomes = 0
        """One bit a sample, set for a win."""
        self.batch: i64 = 0


class _DeadEnd:
    def __init__(self) -> None:
        self.game: i64 = 0
        self.cards: i64 = 0
        self.fits: i64 = 0
        self.tried: i64 = 0


class _Sequel:
    """How a game ended from where a card was shown. Other trials often get there too."""

    def __init__(self) -> None:
        self.sample: i64 = 0
        self.cards: i64 = 0
        self.fits: i64 = 0
        self.stock: i64 = 0
        self.outcome: i64 = 0
        self.face_down: i64 = 0


class Playouts:
    def __init__(self, rules: Rules, policy: Policy, unseen: Sequence[Card], seed: int) -> None:
        self.nodes: i64 = 0
        self.samples = 0
        self._board = Board(rules)
        self._lister = EdgeLister(self._board, policy)
        self._unseen = [INDEX[card] for card in unseen]
        self._random: i64 = pow(_MULTIPLIER, 1_000_003 * (seed + 1), _MODULUS)
        self._path = [Node()]
        self._dead_ends: list[_DeadEnd | None] = [None] * _SLOTS
        self._sequels: list[_Sequel | None] = [None] * _SLOTS
        self._sample: i64 = 0
        self._game: i64 = 0
        self._give_up_at: i64 = 0
        self._face_down: i64 = 0
        self._stops_at_unseen = False

    def trials_from(self, start: Start) -> list[Trial]:
        """One for each edge, in the policy's order."""
        node = Node()
        self._board.lay_out(start, node)
        self._lister.list_edges(node, self._lister.playable(node))
        return [Trial(start, _take_best(node)) for _ in range(node.edge_count)]

    def leads_nowhere(self, trial: Trial, nodes: int) -> bool:
        """Whether that many nodes prove that no moves win or show an unseen card."""
        self._stops_at_unseen = True
        outcome = self._play(trial, nodes)
        self._stops_at_unseen = False
        return outcome == _DEAD_END

    def run(self, trials: list[Trial], nodes: int) -> None:
        """Play every trial on the same new samples: at least one, and about this many nodes."""
        until: i64 = self.nodes + nodes
        samples: i64 = 0
        while not samples or (samples < _MAX_BATCH and self.nodes < until):
            self._shuffle()
            samples += 1
            for trial in trials:
                trial.batch <<= 1
                if self._play(trial, _PATIENCE) == _WON:
                    trial.wins += 1
                    trial.batch |= 1
                else:
                    trial.left_face_down += int(count(self._face_down))
        self.samples += int(samples)
        for trial in trials:
            trial.outcomes = trial.outcomes << int(samples) | int(trial.batch)
            trial.batch = 0

    def _shuffle(self) -> None:
        self._sample += 1
        dealt = self._board.dealt
        for place, index in enumerate(self._unseen):
            self._random = self._random * _MULTIPLIER % _MODULUS
            other = self._unseen[self._random * (place + 1) >> 31]
            dealt[index], dealt[other] = dealt[other], dealt[index]

    def _play(self, trial: Trial, patience: i64) -> i64:
        root, edge = self._path[0], trial.edge
        self._board.lay_out(trial.start, root)
        self._game += 1
        self.nodes += 1
        self._give_up_at = self.nodes + patience
        self._face_down = root.locked & ~root.up
        return self._search(root, 0) if edge is None else self._follow(root, edge, 1)

    def _follow(self, node: Node, edge: Edge, depth: i64) -> i64:
        if depth == len(self._path):
            self._path.append(Node())
        child = self._path[depth]
        if not self._board.follow(node, edge, child):
            return self._search(child, depth)
        if self._stops_at_unseen:
            return _GIVEN_UP
        return self._play_on(child, depth)

    def _play_on(self, node: Node, depth: i64) -> i64:
        """From a card that was just shown. There is no way back."""
        cards, stock = node.locked | node.talon, self._board.stock_key(node)
        slot = (cards + 3 * node.fits + 5 * stock) % _SLOTS
        sequel = self._sequels[slot]
        if sequel is None:
            sequel = self._sequels[slot] = _Sequel()
        elif (
            sequel.sample == self._sample
            and sequel.cards == cards
            and sequel.fits == node.fits
            and sequel.stock == stock
        ):
            self._face_down = sequel.face_down
            return sequel.outcome

        self._give_up_at = self.nodes + _PATIENCE
        self._face_down = node.locked & ~node.up
        sequel.outcome = _WON if self._search(node, depth) == _WON else _GIVEN_UP
        sequel.face_down = self._face_down
        sequel.sample = self._sample
        sequel.cards = cards
        sequel.fits = node.fits
        sequel.stock = stock
        return sequel.outcome

    def _search(self, node: Node, depth: i64) -> i64:
        board = self._board
        cards = node.locked | node.talon
        if not cards or (board.all_in_reach and not node.locked & ~node.up):
            return _WON
        if self.nodes >= self._give_up_at or (node.unseen_stock and self._stops_at_unseen):
            return _GIVEN_UP
        if board.is_limited:
            cards |= (node.drawn << 2 | node.turn_overs_left) << 52
        elif node.unseen_stock:
            board.see_stock(node)

        playable = self._lister.playable(node)
        slot = (cards + 3 * node.fits) % _SLOTS
        known = self._dead_ends[slot]
        tried: i64 = 0
        if (
            known is not None
            and known.game == self._game
            and known.cards == cards
            and known.fits == node.fits
        ):
            tried = known.tried
            if not playable & ~tried:
                return _DEAD_END

        self.nodes += 1
        self._lister.list_edges(node, playable & ~tried)
        while node.edge_count:
            outcome = self._follow(node, _take_best(node), depth + 1)
            if outcome != _DEAD_END:
                return outcome

        if known is None:
            known = self._dead_ends[slot] = _DeadEnd()
        known.game = self._game
        known.cards = cards
        known.fits = node.fits
        known.tried = playable | tried
        return _DEAD_END


def _take_best(node: Node) -> Edge:
    """Move the edge with the most merit to the end of those that count, and drop it from them."""
    edges = node.edges
    node.edge_count -= 1
    last = best = node.edge_count
    for place in range(last):
        if edges[place].merit > edges[best].merit:
            best = place
    if best != last:
        edges[best], edges[last] = edges[last], edges[best]
    return edges[last]
