"""How promising a move looks: a weighted sum of what the player can see of it.

Nothing here reads where an unseen card lies, so play-outs are fair within their sample too.
"""

from dataclasses import dataclass
from typing import Final

from bot.solver.coach.bits import builds_on, count
from bot.solver.coach.board import DRAW, TO_HOME, Board, BoardCard, Edge, Node
from bot.solver.masks import ALL, KINGS
from bot.solver.native import i64

_UP_TO_FOURS: Final = 0xFFFF


@dataclass
class Weights:
    """For one kind of move. A draw has the merit 0."""

    always: i64 = 0
    after_shuttles: i64 = 0
    per_4_ranks: i64 = 0
    is_safe: i64 = 0
    is_king: i64 = 0
    # With limited passes.
    per_turn_over_left: i64 = 0
    in_last_pass: i64 = 0
    stock_unseen: i64 = 0
    per_4_in_stock: i64 = 0
    taken_lies_ahead: i64 = 0
    twin_lies_ahead: i64 = 0
    # If it takes the last spot of its kind: the cards that want it too, and those that give one.
    last_spot: i64 = 0
    rival_unseen: i64 = 0
    rival_in_reach: i64 = 0
    per_card_under_rival: i64 = 0
    other_host_unseen: i64 = 0
    other_host_in_talon: i64 = 0
    host_fits: i64 = 0
    # Where its twin lies.
    twin_unseen: i64 = 0
    twin_in_talon: i64 = 0
    twin_is_base: i64 = 0
    # Where the two cards lie that can be built on it.
    per_taken_unseen: i64 = 0
    per_taken_in_talon: i64 = 0
    takes_base: i64 = 0
    per_card_under_taken: i64 = 0
    # Where the next card of its suit lies.
    next_unseen: i64 = 0
    next_is_base: i64 = 0
    per_card_under_next: i64 = 0
    # Of a base: the cards under it and, if there are none, the king that could use its column.
    depth_0: i64 = 0
    depth_1: i64 = 0
    depth_2: i64 = 0
    depth_3: i64 = 0
    depth_4: i64 = 0
    depth_5: i64 = 0
    depth_6: i64 = 0
    king_is_base: i64 = 0
    king_in_reach: i64 = 0
    per_lower_unseen: i64 = 0
    # Of a talon card: the base that can follow it, perhaps after some steps by other talon cards.
    frees_base: i64 = 0
    frees_column_for_king: i64 = 0
    per_card_under_freed: i64 = 0
    per_step: i64 = 0
    per_step_out_of_reach: i64 = 0
    # Of a talon card: its place, and what draws reach once it is gone.
    is_needed: i64 = 0
    per_4_places: i64 = 0
    first_of_packet: i64 = 0
    second_of_packet: i64 = 0
    third_of_packet: i64 = 0
    uncovers_playable: i64 = 0
    per_needed_gained: i64 = 0
    per_needed_lost: i64 = 0
    per_playable: i64 = 0
    per_playable_needed: i64 = 0
    per_playable_safe: i64 = 0
    per_playable_later: i64 = 0
    per_playable_lost: i64 = 0
    per_low_in_reach: i64 = 0
    follower_in_reach: i64 = 0


@dataclass
class Policy:
    base_to_column: Weights
    base_home: Weights
    talon_to_column: Weights
    talon_home: Weights


class Judge:
    """Gives the merits at one node at a time. Whoever lists its edges fills in the masks."""

    def __init__(self, board: Board, policy: Policy) -> None:
        self._board = board
        self._policy = policy
        self.seen_talon: i64 = 0
        self.bases: i64 = 0
        self.safe: i64 = 0
        self.needed_home: i64 = 0
        self.needed_in_column: i64 = 0
        self._unseen: i64 = 0
        self._reach: i64 = 0

    def judge_edges(self, node: Node) -> None:
        self._unseen = node.locked & ~node.up | node.unseen_stock
        self._reach = self.seen_talon
        if self._board.draw == 3:
            self._reach &= self._board.reach(node)
        for place in range(node.edge_count):
            edge = node.edges[place]
            edge.merit = 0
            if edge.kind != DRAW:
                edge.merit = self._merit_of(node, edge)

    def _merit_of(self, node: Node, edge: Edge) -> i64:
        policy, card = self._policy, self._board.cards[edge.card]
        home, builds = edge.kind == TO_HOME, builds_on(edge.spots)
        if card.bit & self.bases:
            weights = policy.base_home if home else policy.base_to_column
            merit = self._of_base(weights, card, builds)
            merit += weights.per_lower_unseen * count(card.lower & self._unseen)
        else:
            weights = policy.talon_home if home else policy.talon_to_column
            merit = self._of_talon_card(weights, node, card, home, edge.fits, builds)
            merit += self._of_base_freed(weights, card, home, builds)
        if edge.fits != node.fits:
            merit += weights.after_shuttles
        if not home and not builds_on(edge.spots - card.spot_under) & card.bit:
            merit += self._of_last_spot(weights, card, edge.fits)
        if self._board.is_limited:
            merit += self._of_passes(weights, node, card)
        return merit + weights.always + self._of_any_card(weights, card, builds)

    def _of_last_spot(self, weights: Weights, card: BoardCard, fits: i64) -> i64:
        rivals = card.twin
        if card.bit & KINGS:
            rivals = card.bit ^ KINGS
        merit = weights.last_spot
        if rivals & self._unseen:
            merit += weights.rival_unseen
        if rivals & self._reach:
            merit += weights.rival_in_reach
        if rivals & self.bases:
            depth = self._board.highest(rivals & self.bases).depth
            merit += weights.per_card_under_rival * depth
        hosts = card.spot_under * 3
        if hosts & self._unseen:
            merit += weights.other_host_unseen
        elif hosts & self.seen_talon:
            merit += weights.other_host_in_talon
        if hosts & fits & ALL:
            merit += weights.host_fits
        return merit

    def _of_base_freed(self, weights: Weights, card: BoardCard, home: bool, builds: i64) -> i64:
        steps: i64 = 0
        out_of_reach: i64 = 0
        waiting = self.bases if home else self.bases & ~builds
        rung = card.following if home else card.takes
        while rung & self.seen_talon and not rung & waiting:
            steps += 1
            if not rung & self._reach:
                out_of_reach += 1
            rung = self._board.highest(rung).following if home else rung >> 4
        if not rung & waiting:
            return 0
        depth = self._board.highest(rung & waiting).depth
        merit = weights.per_step * steps + weights.per_step_out_of_reach * out_of_reach
        if depth:
            return merit + weights.frees_base + weights.per_card_under_freed * depth
        if KINGS & (self.bases | self._reach) & ~builds:
            return merit + weights.frees_column_for_king
        return merit

    def _of_passes(self, weights: Weights, node: Node, card: BoardCard) -> i64:
        stock = self._board.stock(node)
        merit = weights.per_turn_over_left * node.turn_overs_left
        merit += weights.per_4_in_stock * count(stock) >> 2
        if node.unseen_stock:
            merit += weights.stock_unseen
        if card.takes & stock & self._reach:
            merit += weights.taken_lies_ahead
        if card.twin & stock & self._reach:
            merit += weights.twin_lies_ahead
        if not node.turn_overs_left:
            merit += weights.in_last_pass
        return merit

    def _of_any_card(self, weights: Weights, card: BoardCard, builds: i64) -> i64:
        merit = weights.per_4_ranks * (card.index >> 2) >> 2
        if card.bit & self.safe:
            merit += weights.is_safe
        elif card.bit & KINGS:
            merit += weights.is_king

        if card.twin & self._unseen:
            merit += weights.twin_unseen
        elif card.twin & self.seen_talon:
            merit += weights.twin_in_talon
        elif card.twin & self.bases:
            merit += weights.twin_is_base

        if taken := card.takes & self._unseen:
            merit += weights.per_taken_unseen * count(taken)
        if taken := card.takes & self.seen_talon:
            merit += weights.per_taken_in_talon * count(taken)
        if waiting := card.takes & self.bases & ~builds:
            depth = self._board.highest(waiting).depth
            merit += weights.takes_base + weights.per_card_under_taken * depth

        if card.following & self.bases:
            depth = self._board.highest(card.following).depth
            merit += weights.next_is_base + weights.per_card_under_next * depth
        elif card.following & self._unseen:
            merit += weights.next_unseen
        return merit

    def _of_base(self, weights: Weights, card: BoardCard, builds: i64) -> i64:
        depth = card.depth
        if depth > 3:
            deeper = weights.depth_5 if depth == 5 else weights.depth_6
            return weights.depth_4 if depth == 4 else deeper
        if depth:
            deeper = weights.depth_2 if depth == 2 else weights.depth_3
            return weights.depth_1 if depth == 1 else deeper
        if KINGS & self.bases & ~builds:
            return weights.depth_0 + weights.king_is_base
        if KINGS & self._reach & ~builds:
            return weights.depth_0 + weights.king_in_reach
        return weights.depth_0

    def _of_talon_card(
        self, weights: Weights, node: Node, card: BoardCard, home: bool, fits: i64, builds: i64
    ) -> i64:
        board = self._board
        merit: i64 = 0
        if card.bit & (self.needed_home if home else self.needed_in_column):
            merit += weights.is_needed
        if board.all_in_reach:
            return merit

        merit += weights.per_4_places * count(node.talon & card.up_to) >> 2
        playable = fits | (card.following | builds if home else card.takes | builds & ~card.twin)
        if board.last_before(node.talon, card.place) & playable:
            merit += weights.uncovers_playable
        if board.draw == 1:
            return merit

        if card.bit & node.firsts:
            merit += weights.first_of_packet
        elif card.bit & node.seconds:
            merit += weights.second_of_packet
        else:
            merit += weights.third_of_packet
        after = board.reach_after(node, card) & self.seen_talon
        needed = self.needed_home | self.needed_in_column
        lost = self._reach & ~after & ~card.bit
        if after & (card.following if home else card.takes):
            merit += weights.follower_in_reach
        return (
            merit
            + weights.per_playable_later * count(self._reach & (fits | builds) & ~card.up_to)
            + weights.per_playable_lost * count(lost & (fits | builds))
            + weights.per_low_in_reach
            * (count(after & _UP_TO_FOURS) - count(self._reach & _UP_TO_FOURS))
            + weights.per_needed_gained * count(needed & after & ~self._reach)
            + weights.per_needed_lost * count(needed & lost)
            + weights.per_playable * count(after & playable)
            + weights.per_playable_needed * count(after & playable & needed)
            + weights.per_playable_safe * count(after & fits & self.safe)
        )
