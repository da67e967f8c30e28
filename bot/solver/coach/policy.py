"""How promising a move looks: a weighted sum of what the player can see of it.

Nothing here reads where an unseen card lies, so play-outs are fair within their sample too.
"""

from dataclasses import dataclass

from bot.solver.coach.bits import count
from bot.solver.coach.board import Board, BoardCard, Node
from bot.solver.masks import KINGS
from bot.solver.native import i64


@dataclass
class Weights:
    """For one kind of move. A draw has the merit 0."""

    always: i64 = 0
    after_shuttles: i64 = 0
    per_4_ranks: i64 = 0
    is_safe: i64 = 0
    is_king: i64 = 0
    per_turn_over_left: i64 = 0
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
        self.unseen: i64 = 0
        self.seen_talon: i64 = 0
        self.bases: i64 = 0
        self.safe: i64 = 0
        self.reach: i64 = 0
        self.needed_home: i64 = 0
        self.needed_in_column: i64 = 0

    def merit(
        self, node: Node, card: BoardCard, home: bool, fits: i64, builds: i64, shuttled: bool
    ) -> i64:
        policy = self._policy
        if card.bit & self.bases:
            weights = policy.base_home if home else policy.base_to_column
            merit = self._of_base(weights, card, builds)
        else:
            weights = policy.talon_home if home else policy.talon_to_column
            merit = self._of_talon_card(weights, node, card, home, fits, builds)
        if shuttled:
            merit += weights.after_shuttles
        merit += weights.always + weights.per_turn_over_left * node.turn_overs_left
        return merit + self._of_any_card(weights, card, builds)

    def _of_any_card(self, weights: Weights, card: BoardCard, builds: i64) -> i64:
        merit = weights.per_4_ranks * (card.index >> 2) >> 2
        if card.bit & self.safe:
            merit += weights.is_safe
        elif card.bit & KINGS:
            merit += weights.is_king

        if card.twin & self.unseen:
            merit += weights.twin_unseen
        elif card.twin & self.seen_talon:
            merit += weights.twin_in_talon
        elif card.twin & self.bases:
            merit += weights.twin_is_base

        if taken := card.takes & self.unseen:
            merit += weights.per_taken_unseen * count(taken)
        if taken := card.takes & self.seen_talon:
            merit += weights.per_taken_in_talon * count(taken)
        if waiting := card.takes & self.bases & ~builds:
            depth = self._board.highest(waiting).depth
            merit += weights.takes_base + weights.per_card_under_taken * depth

        if card.following & self.bases:
            depth = self._board.highest(card.following).depth
            merit += weights.next_is_base + weights.per_card_under_next * depth
        elif card.following & self.unseen:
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
        if KINGS & self.reach & ~builds:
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
        return (
            merit
            + weights.per_needed_gained * count(needed & after & ~self.reach)
            + weights.per_needed_lost * count(needed & self.reach & ~after & ~card.bit)
            + weights.per_playable * count(after & playable)
            + weights.per_playable_needed * count(after & playable & needed)
            + weights.per_playable_safe * count(after & fits & self.safe)
        )
