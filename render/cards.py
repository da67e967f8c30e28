"""Lays cards on the canvas, each with its shadow on whatever it covers."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from render import deck
from render.brush import rounded_mask
from render.canvas import Canvas, Sprite
from render.layout import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, Box
from render.palette import EDGE, FELT, PAPER, SHADE, TINT, Colour
from render.scene import Face

_BAND = CARD_RADIUS
_FOOT = CARD_HEIGHT - _BAND
_DROP = 4
_RISE = 3


class CardSprite(NamedTuple):
    """In three bands, since only those with round corners need a mask."""

    head: Sprite
    body: Sprite
    foot: Sprite


def lay(canvas: Canvas, card: CardSprite, box: Box, over: Colour, *, covered: bool = False) -> None:
    """`over` is the colour beneath the card's top. A covered card's foot is left out."""
    x, y = box.left, box.top
    canvas.stamp(_head_shadow(over), x, y - _RISE)
    canvas.stamp(card.head, x, y)
    canvas.stamp(card.body, x, y + _BAND)
    if not covered:
        canvas.stamp(_foot_shadow(), x, box.bottom - _BAND)
        canvas.stamp(card.foot, x, box.bottom - _BAND)


@lru_cache(maxsize=1024)
def face_sprite(face: Face, ink: Colour, paper: Colour, height: int, small: bool) -> CardSprite:
    return _in_bands(deck.face_art(face, ink, paper, height=height, small_index=small))


@lru_cache(maxsize=160)
def sliver_sprite(face: Face, ink: Colour, paper: Colour) -> CardSprite:
    return _in_bands(deck.sliver_art(face, ink, paper))


@lru_cache(maxsize=1)
def back_sprite() -> CardSprite:
    return _in_bands(deck.back_art())


def _in_bands(art: Image.Image) -> CardSprite:
    # The soft rim of the corners is left to the shadows, which know what lies beneath.
    bands = pairwise((0, _BAND, art.height - _BAND, art.height))
    crops = (art.crop((0, top, CARD_WIDTH, bottom)) for top, bottom in bands)
    return CardSprite(*(Sprite(crop, EDGE, least_alpha=224) for crop in crops))


@lru_cache(maxsize=8)
def _head_shadow(over: Colour) -> Sprite:
    alpha = _silhouette(_RISE)
    if over in (PAPER, TINT):
        soft = _silhouette(_RISE - 1).filter(ImageFilter.GaussianBlur(1.2))
        alpha = ImageChops.lighter(alpha, soft.point(lambda value: value * 0.4))
    if over != FELT:
        # The covered card's own edge runs on down both sides.
        for x in (0, CARD_WIDTH - 1):
            alpha.paste(255, (x, _RISE, x + 1, alpha.height))
    art = Image.new("RGBA", alpha.size, EDGE)
    art.putalpha(alpha)
    return Sprite(art.crop((0, 0, CARD_WIDTH, _RISE + _BAND)), over, least_alpha=10)


@lru_cache(maxsize=1)
def _foot_shadow() -> Sprite:
    art = Image.new("RGBA", (CARD_WIDTH, CARD_HEIGHT + _DROP), SHADE)
    art.putalpha(_silhouette(_DROP).point(lambda value: value * 0.8))
    return Sprite(art.crop((0, _FOOT, *art.size)), FELT, least_alpha=80)


def _silhouette(y: int) -> Image.Image:
    mask = Image.new("L", (CARD_WIDTH, CARD_HEIGHT + _DROP))
    mask.paste(rounded_mask(CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS), (0, y))
    return mask
