"""Puts a scene together, pile by pile."""

from collections.abc import Sequence

from render import felt, notices
from render.canvas import Canvas
from render.cards import back_sprite, face_sprite, lay, sliver_sprite
from render.celebration import paint_celebration
from render.hint import draw_hints, names_stock_card
from render.layout import (
    CARD_HEIGHT,
    COVERED_HEIGHT,
    FLOOR,
    FOUNDATIONS,
    STOCK,
    STRIP_FLOOR,
    WASTE,
    Box,
    Fan,
    fan_out,
)
from render.outline import draw_outline
from render.palette import FELT, GOLD, NAVY, PAPER, TINT, Colour, suit_ink
from render.scene import Face, Pile, Scene
from render.strip import draw_strip, shown_strip


def draw_table(scene: Scene) -> bytes:
    """The scene as a PNG, 1024 pixels square. Threads may call this at the same time."""
    return paint_table(scene).png(scene.dark)


def paint_table(scene: Scene) -> Canvas:
    """The thread's working canvas, with the scene on it."""
    if scene.banner is not None:
        return paint_celebration(scene)
    strip = shown_strip(scene)
    canvas = felt.bare_table(strip is not None).working_copy()
    fans = fans_of(scene)
    _draw_stock(canvas, scene, make_room=names_stock_card(scene, fans))
    _draw_waste(canvas, scene)
    _draw_foundations(canvas, scene)
    for pile, fan in zip(scene.columns, fans, strict=True):
        _draw_column(canvas, scene, pile, fan)
    if strip:
        draw_strip(canvas, strip, scene.four_colour)
    if scene.ending:
        notices.draw_ending(canvas, scene.ending, fans, _floor(scene))
    elif scene.title and not scene.hint:
        notices.draw_title(canvas, scene.title, fans, STRIP_FLOOR if strip else FLOOR - 64)
    draw_hints(canvas, scene, fans)
    return canvas


def fans_of(scene: Scene) -> list[Fan]:
    def above(floor: int) -> list[Fan]:
        return [fan_out(pile, number, floor) for number, pile in enumerate(scene.columns, 1)]

    if scene.ending:
        fans = above(_floor(scene) - notices.ENDING_ROOM)
        if not any(fan.small for fan in fans):
            return fans
    return above(_floor(scene))


def _floor(scene: Scene) -> int:
    return STRIP_FLOOR if shown_strip(scene) else FLOOR


def _draw_stock(canvas: Canvas, scene: Scene, make_room: bool) -> None:
    if scene.stock:
        lay(canvas, back_sprite(), STOCK, FELT)
        sign = felt.count_sign(scene.stock)
    else:
        canvas.stamp(felt.plain_tray(), STOCK.left, STOCK.top)
        sign = felt.empty_stock_sign(scene.can_turn_over)
    drop = 17 if make_room else (CARD_HEIGHT - felt.SIGN_SIZE) // 2
    canvas.stamp(sign, STOCK.middle - felt.SIGN_SIZE // 2, STOCK.top + drop)


def _draw_waste(canvas: Canvas, scene: Scene) -> None:
    if not scene.waste:
        canvas.stamp(felt.plain_tray(), WASTE[0].left, WASTE[0].top)
    _draw_faces(canvas, scene, scene.waste, WASTE[: len(scene.waste)], FELT, sideways=True)


def _draw_foundations(canvas: Canvas, scene: Scene) -> None:
    for suit, (rank, box) in enumerate(zip(scene.foundations, FOUNDATIONS, strict=True)):
        if rank:
            _draw_faces(canvas, scene, [Face(rank, suit)], [box], FELT)
        else:
            canvas.stamp(felt.suit_tray(suit), box.left, box.top)


def _draw_column(canvas: Canvas, scene: Scene, pile: Pile, fan: Fan) -> None:
    if not (pile.hidden or pile.faces):
        canvas.stamp(felt.king_tray(), fan.end.left, fan.end.top)
    over = FELT
    for box in fan.down:
        lay(canvas, back_sprite(), box, over, covered=box != fan.end)
        over = NAVY
    _draw_faces(canvas, scene, pile.faces, fan.up, over, small=fan.small)


def _draw_faces(
    canvas: Canvas,
    scene: Scene,
    faces: Sequence[Face],
    boxes: Sequence[Box],
    over: Colour,
    sideways: bool = False,
    small: bool = False,
) -> None:
    """Marked cards in a row share one outline, which later cards cover as they do the cards."""
    first_marked: Box | None = None
    for i, (face, box) in enumerate(zip(faces, boxes, strict=True)):
        covered, marked = i < len(faces) - 1, face in scene.marked
        paper = TINT if marked else PAPER
        ink = suit_ink(face.suit, scene.four_colour)
        if covered and sideways:
            card = sliver_sprite(face, ink, paper)
        else:
            card = face_sprite(face, ink, paper, COVERED_HEIGHT if covered else box.height, small)
        lay(canvas, card, box, over, covered=covered and not sideways)
        if not sideways:
            over = paper
        if marked:
            first_marked = first_marked or box
            if not (covered and faces[i + 1] in scene.marked):
                draw_outline(canvas, first_marked.through(box), GOLD)
                first_marked = None
