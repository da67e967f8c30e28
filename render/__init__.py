"""Pictures of a solitaire table, its rules and its results: frozen values in, files out."""

from render.calendar import Calendar, CalendarLegend, Day, draw_calendar
from render.chart import ChartGroup, draw_chart
from render.replay import Replay, draw_replay
from render.review import Review, ReviewPoint, draw_review
from render.rules import RulesSheet, draw_rules
from render.scene import Arrow, Ending, Face, Pile, Scene, Strip, StripCard
from render.table import draw_table
from render.typeface import missing_letters

__all__ = [
    "Arrow",
    "Calendar",
    "CalendarLegend",
    "ChartGroup",
    "Day",
    "Ending",
    "Face",
    "Pile",
    "Replay",
    "Review",
    "ReviewPoint",
    "RulesSheet",
    "Scene",
    "Strip",
    "StripCard",
    "draw_calendar",
    "draw_chart",
    "draw_replay",
    "draw_review",
    "draw_rules",
    "draw_table",
    "missing_letters",
]
