"""The colours, and the one palette that all sprites share so that a frame needs no quantising."""

from functools import cache

from PIL import Image

Colour = tuple[int, int, int]

# Pillow matches colours at six bits a channel, so only multiples of 4 come out exact.
FELT = (20, 112, 80)
FELT_LIGHT = (28, 124, 88)
DEEP_FELT = (12, 80, 60)
TRAY = (12, 84, 60)
SHADE = (4, 48, 36)
TRAY_MARK = (52, 140, 104)
LABEL = (184, 224, 200)
PAPER = (252, 252, 248)
TINT = (252, 236, 168)
EDGE = (72, 84, 76)
NAVY = (28, 48, 108)
LATTICE = (52, 84, 160)
BLACK = (24, 28, 40)
RED = (204, 20, 40)
DARK_RED = (140, 12, 32)
BLUE = (16, 84, 196)
ORANGE = (220, 100, 0)
TRIM = (216, 160, 48)
GOLD = (252, 196, 52)
HINT = (48, 224, 252)

_INKS = (BLACK, RED, BLUE, ORANGE)
_TOUCHING = (
    *((paper, ink) for paper in (PAPER, TINT) for ink in (*_INKS, EDGE, TRIM)),
    *((FELT, other) for other in (SHADE, LABEL, GOLD, HINT, RED)),
    *((TRAY, other) for other in (TRAY_MARK, LABEL, GOLD)),
    *((NAVY, other) for other in (PAPER, GOLD)),
    *((HINT, other) for other in (SHADE, PAPER)),
    *((GOLD, other) for other in (TINT, RED)),
    (SHADE, PAPER),
    (FELT, DEEP_FELT),
    (FELT, DARK_RED),
)
BLEND_STEPS = 3
"""Shades across a smooth edge. More of them can't be seen, and make the file larger."""


def suit_ink(suit: int, four_colour: bool) -> Colour:
    """With four colours, the cool ones count as black and the warm ones as red."""
    return _INKS[suit if four_colour else suit % 2]


def mix(start: Colour, end: Colour, share: float, grain: int = 4) -> Colour:
    red, green, blue = (
        round((a + (b - a) * share) / grain) * grain for a, b in zip(start, end, strict=True)
    )
    return red, green, blue


_SPRITE_COLOURS = tuple(
    dict.fromkeys(
        [
            *(mix(a, b, i / BLEND_STEPS) for a, b in _TOUCHING for i in range(BLEND_STEPS + 1)),
            *(mix(paper, EDGE, share) for paper in (PAPER, TINT) for share in (0.05, 0.1, 0.15)),
            *(mix(NAVY, LATTICE, share) for share in (0.5, 1)),
            FELT_LIGHT,
        ]
    )
)
FELT_SHADES = tuple(mix(FELT, DEEP_FELT, i / 32, grain=1) for i in range(33))
"""From the top of the table to its foot, in steps too fine to show as bands."""

_COLOURS = _SPRITE_COLOURS + FELT_SHADES
INDEX = {colour: index for index, colour in reversed(list(enumerate(_COLOURS)))}
PALETTE = bytes(channel for colour in _COLOURS for channel in colour)


def indexed(art: Image.Image) -> Image.Image:
    """The nearest palette index of each pixel, held in a greyscale image."""
    nearest = art.convert("RGB").quantize(palette=_sprite_palette(), dither=Image.Dither.NONE)
    return Image.frombytes("L", art.size, nearest.tobytes())


@cache
def _sprite_palette() -> Image.Image:
    holder = Image.new("P", (1, 1))
    holder.putpalette(PALETTE[: 3 * len(_SPRITE_COLOURS)])
    holder.load()
    return holder
