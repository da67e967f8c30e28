"""Pictures of a solitaire table and of statistics: frozen values in, PNG bytes out."""

from render.chart import ChartGroup, draw_chart
from render.scene import Arrow, Ending, Face, Pile, Scene, Strip, StripCard
from render.table import draw_table

__all__ = [
    "Arrow",
    "ChartGroup",
    "Ending",
    "Face",
    "Pile",
    "Scene",
    "Strip",
    "StripCard",
    "draw_chart",
    "draw_table",
]
