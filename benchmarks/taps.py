"""Taps per win: winning lines played with the buttons that the board really offers.

    python -m benchmarks.taps [WINS.tsv]

The file has the columns `deal`, `draw` and `moves`. Without one, the solver finds the lines.
Automatic moves are on, and opening More… counts as a tap.
"""

import csv
import statistics
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from bot.chat.board.keyboard import keyboard
from bot.chat.board.view import BoardView
from bot.chat.preferences import SETTINGS
from bot.chat.words import Words
from bot.engine import Draw, Move, Rules, Table, ToColumn, ToFoundation, deal, parse_move, replay
from bot.engine.cards import Card
from bot.engine.finish import can_finish
from bot.engine.moves import CardMove, columns_for
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable
from bot.engine.stock import fetchable
from bot.engine.turn import Auto, Turn, play_turn
from bot.play.events import EventKind, LastEvent, action_code
from bot.play.moving import pile_of

SOLVED_DEALS = range(5001, 5061)


class Win(NamedTuple):
    table: Table
    line: Sequence[Move]


def press(table: Table, action: Action) -> Table:
    """The table after one button and its automatic moves."""
    turn = play_turn(table, action, Auto.ON)
    if not isinstance(turn, Turn):
        raise ValueError(f"{action} is refused: {turn}")
    return turn.table


def actions_for_line(table: Table, line: Iterable[Move]) -> list[Action]:
    """The buttons that win as the line does, with automatic moves on and free passes."""
    actions: list[Action] = []
    plain = table
    for move in line:
        if not isinstance(move, Draw):
            while action := _towards(table, plain, move):
                if can_finish(SeenTable.of(table)):
                    return [*actions, Finish()]
                actions.append(action)
                table = press(table, action)
                if _card_of(action) == move.card:
                    break
        plain = replay(plain, [move])
    if not table.is_won:
        raise ValueError("the line does not win")
    return actions


def count_taps(table: Table, actions: Iterable[Action]) -> int:
    """Raises ValueError for an action that no button offers."""
    taps = 0
    for action in actions:
        taps += _page_of(table, action) + 1
        table = press(table, action)
    return taps


def _page_of(table: Table, action: Action) -> int:
    """How often More… must be tapped to reach the action's button."""
    settings = {name: setting.values[0] for name, setting in SETTINGS.items()}
    view = BoardView(1, 1, "1", table, 1, LastEvent(EventKind.RESUMED), 0, None, settings)
    code = action_code(action)
    if isinstance(action, CardMove):
        code = f"{pile_of(table, action.card)}{code}"
    for page in range(10):
        rows = keyboard(replace(view, page=page), Words("en"))
        arguments = [button["callback_data"].rpartition(":")[2] for row in rows for button in row]
        if code in arguments:
            return page
    raise ValueError(f"no button offers {action}")


def _towards(table: Table, plain: Table, move: CardMove) -> Action | None:
    """The next button for one move of the line, or None if automatic moves have seen to it.

    `plain` is where the line stands without automatic moves. `table` may have more cards home,
    and its kings in other columns.
    """
    wanted = _same_move(table, plain, move)
    if wanted is None or not _in_stock(table, wanted.card):
        return wanted
    return Fetch(wanted) if wanted.card in fetchable(table) else NextPlayable()


def _same_move(table: Table, plain: Table, move: CardMove) -> CardMove | None:
    card = move.card
    if isinstance(move, ToFoundation):
        return None if table.is_home(card) else move
    onto = plain.column(move.column).up[-1:]
    base_is_home = any(map(table.is_home, onto))
    if table.is_home(card):
        is_top = table.foundations[card.suit] == card.rank
        if base_is_home or not (is_top and plain.is_home(card)):
            return None
    source = table.column_of(card)
    if base_is_home:
        # The base went home because all that could be built on it can follow.
        return ToFoundation(table.column(source).up[-1] if source else card)
    return next(m for m in columns_for(table, card) if table.column(m.column).up[-1:] == onto)


def _in_stock(table: Table, card: Card) -> bool:
    return card in table.stock or card in table.waste[:-1]


def _card_of(action: Action) -> Card | None:
    move = action.move if isinstance(action, Fetch) else action
    return move.card if isinstance(move, ToColumn | ToFoundation) else None


def _wins_from_file(path: Path) -> Iterator[Win]:
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            table = deal(int(row["deal"]), Rules(draw=int(row["draw"])))
            yield Win(table, [parse_move(code) for code in row["moves"].split()])


def wins_from_solver() -> Iterator[Win]:
    from bot.solver.hints import find_hint_line

    for draw in (1, 3):
        for number in SOLVED_DEALS:
            table = deal(number, Rules(draw=draw))
            if line := find_hint_line(table, auto=False, seconds=2).moves:
                yield Win(table, line)


def main(arguments: Sequence[str]) -> None:
    wins = list(_wins_from_file(Path(arguments[0])) if arguments else wins_from_solver())
    print("draw  wins  median moves  median taps  fewest  most")
    for draw in sorted({win.table.rules.draw for win in wins}):
        chosen = [win for win in wins if win.table.rules.draw == draw]
        taps = [count_taps(table, actions_for_line(table, line)) for table, line in chosen]
        moves = statistics.median(len(win.line) for win in chosen)
        median = statistics.median(taps)
        print(f"{draw:4}{len(taps):6}{moves:14g}{median:13g}{min(taps):8}{max(taps):6}")


if __name__ == "__main__":
    main(sys.argv[1:])
