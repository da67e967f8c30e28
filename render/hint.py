"""Shows a hint: an outline round what moves, one round where it goes, and an arrow between."""

from collections.abc import Sequence
from functools import lru_cache

from render import deck
from render.arrow import draw_arrow
from render.canvas import Canvas, Sprite
from render.layout import FOUNDATIONS, STOCK, WASTE, Box, Fan
from render.outline import draw_outline
from render.palette import HINT, NAVY, Colour, suit_ink
from render.route import route
from render.scene import Arrow, Face, Scene

_TAG_AT = (STOCK.left + 6, STOCK.top + 106)


def draw_hint(canvas: Canvas, scene: Scene, hint: Arrow, fans: Sequence[Fan]) -> None:
    if hint.card is None:
        draw_outline(canvas, STOCK, HINT)
        return
    run = _run_from(hint.card, scene, fans)
    if run is None:
        run = [STOCK]
        canvas.stamp(_tag(hint.card, suit_ink(hint.card.suit, scene.four_colour)), *_TAG_AT)
    target = FOUNDATIONS[hint.card.suit] if hint.column is None else fans[hint.column - 1].end
    draw_outline(canvas, run[0].through(run[-1]), HINT)
    if target != run[-1]:
        draw_outline(canvas, target, HINT)
        draw_arrow(canvas, route(run[-1], target, [fan.end for fan in fans]))


def names_stock_card(scene: Scene, fans: Sequence[Fan]) -> bool:
    card = scene.hint.card if scene.hint else None
    return card is not None and _run_from(card, scene, fans) is None


def _run_from(card: Face, scene: Scene, fans: Sequence[Fan]) -> list[Box] | None:
    """Where the card and those on it lie, or None if it must be fetched from the stock."""
    for pile, fan in zip(scene.columns, fans, strict=True):
        if card in pile.faces:
            return fan.up[pile.faces.index(card) :]
    if scene.waste[-1:] == (card,):
        return [WASTE[len(scene.waste) - 1]]
    if scene.foundations[card.suit] == card.rank:
        return [FOUNDATIONS[card.suit]]
    return None


@lru_cache(maxsize=128)
def _tag(face: Face, ink: Colour) -> Sprite:
    return Sprite(deck.tag_art(face, ink), NAVY, least_alpha=96)
