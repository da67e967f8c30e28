"""Words as sprites."""

from functools import lru_cache

from render.brush import Brush, font
from render.canvas import Canvas, Sprite
from render.palette import Colour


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
