"""Shows a hint: an outline round what moves, one round where it goes, and an arrow between."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from render import deck, shapes
from render.arrow import draw_arrow
from render.brush import Brush
from render.canvas import Canvas, Sprite
from render.layout import (
    FLOOR,
    FOUNDATIONS,
    INDEX_HEIGHT,
    SIZE,
    STOCK,
    STRIP_LANE,
    STRIP_TOP,
    WASTE,
    Box,
    Fan,
)
from render.outline import draw_outline
from render.palette import HINT, NAVY, SECOND_HINT, SHADE, Colour, suit_ink
from render.route import ALONE, Spot, route, side_by_side
from render.scene import Arrow, Face, Scene
from render.strip import shown_strip, strip_boxes

_TAG_AT = (STOCK.left + 6, STOCK.top + 106)
_INKS = (HINT, SECOND_HINT)
_BADGE = 27


def draw_hints(canvas: Canvas, scene: Scene, fans: Sequence[Fan]) -> None:
    lowest = STRIP_LANE if shown_strip(scene) else FLOOR
    if card := _card_to_name(scene, fans):
        canvas.stamp(_tag(card, suit_ink(card.suit, scene.four_colour)), *_TAG_AT)
    hints = _hints(scene)
    runs = [_run_from(hint.card, scene, fans) or [STOCK] for hint in hints]
    moves = [(run[-1], _target(hint, fans)) for hint, run in zip(hints, runs, strict=True)]
    asides = side_by_side(moves) if len(moves) > 1 else [ALONE]
    ends = [fan.end for fan in fans]
    routes = [
        route(source, target, ends, lowest, aside)
        if source != target
        else [(source.middle, source.bottom)]
        for (source, target), aside in zip(moves, asides, strict=False)
    ]
    # The first move is drawn last, so that nothing covers it.
    order = range(len(hints))[::-1]
    for i in order:
        _outline_source(canvas, runs[i][0].through(runs[i][-1]), _INKS[i])
        if len(routes[i]) > 1:
            draw_outline(canvas, moves[i][1], _INKS[i])
    for i in order:
        if len(routes[i]) > 1:
            draw_arrow(canvas, routes[i], _INKS[i], tail=not runs[i][0].is_in_strip)
    if len(routes) > 1:
        _draw_numbers(canvas, routes, fans, lowest)


def names_stock_card(scene: Scene, fans: Sequence[Fan]) -> bool:
    return _card_to_name(scene, fans) is not None


def _hints(scene: Scene) -> list[Arrow]:
    return [hint for hint in (scene.hint, scene.second_hint) if hint]


def _card_to_name(scene: Scene, fans: Sequence[Fan]) -> Face | None:
    cards = (hint.card for hint in _hints(scene))
    return next((card for card in cards if card and not _run_from(card, scene, fans)), None)


def _target(hint: Arrow, fans: Sequence[Fan]) -> Box:
    if hint.card is None:
        return STOCK
    return FOUNDATIONS[hint.card.suit] if hint.column is None else fans[hint.column - 1].end


def _run_from(card: Face | None, scene: Scene, fans: Sequence[Fan]) -> list[Box]:
    """Where the card and those on it lie. Nowhere, if the picture does not show it."""
    if card is None:
        return []
    for pile, fan in zip(scene.columns, fans, strict=True):
        if card in pile.faces:
            return fan.up[pile.faces.index(card) :]
    if scene.waste[-1:] == (card,):
        return [WASTE[len(scene.waste) - 1]]
    if scene.foundations[card.suit] >= card.rank:
        return [FOUNDATIONS[card.suit]]
    if strip := scene.strip:
        places = zip(strip.cards, strip_boxes(strip), strict=True)
        return [box for held, box in places if held.face == card]
    return []


def _outline_source(canvas: Canvas, box: Box, ink: Colour) -> None:
    if not box.is_in_strip:
        draw_outline(canvas, box, ink)
        return
    # A card of the strip has no margin to spare, so it is framed from outside, under a cap.
    left, right = box.left - 4, box.right + 4
    canvas.fill(ink, left, STRIP_TOP - 2, right, STRIP_TOP + 18)
    canvas.fill(ink, left, box.bottom - 2, right, box.bottom + 5)
    for x in (left, right - 6):
        canvas.fill(ink, x, STRIP_TOP, x + 6, box.bottom)


def _draw_numbers(
    canvas: Canvas, routes: Sequence[list[Spot]], fans: Sequence[Fan], lowest: int
) -> None:
    """Each at the first place along its arrow where it covers no index."""
    cards = [box for fan in fans for box in fan.up]
    taken = [box._replace(bottom=box.top + INDEX_HEIGHT) for box in cards]
    taken.append(Box(0, max(lowest, STRIP_TOP + 16), SIZE, SIZE))
    for number, spots in enumerate(routes):
        for x, y in _along(spots):
            badge = Box(x - _BADGE, y - _BADGE, x + _BADGE, y + _BADGE)
            if not any(badge.touches(box) for box in taken):
                canvas.centre(_badge(number), x, y)
                taken.append(badge)
                break


def _along(spots: list[Spot], step: int = 12) -> Iterator[Spot]:
    yield spots[0]
    for (x0, y0), (x1, y1) in pairwise(spots):
        length = abs(x1 - x0) + abs(y1 - y0)
        for gone in range(step, length, step):
            yield x0 + (x1 - x0) * gone // length, y0 + (y1 - y0) * gone // length


@lru_cache(maxsize=2)
def _badge(number: int) -> Sprite:
    brush = Brush(2 * _BADGE, 2 * _BADGE)
    brush.shape([shapes.disc(_BADGE, _BADGE, _BADGE)], SHADE)
    brush.shape([shapes.disc(_BADGE, _BADGE, _BADGE - 2)], _INKS[number])
    brush.text(str(number + 1), SHADE, (_BADGE, _BADGE + 15), 42, "ms")
    return Sprite(brush.image, SHADE, least_alpha=128)


@lru_cache(maxsize=128)
def _tag(face: Face, ink: Colour) -> Sprite:
    return Sprite(deck.tag_art(face, ink), NAVY, least_alpha=96)
