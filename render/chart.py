"""The statistics chart: for each group a ring of the win rate, and the latest results."""

from dataclasses import dataclass

from PIL import Image

from render import shapes
from render.brush import Brush
from render.canvas import Canvas
from render.layout import SIZE
from render.palette import FELT, GOLD, LABEL, PAPER, SHADE, TRAY, TRAY_MARK
from render.typeface import fitted, wrapped

_MARGIN, _HEADER, _FIGURES = 28, 132, 292
_RING = 236
_LEFT, _BESIDE_RING, _RIGHT = 60, 338, 964
_DETAIL_SIZE, _LINE = 40, 52
_ROWS, _PER_ROW, _MARK = 2, 10, 54


@dataclass(frozen=True, slots=True)
class ChartGroup:
    label: str
    won: int
    played: int
    recent: tuple[bool, ...]
    """Oldest first, True for a win. The last 20 are shown."""
    detail: str


def draw_chart(title: str, groups: tuple[ChartGroup, ...], *, dark: bool = False) -> bytes:
    """A PNG as wide as the table, with one panel for each group."""
    panels = [_panel(group) for group in groups]
    brush = Brush(SIZE, _HEADER + sum(panel.height + _MARGIN for panel in panels), FELT)
    title, size = fitted(title, 64, SIZE - 300)
    brush.text(title, PAPER, (SIZE / 2, 68 + size * 0.35), size, "ms")
    for suit, x in zip(shapes.SUITS, (62, 112, SIZE - 112, SIZE - 62), strict=True):
        brush.centred(suit, GOLD, (x, 68), 38)
    top = _HEADER
    for panel in panels:
        brush.image.paste(panel, (0, top))
        top += panel.height + _MARGIN
    return Canvas.of(brush.image).png(dark)


def _panel(group: ChartGroup) -> Image.Image:
    details = wrapped(group.detail, _DETAIL_SIZE, _RIGHT - _LEFT, most_lines=3)
    height = _FIGURES + (_LINE * len(details) + 36 if details else 0)
    brush = Brush(SIZE, height, FELT)
    brush.panel((_MARGIN, 0, SIZE - _MARGIN, height), 26, TRAY)
    _paint_rate(brush, group, (_LEFT + _RING / 2, _FIGURES / 2))
    label, size = fitted(group.label, 58, _RIGHT - _BESIDE_RING)
    brush.text(label, PAPER, (_BESIDE_RING, 88), size)
    _paint_results(brush, group.recent, first_row=156)
    if details:
        brush.image.paste(FELT, (_LEFT, _FIGURES - 2, _RIGHT, _FIGURES))
    for i, detail in enumerate(details, 1):
        line, size = fitted(detail, _DETAIL_SIZE, _RIGHT - _LEFT)
        brush.text(line, LABEL, (SIZE / 2, _FIGURES + 4 + _LINE * i), size, "ms")
    return brush.image


def _paint_rate(brush: Brush, group: ChartGroup, centre: shapes.Point) -> None:
    x, y = centre
    brush.centred([shapes.arc(0, 360, 10)], SHADE, centre, _RING)
    if group.won and group.played:
        sweep = 360 * group.won / group.played
        end = [shapes.disc(50, 5, 5)]
        ring = [shapes.arc(0, sweep, 10), *end, *shapes.turned(end, sweep)]
        brush.centred(ring, GOLD, centre, _RING)
    for text, colour, drop, largest, width in (
        (_percentage(group), PAPER, 10, 68, 164),
        (f"{group.won}/{group.played}", LABEL, 56, 34, 140),
    ):
        line, size = fitted(text, largest, width)
        brush.text(line, colour, (x, y + drop), size, "ms")


def _percentage(group: ChartGroup) -> str:
    return f"{group.won / group.played:.0%}" if group.played else "–"


def _paint_results(brush: Brush, recent: tuple[bool, ...], first_row: int) -> None:
    """A tick on gold or a cross on dark, so that colour is never the only sign."""
    shown = recent[-_ROWS * _PER_ROW :]
    pitch = (_RIGHT - _BESIDE_RING - _MARK) / (_PER_ROW - 1)
    for i in range(_ROWS * _PER_ROW):
        row, place = divmod(i, _PER_ROW)
        centre = (round(_BESIDE_RING + _MARK / 2 + place * pitch), first_row + row * 66)
        if i >= len(shown):
            brush.centred([shapes.disc(50, 50, 11)], TRAY_MARK, centre, _MARK)
            continue
        ground, sign, ink = (GOLD, shapes.tick, SHADE) if shown[i] else (SHADE, shapes.cross, LABEL)
        brush.centred([shapes.disc(50, 50, 50)], ground, centre, _MARK)
        brush.centred(sign(), ink, centre, _MARK)
