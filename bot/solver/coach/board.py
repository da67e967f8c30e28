"""Positions and moves for play-outs: those of `graph`, in objects that are used over and over.

Where it matters how far the stock has been drawn, because passes are limited or the stock is
unseen, play goes *card by card*: only the top of the waste can be played, and a draw is an edge.
"""

from typing import Final

from bot.engine import Rules, Table
from bot.solver.coach.bits import pairs
from bot.solver.masks import (
    ADVANCE,
    ALL,
    EMPTY_COLUMN,
    HIGHER,
    INDEX,
    KINGS,
    LOWER,
    OWN_SPOT,
    SPOT_UNDER,
    fitting,
    mask_of,
)
from bot.solver.native import i64

TO_COLUMN: Final = 0
TO_HOME: Final = 1
DRAW: Final = 2


class BoardCard:
    """What a play-out needs to know about one card. Other cards are given as masks."""

    def __init__(self, index: int) -> None:
        self.index: i64 = index
        self.bit: i64 = 1 << index
        self.twin: i64 = 1 << (index ^ 1)
        self.takes: i64 = OWN_SPOT[index] * 3 >> 4
        self.advance: i64 = ADVANCE[index]
        self.following: i64 = (ADVANCE[index] ^ 1 << index) & ALL
        self.higher: i64 = HIGHER[index]
        self.lower: i64 = LOWER[index]
        self.own_spot: i64 = OWN_SPOT[index]
        self.spot_under: i64 = SPOT_UNDER[index]
        # While it is locked, as in `Layout`:
        self.under: i64 = 0
        self.unlocks: i64 = 0
        self.frees: i64 = 0
        self.depth: i64 = 0
        # While it is in the talon: its place in the row, and the cards up to and with it.
        self.place: i64 = 0
        self.up_to: i64 = 0


class Edge:
    """A move, and `up`, `fits` and `spots` just before it. A draw has no card."""

    def __init__(self) -> None:
        self.kind: i64 = DRAW
        self.card: i64 = 0
        self.up: i64 = 0
        self.fits: i64 = 0
        self.spots: i64 = 0
        self.merit: i64 = 0


class Node:
    def __init__(self) -> None:
        self.locked: i64 = 0
        self.up: i64 = 0
        self.talon: i64 = 0
        self.fits: i64 = 0
        self.spots: i64 = 0
        self.unseen_stock: i64 = 0
        self.turn_overs_left: i64 = 0
        self.drawn: i64 = 0
        """The places of the row up to and with the top of the waste."""
        # The talon by each card's place in its packet of three, in a pass from the start.
        self.firsts: i64 = 0
        self.seconds: i64 = 0
        self.thirds: i64 = 0
        self.edges: list[Edge] = []
        self.edge_count: i64 = 0

    def add_edge(self, kind: i64, card: i64, up: i64, fits: i64, spots: i64) -> None:
        if self.edge_count == len(self.edges):
            self.edges.append(Edge())
        edge = self.edges[self.edge_count]
        self.edge_count += 1
        edge.kind = kind
        edge.card = card
        edge.up = up
        edge.fits = fits
        edge.spots = spots

    def in_step_with(self, bit: i64) -> i64:
        """The talon cards a whole number of packets from this one, or from the talon's start."""
        if bit & self.firsts:
            return self.firsts
        return self.seconds if bit & self.seconds else self.thirds


class Start:
    """A table to play from. Each unseen card in it only marks a place for a sample to fill."""

    def __init__(self, table: Table) -> None:
        runs = [column for column in table.columns if column.up]
        self.piles = [[INDEX[card] for card in (*down, up[0])] for down, up in runs]
        self.is_uncovered = [len(up) == 1 for _, up in runs]
        self.built: i64 = mask_of([card for _, up in runs for card in up[1:]])
        tops = [OWN_SPOT[INDEX[up[-1]]] for _, up in runs if len(up) > 1]
        self.other_spots: i64 = sum(tops) + EMPTY_COLUMN * (len(table.columns) - len(runs))
        self.fits: i64 = fitting(table.foundations)
        self.row = [INDEX[card] for card in table.waste + table.stock]
        self.drawn: i64 = len(table.waste)
        self.stock_is_seen = table.stock_is_seen
        passes = table.rules.passes
        self.turn_overs_left: i64 = 1 if passes is None else passes - 1 - table.turn_overs


class Board:
    """Where the cards lie in the present sample, and the moves that follow from that."""

    def __init__(self, rules: Rules) -> None:
        self.draw: i64 = rules.draw
        self.is_limited = rules.passes is not None
        self.all_in_reach = rules.draw == 1 and rules.passes is None
        self.cards = [BoardCard(index) for index in range(52)]
        self.dealt = self.cards.copy()
        """By the index of a card in a start: the card that lies there in this sample."""
        self._row = self.cards.copy()
        self._row_length: i64 = 0

    def highest(self, cards: int) -> BoardCard:
        index: i64 = cards.bit_length() - 1
        return self.cards[index]

    def lay_out(self, start: Start, node: Node) -> None:
        node.locked = 0
        node.up = start.built
        node.fits = start.fits
        node.spots = start.other_spots
        for number, pile in enumerate(start.piles):
            self._lay_pile(pile, start.is_uncovered[number], node)
        self._lay_row(start, node)
        self._shuttle_home(node)

    def _lay_pile(self, pile: list[int], is_uncovered: bool, node: Node) -> None:
        under: i64 = 0
        frees: i64 = EMPTY_COLUMN
        depth: i64 = 0
        for index in pile:
            card = self.dealt[index]
            card.under = under
            card.frees = frees
            card.depth = depth
            card.unlocks = card.bit | under & KINGS if depth == 1 else card.bit
            node.locked |= card.bit
            under = card.bit
            frees = card.own_spot
            depth += 1
        node.up |= under
        if depth == 1:
            node.locked ^= under & KINGS
        if is_uncovered:
            node.spots += frees

    def _lay_row(self, start: Start, node: Node) -> None:
        talon: i64 = 0
        place: i64 = 0
        node.firsts = node.seconds = node.thirds = node.unseen_stock = 0
        for index in start.row:
            card = self.dealt[index]
            talon |= card.bit
            card.place = place
            card.up_to = talon
            self._row[place] = card
            if place % 3 == 0:
                node.firsts |= card.bit
            elif place % 3 == 1:
                node.seconds |= card.bit
            else:
                node.thirds |= card.bit
            if place >= start.drawn and not start.stock_is_seen:
                node.unseen_stock |= card.bit
            place += 1
        self._row_length = place
        node.talon = talon
        node.drawn = start.drawn
        node.turn_overs_left = start.turn_overs_left

    def see_stock(self, node: Node) -> None:
        """Draw to the end of the stock."""
        node.unseen_stock = 0
        node.drawn = self._places_to_last(node.talon, self._row_length)

    def last_before(self, cards: i64, place: i64) -> i64:
        """The last of these cards that lies before a place of the row, if any does."""
        place = self._places_to_last(cards, place)
        if not place:
            return 0
        return self._row[place - 1].bit

    def _places_to_last(self, cards: i64, place: i64) -> i64:
        while place and not self._row[place - 1].bit & cards:
            place -= 1
        return place

    def stock(self, node: Node) -> i64:
        return node.talon & ~self._row[node.drawn - 1].up_to if node.drawn else node.talon

    def stock_key(self, node: Node) -> i64:
        """Equal for nodes whose talons play alike, if they hold the same cards."""
        if self.is_limited:
            return node.turn_overs_left << 52 | self.stock(node)
        if self.all_in_reach:
            return 0
        if node.unseen_stock:
            return node.thirds | self.last_before(node.talon, self._row_length)
        return self.reach(node)

    def reach(self, node: Node) -> i64:
        """The talon cards that draws of three bring to the top, in this pass or the next."""
        top = self.last_before(node.talon, node.drawn)
        reach = top | self.stock(node) & node.in_step_with(top)
        reach |= self.last_before(node.talon, self._row_length)
        return reach | node.thirds if node.turn_overs_left else reach

    def reach_after(self, node: Node, card: BoardCard) -> i64:
        """The same once a talon card has been played."""
        talon = node.talon ^ card.bit
        later = talon & ~card.up_to
        reach = self.last_before(talon, card.place) | later & node.in_step_with(card.bit)
        reach |= self.last_before(talon, self._row_length)
        if node.turn_overs_left:
            reach |= (talon ^ later) & node.thirds | later & node.firsts
        return reach

    def follow(self, node: Node, edge: Edge, child: Node) -> bool:
        """Make `child` the node after an edge. True if that shows an unseen card."""
        child.locked = node.locked
        child.up = edge.up
        child.talon = node.talon
        child.fits = edge.fits
        child.spots = edge.spots
        child.unseen_stock = node.unseen_stock
        child.turn_overs_left = node.turn_overs_left
        child.drawn = node.drawn
        child.firsts = node.firsts
        child.seconds = node.seconds
        child.thirds = node.thirds
        if edge.kind == DRAW:
            self._draw(child)
            return node.unseen_stock != 0

        card = self.cards[edge.card]
        is_base = not card.bit & node.talon
        if is_base:
            child.locked ^= card.unlocks
            child.up ^= card.bit | card.under
            child.spots += card.frees - card.own_spot
        else:
            self._take_from_talon(card, child)
        if edge.kind == TO_HOME:
            child.fits ^= card.advance
        else:
            child.up |= card.bit
            child.spots += card.own_spot - card.spot_under
        self._shuttle_home(child)
        return is_base and card.under != 0

    def _take_from_talon(self, card: BoardCard, node: Node) -> None:
        node.talon ^= card.bit
        if self.all_in_reach:
            return
        node.drawn = self._places_to_last(node.talon, card.place)
        earlier = node.talon & card.up_to
        later = node.talon ^ earlier
        firsts = node.firsts
        node.firsts = earlier & firsts | later & node.seconds
        node.seconds = earlier & node.seconds | later & node.thirds
        node.thirds = earlier & node.thirds | later & firsts

    def _draw(self, node: Node) -> None:
        stock = self.stock(node)
        if not stock:
            node.drawn = 0
            node.turn_overs_left -= 1
            return
        wanted = self.draw
        while wanted and stock:
            bit = self._row[node.drawn].bit
            node.drawn += 1
            if bit & stock:
                stock ^= bit
                wanted -= 1
        node.unseen_stock &= stock

    def _shuttle_home(self, node: Node) -> None:
        while ready := node.up & node.fits & ~node.locked:
            ready &= pairs(node.spots)
            if not ready:
                return
            card = self.highest(ready & -ready)
            node.up ^= card.bit
            node.fits ^= card.advance
            node.spots -= card.own_spot - card.spot_under
