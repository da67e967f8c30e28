"""The board's buttons: always five rows, so that none moves under a thumb."""

from collections.abc import Sequence

from bot.chat.board.describe import action_label
from bot.chat.board.view import MENU_PAGE, MOVES_PAGE, BoardView
from bot.chat.buttons import Button, InlineButton, Keyboard, ShownOn
from bot.chat.words import Words
from bot.engine import Draw, ToColumn, ToFoundation
from bot.engine.moves import DRAW
from bot.engine.offers import offers
from bot.engine.rules import turn_over_penalty
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable
from bot.play.events import EventKind, action_code
from bot.play.moving import pile_of
from bot.solver import Verdict

_PER_ROW = 3
_MOVE_ROWS = 3
_MORE_ROWS = 4


def keyboard(view: BoardView, words: Words, *, stuck: bool) -> Keyboard:
    keys = _Keys(view, words)
    if view.page == MENU_PAGE:
        return keys.menu()
    return keys.won() if view.table.is_won else keys.moves(stuck=stuck)


class _Keys:
    def __init__(self, view: BoardView, words: Words) -> None:
        self._view, self._words = view, words

    def menu(self) -> Keyboard:
        key, say = self._key, self._words.say
        return [
            [key(say("New deal"), "new"), key(say("Restart"), "restart")],
            [key(say("Redo"), "redo"), key(say("Check"), "check")],
            [key(say("Rewind"), "rewind"), key(say("Games"), "games")],
            [key(say("Statistics"), "stats"), key(say("Settings"), "settings")],
            [key(say("Help"), "help"), self._page(say("Back"), MOVES_PAGE)],
        ]

    def won(self) -> Keyboard:
        key, say = self._key, self._words.say
        # Row 1 is harmless, as it takes the place of Finish and may get a second tap.
        return [
            [key(say("Statistics"), "stats")],
            [{**key(say("New deal"), "new"), "style": "success"}],
            [key(say("Today's deal"), "daily")],
            [key(say("Challenge a friend"), "challenge")],
            [key(say("Undo"), "undo"), *self._previous(), self._page(say("Menu"), MENU_PAGE)],
        ]

    def moves(self, *, stuck: bool) -> Keyboard:
        view, say = self._view, self._words.say
        offered = offers(view.table)
        above: Keyboard = []
        if offered.can_finish:
            above = [[{**self._action(Finish()), "style": "success"}]]
        ways_out = self._ways_out(stuck=stuck)
        below = [ways_out[i : i + _PER_ROW] for i in range(0, len(ways_out), _PER_ROW)]
        rows = _MOVE_ROWS - len(above) - len(below)
        first, others = _split(offered.useful, offered.rest, view.last.hint, rows * _PER_ROW)
        if view.page and others:
            return self._more(others)
        keys = [self._action(action) for action in first]
        if others:
            # Always last, so that it never slides into the place of the best move.
            keys += [self._inert()] * (rows - 1 - len(keys)) + [self._page(say("More…"), 1)]
        controls = [
            self._key(say("Undo"), "undo"),
            self._key(say("Hint"), "hint"),
            self._page(say("Menu"), MENU_PAGE),
        ]
        return [*above, *self._spread(keys, rows), *below, self._stock_row(), controls]

    def _more(self, actions: list[Action]) -> Keyboard:
        size = _MORE_ROWS * _PER_ROW
        page = min(self._view.page, -(-len(actions) // size))
        keys = [self._action(action) for action in actions[(page - 1) * size : page * size]]
        last_row = [self._page(self._words.say("Back"), MOVES_PAGE)]
        if page * size < len(actions):
            last_row.append(self._page(self._words.say("More…"), page + 1))
        return [*self._spread(keys, _MORE_ROWS), last_row]

    def _ways_out(self, *, stuck: bool) -> list[InlineButton]:
        key, say, last = self._key, self._words.say, self._view.last
        keys = []
        dead_end = stuck or (last.kind is EventKind.HINTED and not last.hint)
        if dead_end:
            keys += [key(say("Check"), "check"), key(say("Restart"), "restart")]
        lost = dead_end or last.verdict is Verdict.UNWINNABLE
        if lost:
            keys += [key(say("Rewind"), "rewind"), key(say("New deal"), "new")]
        keys += self._previous()
        if (lost or last.previous_lost) and self._view.settings["deals"] == "random":
            keys.append(key(say("Winnable deal"), "winnable"))
        return keys

    def _previous(self) -> list[InlineButton]:
        previous, say = self._view.last.previous_game, self._words.say
        return [self._key(say("Previous game"), "resume", str(previous))] if previous else []

    def _stock_row(self) -> list[InlineButton]:
        table = self._view.table
        if not table.can_draw:
            return [self._inert()]
        return [self._action(DRAW), self._action(NextPlayable())]

    def _action(self, action: Action) -> InlineButton:
        table = self._view.table
        label = action_label(action, table, self._words)
        if isinstance(action, Draw) and not table.stock:
            penalty = turn_over_penalty(table.rules, table.turn_overs)
            label = f"🔄 {label} (−{penalty})" if penalty else f"🔄 {label}"
        if isinstance(action, ToColumn | ToFoundation):
            key = self._key(label, "m", f"{pile_of(table, action.card)}{action}")
        else:
            key = self._key(label, "a", action_code(action))
        if action == self._view.last.hint:
            key["text"], key["style"] = f"💡 {label}", "primary"
        return key

    def _spread(self, keys: list[InlineButton], rows: int) -> Keyboard:
        """As evenly as they go, in reading order: wide buttons are easier to hit."""
        spread = []
        for rows_left in range(rows, 0, -1):
            take = -(-len(keys) // rows_left)
            spread.append(keys[:take] or [self._inert()])
            keys = keys[take:]
        return spread

    def _page(self, label: str, page: int) -> InlineButton:
        return self._key(label, "page", str(page))

    def _inert(self) -> InlineButton:
        return self._key("·", "x")

    def _key(self, label: str, verb: str, argument: str = "") -> InlineButton:
        view = self._view
        return Button(ShownOn.BOARD, verb, view.game_id, view.version, argument).labelled(label)


def _split(
    useful: Sequence[Action], rest: Sequence[Action], hint: Action | None, slots: int
) -> tuple[list[Action], list[Action]]:
    """The moves of the first page, the hinted one among them, and those left to More…."""
    hinted: list[Action] = [hint] if isinstance(hint, ToColumn | ToFoundation | Fetch) else []
    first = list(dict.fromkeys([*useful, *hinted]))
    others = [action for action in rest if action not in hinted]
    if others or len(first) > slots:
        if hinted and hinted[0] in first[slots - 1 :]:
            first.remove(hinted[0])
            first.insert(slots - 2, hinted[0])
        first, others = first[: slots - 1], first[slots - 1 :] + others
    return first, others
