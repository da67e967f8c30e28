"""The statistics chart: for each group a ring of the win rate, and the latest results."""

from dataclasses import dataclass
from io import BytesIO

from render import shapes
from render.brush import Brush, fitted
from render.layout import SIZE
from render.palette import FELT, GOLD, LABEL, PAPER, SHADE, TRAY, TRAY_MARK, Colour

_MARGIN, _HEADER, _PANEL_HEIGHT = 28, 132, 320
_RING = 236
_TEXT_LEFT, _TEXT_RIGHT = 338, 964
_ROWS, _PER_ROW, _MARK = 2, 10, 54


@dataclass(frozen=True, slots=True)
class ChartGroup:
    label: str
    won: int
    played: int
    recent: tuple[bool, ...]
    """Oldest first, True for a win. The last 20 are shown."""
    detail: str


def draw_chart(title: str, groups: tuple[ChartGroup, ...]) -> bytes:
    """A PNG as wide as the table, with one panel for each group."""
    pitch = _PANEL_HEIGHT + _MARGIN
    brush = Brush(SIZE, _HEADER + pitch * len(groups), FELT)
    title, size = fitted(title, 64, SIZE - 300)
    brush.text(title, PAPER, (SIZE / 2, 68 + round(size * 0.35)), size, "ms")
    for suit, x in zip(shapes.SUITS, (62, 112, SIZE - 112, SIZE - 62), strict=True):
        brush.centred(suit, GOLD, (x, 68), 38)
    for i, group in enumerate(groups):
        _paint_group(brush, group, _HEADER + pitch * i)
    file = BytesIO()
    brush.image.convert("RGB").save(file, "PNG", compress_level=3)
    return file.getvalue()


def _paint_group(brush: Brush, group: ChartGroup, top: int) -> None:
    left, right, bottom = _MARGIN, SIZE - _MARGIN, top + _PANEL_HEIGHT
    brush.panel((left, top, right, bottom), 26, TRAY)
    _paint_rate(brush, group, (left + 36 + _RING / 2, top + _PANEL_HEIGHT / 2))
    _paint_line(brush, group.label, PAPER, top + 76, 56)
    _paint_line(brush, group.detail, LABEL, top + 134, 38)
    _paint_results(brush, group.recent, top + 196)


def _paint_line(brush: Brush, text: str, colour: Colour, baseline: int, size: int) -> None:
    text, size = fitted(text, size, _TEXT_RIGHT - _TEXT_LEFT)
    brush.text(text, colour, (_TEXT_LEFT, baseline), size)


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
    return f"{round(100 * group.won / group.played)}%" if group.played else "–"


def _paint_results(brush: Brush, recent: tuple[bool, ...], first_row: int) -> None:
    """A tick on gold or a cross on dark, so that colour is never the only sign."""
    shown = recent[-_ROWS * _PER_ROW :]
    pitch = (_TEXT_RIGHT - _TEXT_LEFT - _MARK) / (_PER_ROW - 1)
    for i in range(_ROWS * _PER_ROW):
        row, place = divmod(i, _PER_ROW)
        centre = (round(_TEXT_LEFT + _MARK / 2 + place * pitch), first_row + row * 66)
        if i >= len(shown):
            brush.centred([shapes.disc(50, 50, 11)], TRAY_MARK, centre, _MARK)
            continue
        ground, sign, ink = (GOLD, shapes.tick, SHADE) if shown[i] else (SHADE, shapes.cross, LABEL)
        brush.centred([shapes.disc(50, 50, 50)], ground, centre, _MARK)
        brush.centred(sign(), ink, centre, _MARK)
