"""A whole board, ready to send."""

from typing import NamedTuple

from bot.chat.board.caption import caption, table_in_words
from bot.chat.board.keyboard import keyboard
from bot.chat.board.scene import scene_of
from bot.chat.board.view import BoardView
from bot.chat.buttons import Keyboard
from bot.chat.words import Words
from bot.engine.stuck import is_stuck
from render import draw_table


class Board(NamedTuple):
    text: str
    keyboard: Keyboard


def compose(view: BoardView, *, as_text: bool) -> Board:
    words, stuck = Words(view.language, spoken=as_text), is_stuck(view.table)
    describe = table_in_words if as_text else caption
    return Board(describe(view, words, stuck=stuck), keyboard(view, words, stuck=stuck))


def picture(view: BoardView) -> bytes:
    words = Words(view.language)
    four_colour = view.settings["deck"] == "fourcolour"
    scene = scene_of(view.table, view.last, view.move_count, words, four_colour=four_colour)
    return draw_table(scene)
