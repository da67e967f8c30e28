"""A whole board, ready to send."""

from typing import NamedTuple

from bot.chat.board.caption import caption
from bot.chat.board.in_words import table_in_words
from bot.chat.board.keyboard import keyboard
from bot.chat.board.scene import board_scene
from bot.chat.board.view import BoardView
from bot.chat.buttons import Keyboard
from bot.chat.words import Words
from render import draw_table


class Board(NamedTuple):
    text: str
    keyboard: Keyboard


def compose(view: BoardView, *, as_text: bool) -> Board:
    words = Words(view.language, spoken=as_text, dark=view.is_dark)
    describe = table_in_words if as_text else caption
    return Board(describe(view, words), keyboard(view, words))


def picture(view: BoardView) -> bytes:
    return draw_table(board_scene(view))
