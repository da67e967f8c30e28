"""A whole board, ready to send."""

from typing import NamedTuple

from bot.chat.board.caption import caption, table_in_words
from bot.chat.board.keyboard import keyboard
from bot.chat.board.scene import scene_of
from bot.chat.buttons import Keyboard
from bot.chat.words import Words
from bot.engine.stuck import is_stuck
from bot.play.view import View
from render import draw_table


class Board(NamedTuple):
    text: str
    keyboard: Keyboard


def compose(view: View, *, as_text: bool) -> Board:
    words, stuck = Words(view.language, spoken=as_text), is_stuck(view.table)
    describe = table_in_words if as_text else caption
    return Board(describe(view, words, stuck=stuck), keyboard(view, words, stuck=stuck))


def picture(view: View) -> bytes:
    words = Words(view.language)
    scene = scene_of(view.table, view.note, view.move_count, words, four_colour=view.four_colour)
    return draw_table(scene)
