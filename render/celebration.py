"""The picture of a win: four kings under a crown, a ribbon with the words, and confetti."""

import math
import random
from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from render import deck, shapes
from render.brush import Brush
from render.canvas import Canvas
from render.layout import SIZE
from render.lettering import lettering, spell, stacked, write
from render.palette import (
    DARK_RED,
    FELT,
    FELT_LIGHT,
    GOLD,
    LABEL,
    PAPER,
    RED,
    SHADE,
    TRAY,
    suit_ink,
)
from render.scene import Face, Scene
from render.typeface import fitted_lines

_MIDDLE = SIZE // 2
_RIBBON_TOP, _RIBBON_BOTTOM, _RIBBON_HALF = 644, 816, 388
_DETAIL_TOP, _DETAIL_BOTTOM, _DETAIL_HALF = 862, 946, 350
_DETAIL_SIZE = 48


def paint_celebration(scene: Scene) -> Canvas:
    canvas = _backdrop(scene.four_colour, bool(scene.banner_detail)).working_copy()
    room = (2 * _RIBBON_HALF - 70, _RIBBON_BOTTOM - _RIBBON_TOP - 40)
    lines, size = fitted_lines(scene.banner or "", 128, *room)
    for line, y in stacked(lines, size, (_RIBBON_TOP + _RIBBON_BOTTOM) // 2):
        canvas.centre(lettering(line, size, PAPER, RED), _MIDDLE, y)
    room = (2 * _DETAIL_HALF - 60, _DETAIL_BOTTOM - _DETAIL_TOP - 4)
    lines, size = fitted_lines(scene.banner_detail, _DETAIL_SIZE, *room)
    for line, y in stacked(lines, size, (_DETAIL_TOP + _DETAIL_BOTTOM) // 2):
        spell(canvas, line, size, PAPER, TRAY, (_MIDDLE, y))
    write(canvas, scene.title, 42, GOLD, FELT, (_DETAIL_BOTTOM + SIZE) // 2 - 2)
    return canvas


@lru_cache(maxsize=4)
def _backdrop(four_colour: bool, has_detail: bool) -> Canvas:
    brush = Brush(SIZE, SIZE, FELT)
    _paint_rays(brush)
    _paint_confetti(brush)
    _paint_kings(brush, four_colour)
    _paint_crown(brush)
    _paint_ribbon(brush)
    if has_detail:
        box = (_MIDDLE - _DETAIL_HALF, _DETAIL_TOP, _MIDDLE + _DETAIL_HALF, _DETAIL_BOTTOM)
        brush.panel(box, (_DETAIL_BOTTOM - _DETAIL_TOP) // 2, TRAY)
    return Canvas.of(brush.image)


def _paint_rays(brush: Brush) -> None:
    # So faint that hard edges don't show, and smooth ones would swell the file.
    draw = ImageDraw.Draw(brush.image)
    reach = (_MIDDLE - SIZE, 560 - SIZE, _MIDDLE + SIZE, 560 + SIZE)
    for angle in range(0, 360, 36):
        draw.pieslice(reach, angle - 99, angle - 81, FELT_LIGHT)


def _paint_confetti(brush: Brush) -> None:
    chance = random.Random(7)
    left_side = (
        (70, 70), (205, 105), (335, 60), (90, 215), (315, 205), (195, 270), (58, 365),
        (72, 560), (72, 930),
    )  # fmt: skip
    spots = [spot for x, y in left_side for spot in ((x, y), (SIZE - x, y))]
    pieces = (*shapes.SUITS, shapes.sparkle())
    for i, (x, y) in enumerate(spots):
        piece = shapes.turned(pieces[i % len(pieces)], chance.uniform(-30, 30))
        centre = (x + chance.uniform(-14, 14), y + chance.uniform(-14, 14))
        brush.centred(piece, (GOLD, PAPER, LABEL)[i % 3], centre, chance.uniform(42, 64))


def _paint_kings(brush: Brush, four_colour: bool) -> None:
    for suit, degrees in enumerate((-23, -7.7, 7.7, 23)):
        card = deck.face_art(Face(13, suit), suit_ink(suit, four_colour), PAPER, zoom=2)
        # A clear border gives the turned card a smooth edge.
        card = ImageOps.expand(ImageOps.scale(card, 0.78), 2)
        card = card.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
        turn = math.radians(degrees)
        x = round(_MIDDLE + 660 * math.sin(turn) - card.width / 2)
        y = round(1166 - 660 * math.cos(turn) - card.height / 2)
        brush.image.paste(SHADE, (x - 2, y + 4), card)
        brush.image.alpha_composite(card, (x, y))


def _paint_crown(brush: Brush) -> None:
    body, trim = shapes.king()
    brush.centred(body, GOLD, (_MIDDLE, 190), 240)
    brush.centred(trim, PAPER, (_MIDDLE, 190), 240)
    brush.centred(shapes.heart(), RED, (_MIDDLE, 224), 68)


def _paint_ribbon(brush: Brush) -> None:
    top, bottom = _RIBBON_TOP + 30, _RIBBON_BOTTOM + 24
    for side in (-1, 1):
        inner, edge, notch, outer = (_MIDDLE + side * (_RIBBON_HALF + d) for d in (-56, 0, 56, 100))
        tail = [(inner, top), (outer, top), (notch, (top + bottom) / 2), (outer, bottom)]
        brush.shape([[*tail, (inner, bottom)]], DARK_RED)
        brush.shape([[(inner, bottom), (inner, _RIBBON_BOTTOM), (edge, _RIBBON_BOTTOM)]], SHADE)
    left, right = _MIDDLE - _RIBBON_HALF, _MIDDLE + _RIBBON_HALF
    brush.image.paste(RED, (left, _RIBBON_TOP, right, _RIBBON_BOTTOM))
    for y in (_RIBBON_TOP + 8, _RIBBON_BOTTOM - 12):
        brush.image.paste(GOLD, (left, y, right, y + 4))
