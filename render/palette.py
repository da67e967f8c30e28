"""The colours, and the one palette that all sprites share so that a frame needs no quantising.

The dark theme is the same pixels with another palette.
"""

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
PLAYABLE = (252, 220, 96)
DIMMED = (152, 176, 164)
EDGE = (72, 84, 76)
NAVY = (28, 48, 108)
LATTICE = (52, 84, 160)
BLACK = (24, 28, 40)
RED = (228, 28, 44)
DARK_RED = (140, 12, 32)
BLUE = (4, 40, 172)
ORANGE = (220, 100, 0)
DARK_ORANGE = (164, 68, 0)
TRIM = (216, 160, 48)
GOLD = (252, 196, 52)
HINT = (48, 224, 252)
SECOND_HINT = (252, 148, 232)
MISTAKE = (252, 120, 96)

_IN_THE_DARK = {
    FELT: (24, 44, 42),
    FELT_LIGHT: (28, 52, 48),
    DEEP_FELT: (16, 28, 28),
    TRAY: (15, 29, 28),
    SHADE: (6, 13, 13),
    TRAY_MARK: (52, 82, 74),
    LABEL: (136, 166, 154),
    PAPER: (184, 186, 180),
    TINT: (204, 184, 120),
    PLAYABLE: (216, 182, 80),
    DIMMED: (120, 134, 128),
    EDGE: (44, 52, 48),
    NAVY: (22, 32, 66),
    LATTICE: (38, 54, 100),
    BLACK: (10, 12, 18),
    RED: (176, 16, 30),
    DARK_RED: (100, 12, 24),
    BLUE: (4, 30, 132),
    ORANGE: (176, 80, 0),
    DARK_ORANGE: (124, 50, 0),
    TRIM: (150, 106, 24),
    GOLD: (216, 160, 40),
    HINT: (36, 188, 220),
    SECOND_HINT: (216, 108, 196),
    MISTAKE: (220, 96, 76),
}

_INKS = (BLACK, RED, BLUE, ORANGE)
_TOUCHING = (
    *((paper, ink) for paper in (PAPER, TINT) for ink in (*_INKS, EDGE, TRIM)),
    *((DIMMED, other) for other in (BLACK, DARK_RED, BLUE, DARK_ORANGE, SHADE)),
    *((PLAYABLE, other) for other in (BLACK, RED, BLUE, DARK_ORANGE, SHADE)),
    *((SHADE, other) for other in (GOLD, LABEL, SECOND_HINT, MISTAKE)),
    *((FELT, other) for other in (SHADE, LABEL, GOLD, HINT, RED, PAPER)),
    *((TRAY, other) for other in (TRAY_MARK, LABEL, GOLD, PAPER, MISTAKE)),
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


def _blend(start: Colour, end: Colour, share: float, grain: int = 4) -> tuple[Colour, Colour]:
    """A mixed colour, and what it is in the dark."""
    return mix(start, end, share, grain), mix(_IN_THE_DARK[start], _IN_THE_DARK[end], share, 1)


_SPRITE_COLOURS = {
    **dict(_blend(a, b, i / BLEND_STEPS) for a, b in _TOUCHING for i in range(1, BLEND_STEPS)),
    **dict(_blend(paper, EDGE, share) for paper in (PAPER, TINT) for share in (0.05, 0.1, 0.15)),
    **dict([_blend(NAVY, LATTICE, 0.5)]),
    **_IN_THE_DARK,
}
_FELT_SHADES = dict(_blend(FELT, DEEP_FELT, i / 32, grain=1) for i in range(33))
FELT_SHADES = tuple(_FELT_SHADES)
"""From the top of the table to its foot, in steps too fine to show as bands."""

_COLOURS = _SPRITE_COLOURS | _FELT_SHADES
INDEX = {colour: index for index, colour in enumerate(_COLOURS)}


@cache
def palette(dark: bool) -> bytes:
    return bytes(part for colour in (_COLOURS.values() if dark else _COLOURS) for part in colour)


def indexed(art: Image.Image, with_felt_shades: bool = False) -> Image.Image:
    """The nearest palette index of each pixel, held in a greyscale image."""
    choice = _first_colours(len(_COLOURS if with_felt_shades else _SPRITE_COLOURS))
    nearest = art.convert("RGB").quantize(palette=choice, dither=Image.Dither.NONE)
    return Image.frombytes("L", art.size, nearest.tobytes())


@cache
def _first_colours(count: int) -> Image.Image:
    holder = Image.new("P", (1, 1))
    holder.putpalette(palette(dark=False)[: 3 * count])
    holder.load()
    return holder
