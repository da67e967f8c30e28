"""A line as the chat plays it: one button at a time, with automatic moves after each."""

from collections.abc import Iterable, Sequence

from bot.engine import Card, Draw, Move, Table, replay
from bot.engine.auto import play_automatic
from bot.engine.moves import DRAW, CardMove
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable, expand, fetchable
from bot.solver.layout import Step
from bot.solver.lines import draws_to, lowest_top_card, next_card_move
from bot.solver.masks import CARD


def play_turn(table: Table, action: Action, *, auto: bool) -> tuple[Table, tuple[Move, ...]] | None:
    """The table after a button and the moves made, or None if the button is refused."""
    moves = expand(table, action)
    if not isinstance(moves, tuple):
        return None
    table = replay(table, moves)
    if not auto:
        return table, moves
    table, automatic = play_automatic(table)
    return table, moves + automatic


def hinted_action(table: Table, line: Sequence[Move], *, auto: bool) -> Action | None:
    """The button whose turn plays the longest start of the line. Finish wins, so it comes first."""
    if isinstance(expand(table, Finish()), tuple):
        return Finish()
    best, longest = None, 0
    for action in _actions_that_may_start(line):
        if turn := play_turn(table, action, auto=auto):
            moves = turn[1]
            if len(moves) > longest and moves == tuple(line[: len(moves)]):
                best, longest = action, len(moves)
    return best


def _actions_that_may_start(line: Sequence[Move]) -> list[Action]:
    """The plainest first, so that it wins a tie."""
    if not line or not isinstance(line[0], Draw):
        return list(line[:1])
    card_move = next((move for move in line if not isinstance(move, Draw)), None)
    return [DRAW, NextPlayable(), *([Fetch(card_move)] if card_move else [])]


def follow_hints(table: Table, line: Sequence[Move], *, auto: bool) -> list[Action] | None:
    """The buttons hinted along a line, or None unless they win with no position twice."""
    actions: list[Action] = []
    seen = set()
    while not table.is_won:
        position = (table.columns, table.waste, table.stock)
        action = hinted_action(table, line, auto=auto)
        turn = None if action is None else play_turn(table, action, auto=auto)
        if action is None or turn is None or position in seen:
            return None
        seen.add(position)
        actions.append(action)
        table, moves = turn
        line = line[len(moves) :]
    return actions


def line_in_turns(table: Table, plan: Iterable[Step], *, auto: bool) -> tuple[Move, ...]:
    """The plan as whole turns, ended by Finish as soon as that is on offer."""
    game = _Game(table, auto)
    for index, home in plan:
        game.take_step(CARD[index], home)
    while not game.table.is_won:
        game.take_step(lowest_top_card(game.table), home=True)
    return tuple(game.line)


class _Game:
    """Keeps to a plan although automatic moves take cards away from it.

    An automatic move is safe, which means that a whole set of low cards can go home wherever the
    plan would move them (see `masks.Foundations`). From then on they do.
    """

    def __init__(self, table: Table, auto: bool) -> None:
        self.table = table
        self.line: list[Move] = []
        self._auto = auto
        self._home_up_to = [0, 0, 0, 0]

    def take_step(self, card: Card, home: bool) -> None:
        while not self._finish():
            home = home or card.rank <= self._home_up_to[card.suit]
            if home and self.table.is_home(card):
                return
            move = next_card_move(self.table, card, home)
            action = self._action_towards(move)
            self._press(action)
            if not home and action in (move, Fetch(move)):
                return

    def _finish(self) -> bool:
        if isinstance(expand(self.table, Finish()), tuple):
            self._press(Finish())
        return self.table.is_won

    def _action_towards(self, move: CardMove) -> Action:
        draws = draws_to(self.table, move.card)
        if not draws:
            return move
        if move.card in fetchable(self.table):
            return Fetch(move)
        skipped = expand(self.table, NextPlayable())
        return NextPlayable() if isinstance(skipped, tuple) and len(skipped) <= draws else DRAW

    def _press(self, action: Action) -> None:
        turn = play_turn(self.table, action, auto=False)
        if turn is None:
            raise ValueError(f"{action} is not allowed")
        self.table, moves = turn
        self.line += moves
        if self._auto:
            self.table, automatic = play_automatic(self.table)
            self.line += automatic
            for move in automatic:
                self._note_safe(move.card)

    def _note_safe(self, card: Card) -> None:
        for other, lower in ((0, 0), (1, 1), (3, 1), (2, 2)):
            suit = card.suit ^ other
            self._home_up_to[suit] = max(self._home_up_to[suit], card.rank - lower)
