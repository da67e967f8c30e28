"""Words on the table, which keep off the cards: an ending, and a deal's title."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.layout import MARGIN, SIZE, STOCK, TABLEAU, Fan
from render.lettering import lettering, spell, write
from render.palette import DEEP_FELT, LABEL, NAVY, PAPER
from render.scene import Ending
from render.typeface import fitted

ENDING_ROOM = 164
"""What the columns give up for an ending's plaque, if they can."""
_PLAQUE_HEIGHT, _BAND_HEIGHT = 148, 60
_LEAST_BAND_SIZE = 32
"""A band leaves its detail out, sooner than go below this."""
_WIDTH = SIZE - 2 * MARGIN
_TITLE_SIZE, _TITLE_ROOM = 42, 64


def draw_ending(canvas: Canvas, ending: Ending, fans: Sequence[Fan], floor: int) -> None:
    """A plaque beneath the columns, or if they are too long a band in place of their numbers."""
    middle, room = SIZE // 2, _WIDTH - 60
    if max(fan.end.bottom for fan in fans) > floor - ENDING_ROOM:
        y = (STOCK.bottom + TABLEAU) // 2 + 1
        canvas.centre(_plaque(_BAND_HEIGHT), middle, y)
        words = " · ".join(filter(None, (ending.headline, ending.detail)))
        if fitted(words, 42, room)[1] < _LEAST_BAND_SIZE:
            words = ending.headline
        write(canvas, words, 42, PAPER, NAVY, y)
        return
    y = floor - _PLAQUE_HEIGHT // 2
    canvas.centre(_plaque(_PLAQUE_HEIGHT), middle, y)
    write(canvas, ending.headline, 60, PAPER, NAVY, y - 28 * bool(ending.detail))
    spell(canvas, *fitted(ending.detail, 42, room), PAPER, NAVY, (middle, y + 36))


@lru_cache(maxsize=2)
def _plaque(height: int) -> Sprite:
    brush = Brush(_WIDTH, height)
    brush.panel((0, 0, _WIDTH, height), 20, LABEL)
    brush.panel((2, 2, _WIDTH - 2, height - 2), 18, NAVY)
    return Sprite(brush.image, DEEP_FELT, least_alpha=96)


def draw_title(canvas: Canvas, title: str, fans: Sequence[Fan], floor: int) -> None:
    """In the widest stretch of bare felt above the floor, or not at all if it would be cut."""
    runs = groupby((fan.end for fan in fans), lambda end: end.bottom < floor - _TITLE_ROOM)
    ends = max((list(run) for is_bare, run in runs if is_bare), key=len, default=[])
    if not ends:
        return
    stretch = ends[0].through(ends[-1])
    text, size = fitted(title, _TITLE_SIZE, stretch.right - stretch.left - 20)
    if not text.endswith("…") or len(ends) == len(fans):
        words = lettering(text, size, LABEL, DEEP_FELT)
        canvas.centre(words, stretch.middle, floor - words.height // 2)
