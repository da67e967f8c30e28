"""The edges of a node, each with its merit.

They are those of `graph.Graph.edges`, where the prunings are argued, and a test keeps the two
alike. The solver's stays apart because it wants tuples to remember, and no merits.
"""

from typing import Final

from bot.solver.coach.bits import builds_on, other_colour, pairs, safe_cards
from bot.solver.coach.board import DRAW, TO_COLUMN, TO_HOME, Board, Node
from bot.solver.coach.policy import Judge, Policy
from bot.solver.masks import ALL
from bot.solver.native import i64

_MAX_SHUTTLED: Final = 200
"""Positions looked at for one node. Hardly any node has a tenth as many."""


class _Shuttled:
    """A position that shuttles lead to, and the cards that could move one shuttle earlier."""

    def __init__(self) -> None:
        self.up: i64 = 0
        self.fits: i64 = 0
        self.spots: i64 = 0
        self.home_before: i64 = 0
        self.column_before: i64 = 0


class EdgeLister:
    def __init__(self, board: Board, policy: Policy) -> None:
        self._board = board
        self._judge = Judge(board, policy)
        self._queue = [_Shuttled()]
        self._queued: i64 = 0

    def playable(self, node: Node) -> i64:
        """The talon cards that an edge may play."""
        board = self._board
        if board.is_limited or node.unseen_stock:
            return board.last_before(node.talon, node.drawn)
        return node.talon if board.all_in_reach else board.reach(node)

    def list_edges(self, node: Node, playable: i64) -> None:
        board, judge = self._board, self._judge
        up, fits, spots = node.up, node.fits, node.spots
        at_home = ALL & ~(node.locked | up | node.talon)
        safe = safe_cards(at_home)
        bases = up & node.locked
        node.edge_count = 0

        forced = bases & pairs(spots) & safe
        talon_can_wait = board.all_in_reach and not node.unseen_stock
        if talon_can_wait:
            forced |= playable & (safe | other_colour(safe) << 4)
        elif board.draw == 1:
            forced |= playable & safe
        if forced & fits:
            node.add_edge(TO_HOME, board.highest(forced & fits).index, up, fits, spots)
            return

        loose = at_home & ~safe
        judge.seen_talon = node.talon & ~node.unseen_stock
        judge.bases = bases
        judge.safe = safe
        is_card_by_card = board.is_limited or node.unseen_stock != 0
        if is_card_by_card and ((node.turn_overs_left and node.talon) or board.stock(node)):
            node.add_edge(DRAW, 0, up, fits, spots)

        may_swap = pairs(up & fits) & loose != 0
        only_needed = talon_can_wait and not may_swap
        if only_needed:
            self._find_needed(node, loose)
            self._walk(node, judge.needed_home, judge.needed_in_column | bases, loose, may_swap)
        else:
            self._walk(node, playable, playable | bases, loose, may_swap)
        if node.edge_count > 1:
            if not only_needed:
                self._find_needed(node, loose)
            judge.judge_edges(node)

    def _find_needed(self, node: Node, loose: i64) -> None:
        """As `graph.needed_now`, among the cards that have been seen."""
        board, judge = self._board, self._judge
        up, talon = node.up, judge.seen_talon
        judge.needed_home = 0
        fitting = talon & node.fits
        while fitting:
            card = board.highest(fitting)
            fitting ^= card.bit
            others = card.higher & ~talon
            if others & -others & up:
                judge.needed_home |= card.bit

        builds = builds_on(node.spots)
        ladder: i64 = 0
        needed = (judge.bases & ~builds) << 4 | up & node.fits & ~pairs(node.spots)
        while rungs := pairs(needed) & (talon | loose) & ~ladder:
            coming_back = rungs & loose
            while coming_back:
                card = board.highest(coming_back)
                coming_back ^= card.bit
                rungs |= card.higher & loose
            ladder |= rungs
            needed = (rungs & (loose | ~builds)) << 4
        judge.needed_in_column = ladder & talon

    def _walk(self, node: Node, to_home: i64, to_column: i64, loose: i64, may_swap: bool) -> None:
        """Add the edges of the node itself, and then those that shuttles make possible."""
        bases = self._judge.bases
        here = self._queue[0]
        here.up, here.fits, here.spots = node.up, node.fits, node.spots
        self._queued = 1
        shuttling = ~node.locked
        visited: i64 = 0
        while visited < self._queued:
            here = self._queue[visited]
            uncovered, builds = pairs(here.spots), builds_on(here.spots)
            home = (bases & uncovered | to_home) & here.fits
            column = to_column & builds
            new = home & ~here.home_before | column & ~here.column_before & ~home
            self._add_edges(node, here, new, home)
            if not loose:
                return

            at_home = ALL & ~(node.locked | here.up | node.talon)
            coming_back = other_colour(here.fits) >> 4 & builds & ~safe_cards(at_home)
            if not visited:
                hosts = pairs((to_column & ~(home | column)) << 4) & loose
                if not coming_back or not (may_swap or hosts):
                    return
                if not may_swap:
                    lowest = self._board.highest(hosts & -hosts)
                    shuttling &= -(lowest.bit >> (lowest.index & 3))
            moving = (here.up & here.fits & uncovered | coming_back) & shuttling
            self._queue_shuttles(here, moving, home, column)
            visited += 1

    def _add_edges(self, node: Node, here: _Shuttled, cards: i64, home: i64) -> None:
        while cards:
            card = self._board.highest(cards)
            cards ^= card.bit
            kind = TO_HOME if card.bit & home else TO_COLUMN
            node.add_edge(kind, card.index, here.up, here.fits, here.spots)

    def _queue_shuttles(self, here: _Shuttled, cards: i64, home: i64, column: i64) -> None:
        while cards and self._queued < _MAX_SHUTTLED:
            card = self._board.highest(cards)
            cards ^= card.bit
            fits = here.fits ^ card.advance
            if self._is_queued(fits):
                continue
            if self._queued == len(self._queue):
                self._queue.append(_Shuttled())
            after = self._queue[self._queued]
            self._queued += 1
            arrival = card.own_spot - card.spot_under
            after.up = here.up ^ card.bit
            after.fits = fits
            after.spots = here.spots - arrival if card.bit & here.up else here.spots + arrival
            after.home_before = home
            after.column_before = column

    def _is_queued(self, fits: i64) -> bool:
        place = self._queued
        while place and self._queue[place - 1].fits != fits:
            place -= 1
        return place > 0
