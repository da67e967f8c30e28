"""Words as sprites."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.layout import SIZE
from render.palette import FELT, PAPER, Colour
from render.typeface import fitted, font

_LINE_WIDTH = SIZE - 80
_KEY_SPACE, _KEYS_APART = 14, 44


@lru_cache(maxsize=512)
def lettering(text: str, size: int, colour: Colour, ground: Colour) -> Sprite:
    """One line. Its capitals lie in the middle, with room for accents above and tails below."""
    brush = Brush(max(1, round(font(size).getlength(text))), round(size * 1.3))
    brush.text(text, colour, (0, size), size)
    return Sprite(brush.image, ground)


def spell(
    canvas: Canvas, text: str, size: int, colour: Colour, ground: Colour, centre: tuple[int, int]
) -> None:
    """Set a line from cached letters, which suits figures that differ every time."""
    letters = [lettering(letter, size, colour, ground) for letter in text]
    x = centre[0] - sum(letter.width for letter in letters) // 2
    for letter in letters:
        canvas.stamp(letter, x, centre[1] - letter.height // 2)
        x += letter.width


def write(canvas: Canvas, text: str, size: int, colour: Colour, ground: Colour, y: int) -> None:
    """A line across the middle of the picture, made to fit."""
    canvas.centre(lettering(*fitted(text, size, _LINE_WIDTH), colour, ground), SIZE // 2, y)


def stacked(lines: Sequence[str], size: int, middle: int) -> Iterator[tuple[str, int]]:
    """Each line with the height of its centre."""
    for i, line in enumerate(lines):
        yield line, middle + round((i - (len(lines) - 1) / 2) * size * 1.1)


def draw_legend(canvas: Canvas, keys: Sequence[tuple[Sprite, str]], y: int) -> None:
    """A centred row of signs, each with its meaning. The words share the room by their lengths."""
    taken = sum(sign.width + _KEY_SPACE + _KEYS_APART for sign, _ in keys) - _KEYS_APART
    lengths = [font(40).getlength(text) + 40 for _, text in keys]
    lines = [
        fitted(text, 40, max(40, int((_LINE_WIDTH - taken) * length / sum(lengths))))
        for (_, text), length in zip(keys, lengths, strict=True)
    ]
    words = [lettering(text, min(size for _, size in lines), PAPER, FELT) for text, _ in lines]
    x = (SIZE - taken - sum(word.width for word in words)) // 2
    for (sign, _), word in zip(keys, words, strict=True):
        for sprite, space in ((sign, _KEY_SPACE), (word, _KEYS_APART)):
            canvas.stamp(sprite, x, y - sprite.height // 2)
            x += sprite.width + space
