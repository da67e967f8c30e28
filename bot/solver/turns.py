"""A line as the chat plays it: one button at a time, with automatic moves after each.

`auto` means the safe moves home alone. The further ones of `auto more` may lose the game, so the
chat leaves them out of a turn that follows a hint.
"""

from collections.abc import Iterable, Sequence

from bot.engine import Card, Draw, Move, Table, ToColumn, ToFoundation
from bot.engine.finish import can_finish
from bot.engine.moves import DRAW, CardMove
from bot.engine.offers import draw_actions, offers
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable, Pair, expand
from bot.engine.stock import fetchable
from bot.engine.turn import Auto, Turn, play_turn
from bot.solver.layout import Step
from bot.solver.lines import draws_to, lowest_top_card, next_card_move
from bot.solver.masks import CARD


def hinted_action(
    table: Table, line: Sequence[Move], *, auto: bool, strip: bool = True
) -> Action | None:
    """The button whose turn plays the longest start of the line. Finish wins, so it comes first."""
    first = _single_action(table, line, auto, strip)
    if isinstance(first, ToColumn | ToFoundation | Fetch):
        after, moves, automatic = _turn(table, first, auto)
        second = None if automatic else _single_action(after, line[len(moves) :], auto, strip)
        if isinstance(second, ToColumn | ToFoundation | Fetch):
            pair = Pair(first, second)
            if pair in offers(SeenTable.of(table), strip=strip).useful:
                return pair
    return first


def _single_action(table: Table, line: Sequence[Move], auto: bool, strip: bool) -> Action | None:
    if can_finish(SeenTable.of(table)):
        return Finish()
    best, longest = None, 0
    for action in _actions_that_may_start(table, line, strip):
        turn = play_turn(table, action, Auto.ON if auto else Auto.OFF)
        moves = turn.moves if isinstance(turn, Turn) else ()
        if len(moves) > longest and moves == tuple(line[: len(moves)]):
            best, longest = action, len(moves)
    return best


def _actions_that_may_start(table: Table, line: Sequence[Move], strip: bool) -> list[Action]:
    """The plainest first, so that it wins a tie."""
    if not line or not isinstance(line[0], Draw):
        return list(line[:1])
    card_move = next((move for move in line if not isinstance(move, Draw)), None)
    return [*draw_actions(table, strip=strip), *([Fetch(card_move)] if card_move and strip else [])]


def _turn(table: Table, action: Action, auto: bool) -> Turn:
    turn = play_turn(table, action, Auto.ON if auto else Auto.OFF)
    if not isinstance(turn, Turn):
        raise ValueError(f"{action} is not allowed: {turn}")
    return turn


def follow_hints(
    table: Table, line: Sequence[Move], *, auto: bool, strip: bool = True
) -> list[Action] | None:
    """The buttons hinted along a line, or None unless they win with no position twice."""
    actions: list[Action] = []
    seen = set()
    while not table.is_won:
        position = (table.columns, table.waste, table.stock)
        action = hinted_action(table, line, auto=auto, strip=strip)
        if action is None or position in seen:
            return None
        seen.add(position)
        actions.append(action)
        table, moves, _ = _turn(table, action, auto)
        line = line[len(moves) :]
    return actions


def line_in_turns(
    table: Table, plan: Iterable[Step], *, auto: bool, strip: bool = True
) -> tuple[Move, ...]:
    """The plan as whole turns, ended by Finish as soon as that is on offer."""
    game = _Game(table, auto, strip)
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

    def __init__(self, table: Table, auto: bool, strip: bool) -> None:
        self.table = table
        self.line: list[Move] = []
        self._auto, self._strip = auto, strip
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
        if can_finish(SeenTable.of(self.table)):
            self._press(Finish())
        return self.table.is_won

    def _action_towards(self, move: CardMove) -> Action:
        draws = draws_to(self.table, move.card)
        if not draws:
            return move
        if self._strip and move.card in fetchable(self.table):
            return Fetch(move)
        if NextPlayable() not in draw_actions(self.table, strip=self._strip):
            return DRAW
        skipped = expand(self.table, NextPlayable())
        return NextPlayable() if isinstance(skipped, tuple) and len(skipped) <= draws else DRAW

    def _press(self, action: Action) -> None:
        self.table, moves, automatic = _turn(self.table, action, self._auto)
        self.line += moves
        for move in moves[len(moves) - automatic :]:
            assert isinstance(move, ToFoundation)
            self._note_safe(move.card)

    def _note_safe(self, card: Card) -> None:
        for other, lower in ((0, 0), (1, 1), (3, 1), (2, 2)):
            suit = card.suit ^ other
            self._home_up_to[suit] = max(self._home_up_to[suit], card.rank - lower)
