"""Pictures of a solitaire table and of statistics: frozen values in, PNG bytes out."""

from render.chart import ChartGroup, draw_chart
from render.scene import Arrow, Face, Pile, Scene
from render.table import draw_table

__all__ = ["Arrow", "ChartGroup", "Face", "Pile", "Scene", "draw_chart", "draw_table"]
