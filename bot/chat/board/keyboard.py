"""The board's buttons. In play they are five rows under a picture, so none moves under a thumb."""

from collections.abc import Sequence

from bot.chat.board.chances import percent
from bot.chat.board.daily_lines import is_zone_wanted
from bot.chat.board.labels import button_label
from bot.chat.board.layout import PER_ROW, fits_per_row, in_rows, spread
from bot.chat.board.sharing import share_button
from bot.chat.board.view import MENU_PAGE, MOVES_PAGE, BoardView
from bot.chat.buttons import Button, InlineButton, Keyboard, ShownOn
from bot.chat.words import Words
from bot.engine import Draw, ToColumn, ToFoundation
from bot.engine.shortcuts import Action, CardAction, Finish, Pair, SeeAll, card_moves
from bot.play.events import Diagnosis, EventKind, action_code
from bot.play.lessons import Lesson
from bot.play.moving import pile_of
from bot.solver import Verdict

_ROWS = 5
_ROWS_IN_WORDS = 8
"""At most. Moves in words are long, and no picture needs the room."""


def keyboard(view: BoardView, words: Words) -> Keyboard:
    buttons = _Buttons(view, words)
    if view.page == MENU_PAGE:
        rows = buttons.menu()
    elif view.table.is_won:
        rows = buttons.won()
    else:
        rows = buttons.ending() if view.ending else buttons.moves()
    return [row for row in rows if row]


class _Buttons:
    def __init__(self, view: BoardView, words: Words) -> None:
        self._view, self._words = view, words
        self._rows = _ROWS_IN_WORDS if words.spoken else _ROWS

    # The pages

    def menu(self) -> Keyboard:
        button, say = self._button, self._words.say
        return [
            [
                button(say("New deal"), "new"),
                button(say("Restart"), "restart"),
                button(say("Redo"), "redo"),
            ],
            [
                # Translators: A button: show each move's chance of winning.
                button(say("Odds"), "odds"),
                button(say("Check"), "check"),
                button(say("Rewind"), "rewind"),
            ],
            [self._daily(), button(say("Games"), "games")],
            [
                button(say("Statistics"), "stats"),
                button(say("Settings"), "settings"),
                button(say("Help"), "help"),
            ],
            [self._page(say("Back"), MOVES_PAGE)],
        ]

    def won(self) -> Keyboard:
        view, button, say = self._view, self._button, self._words.say
        other = button(say("Challenge a friend"), "challenge")
        if view.last.lesson is Lesson.AUTO_MORE and view.settings["auto"] != "more":
            # Translators: A button that turns on the setting "auto more".
            other = button(say("Play more for me"), "set", "auto=more")
        daily = button(say("Calendar"), "calendar") if view.days.is_today_won else self._daily()
        # Translators: A button: show the game again as an animation.
        replay = button(say("Replay"), "replay")
        onward = self._new_day() or self._previous() or [daily]
        return [
            # Harmless, as they take the place of Finish and may get a second tap.
            [self._review(), replay, share_button(view, self._words)],
            [{**button(say("New deal"), "new"), "style": "success"}, other],
            [button(say("Undo"), "undo"), *onward, self._page(say("Menu"), MENU_PAGE)],
        ]

    def ending(self) -> Keyboard:
        view, button, say = self._view, self._button, self._words.say
        remaining: list[Action] = [*view.offers.useful, *view.offers.rest]
        draws = view.offers.draws
        if remaining and any(fits_per_row(self._action(draw)) == 1 for draw in draws):
            remaining, draws = [*draws, *remaining], ()  # a price leaves no room beside More…
        if view.page and remaining:
            return self._more(remaining)
        second_try = [button(say("Check"), "check")]
        if view.move_count and view.last.diagnosis is not Diagnosis.NEVER_WINNABLE:
            second_try[:0] = button(say("Rewind"), "rewind"), button(say("Restart"), "restart")
        elif view.move_count:
            second_try[:0] = [button(say("Restart"), "restart")]
        daily = [] if view.days.is_todays else [self._daily()]
        review = [self._review()] if view.move_count else []
        moves = [self._action(action) for action in draws]
        if remaining:
            moves.append(self._page(say("More…"), 1))
        return [
            [{**button(say("New deal"), "new"), "style": "primary"}, *daily],
            second_try,
            [*review, *self._return(), *self._previous(), *self._winnable()][:2] or self._filler(),
            moves or self._filler(),
            self._controls(),
        ]

    def moves(self) -> Keyboard:
        view, offered = self._view, self._view.offers
        first = offered.first or view.last.hint
        assert first, "with neither, the game has come to an ending"
        draws = [action for action in offered.draws if action not in (first, SeeAll())]
        ways_out = self._ways_out()
        rows = self._rows - 1 - bool(ways_out) - bool(draws)
        buttons, others = self._first_page(first, rows)
        if view.page and others:
            return self._more(others)
        # A row that no move needs goes to Next playable.
        if len(buttons) + bool(others) < rows and len(draws) > 1 and not self._words.spoken:
            buttons.append(self._action(draws.pop()))
        if others:
            buttons.append(self._page(self._words.say("More…"), 1))
        top = self._filled(spread(buttons, rows), rows)
        return [*top, ways_out, [self._action(action) for action in draws], self._controls()]

    def _first_page(self, first: Action, rows: int) -> tuple[list[InlineButton], list[Action]]:
        """The buttons of the moves that fit, and the moves left to More…."""
        offered = self._view.offers
        marked = self._marked_move()
        # A pair takes a whole row, and its first move has a button of its own.
        useful = sorted(offered.useful, key=lambda action: isinstance(action, Pair))
        # The odds widen the buttons, and must not push the best move out of sight.
        useful.sort(key=lambda action: -self._view.last.odds.get(action, 0))
        see_all = [action for action in offered.draws if action == SeeAll()]
        wanted = {action: self._action(action) for action in (*marked, first, *see_all, *useful)}
        rest: list[Action] = [action for action in offered.rest if action not in wanted]

        per_row = {action: fits_per_row(button) for action, button in wanted.items()}

        def packed(actions: Sequence[Action]) -> list[InlineButton]:
            in_order = sorted(actions, key=lambda a: (a != first, a == SeeAll(), per_row[a]))
            return [wanted[action] for action in in_order]

        def arranged(actions: Sequence[Action], *after: InlineButton) -> list[InlineButton]:
            """The most useful first, unless they fit only when sorted by width."""
            ranked = dict.fromkeys((first, *marked, *offered.useful, *see_all))
            buttons = [wanted[action] for action in ranked if action in actions]
            return buttons if len(in_rows([*buttons, *after])) <= rows else packed(actions)

        if not rest and len(in_rows(every := arranged([*wanted]))) <= rows:
            return every, []
        more = self._page(self._words.say("More…"), 1)
        shown: list[Action] = []
        left_over: list[Action] = []
        for action in wanted:
            fits = len(in_rows([*packed([*shown, action]), more])) <= rows
            (shown if fits else left_over).append(action)
        return arranged(shown, more), left_over + rest

    def _more(self, actions: Sequence[Action]) -> Keyboard:
        size, say = self._rows - 1, self._words.say
        rows = in_rows([self._action(action) for action in actions])
        page = min(self._view.page, -(-len(rows) // size))
        buttons = [button for row in rows[(page - 1) * size : page * size] for button in row]
        last_row = [self._page(say("Back"), MOVES_PAGE)]
        if page * size < len(rows):
            last_row.append(self._page(say("More…"), page + 1))
        return [*self._filled(spread(buttons, size), size), last_row]

    # Their parts

    def _controls(self) -> list[InlineButton]:
        button, say = self._button, self._words.say
        menu = self._page(say("Menu"), MENU_PAGE)
        return [button(say("Undo"), "undo"), button(say("Hint"), "hint"), menu]

    def _ways_out(self) -> list[InlineButton]:
        button, say, last = self._button, self._words.say, self._view.last
        buttons = [*self._return(), *self._previous()]
        is_lost = last.verdict is Verdict.UNWINNABLE
        if is_lost and self._view.move_count:
            buttons.append(button(say("Rewind"), "rewind"))
        if is_lost:
            buttons.append(button(say("New deal"), "new"))
        if is_lost or (last.previous_lost and not self._view.is_known_winnable):
            buttons += self._winnable()
        buttons += self._new_day()
        if is_zone_wanted(self._view):
            buttons.append(button(say("Time zone…"), "clocks"))
        return buttons[:PER_ROW]

    def _new_day(self) -> list[InlineButton]:
        return [self._daily()] if self._view.days.is_new_day else []

    def _daily(self) -> InlineButton:
        return self._button(self._words.say("Today's deal"), "daily")

    def _review(self) -> InlineButton:
        # Translators: A button: look back on the game's chances and mistakes.
        return self._button(self._words.say("Review"), "review")

    def _return(self) -> list[InlineButton]:
        if not self._view.last.rewound_from:
            return []
        # Translators: A button: go forward again to the table that a rewind left.
        return [self._button(self._words.say("Undo the rewind"), "return")]

    def _previous(self) -> list[InlineButton]:
        previous, say = self._view.last.previous_game, self._words.say
        return [self._button(say("Previous game"), "resume", str(previous))] if previous else []

    def _winnable(self) -> list[InlineButton]:
        is_wanted = self._view.settings["deals"] == "random"
        return [self._button(self._words.say("Winnable deal"), "winnable")] if is_wanted else []

    def _marked_move(self) -> list[Action]:
        """The hint, or the move that lost the game, where it needs a place among the moves."""
        last = self._view.last
        marked = last.moves[0] if last.kind is EventKind.REWOUND and last.moves else last.hint
        is_in_draw_row = marked != SeeAll() and marked in self._view.offers.draws
        return [marked] if marked and not is_in_draw_row else []

    def _action(self, action: Action) -> InlineButton:
        table = self._view.table
        label = button_label(action, table, self._words)
        if action in self._view.last.odds:
            label += f" {percent(self._view.last.odds[action])}"
        if isinstance(action, ToColumn | ToFoundation):
            button = self._button(label, "m", f"{pile_of(table, action.card)}{action}")
        else:
            button = self._button(label, "a", action_code(action))
        if action == self._view.last.hint:
            button["text"], button["style"] = f"💡 {label}", "primary"
        elif self._lost_the_game(action):
            button["text"] = f"⚠️ {label}"  # a red button would hide the red suits
        elif isinstance(action, Finish):
            button["style"] = "success"
        return button

    def _lost_the_game(self, action: Action) -> bool:
        last = self._view.last
        if last.kind is not EventKind.REWOUND or not last.moves:
            return False
        if isinstance(action, CardAction):
            return card_moves(action)[0] == last.moves[0]
        return isinstance(last.moves[0], Draw) and not isinstance(action, Finish)

    def _filled(self, rows: Keyboard, count: int) -> Keyboard:
        return rows + [self._filler() for _ in range(count - len(rows))]

    def _filler(self) -> list[InlineButton]:
        """It keeps the picture in place. A screen reader would only read it out."""
        return [] if self._words.spoken else [self._button("·", "x")]

    def _page(self, label: str, page: int) -> InlineButton:
        return self._button(label, "page", str(page))

    def _button(self, label: str, verb: str, argument: str = "") -> InlineButton:
        view = self._view
        return Button(ShownOn.BOARD, verb, view.game_id, view.version, argument).labelled(label)
