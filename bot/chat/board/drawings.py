"""The pictures besides the table, each drawn from the data that waits with its message."""

from collections.abc import Callable
from typing import Any

from render import (
    Calendar,
    CalendarLegend,
    ChartGroup,
    Day,
    Review,
    ReviewPoint,
    RulesSheet,
    draw_calendar,
    draw_chart,
    draw_review,
    draw_rules,
)


def _statistics(chart: dict[str, Any]) -> bytes:
    groups = tuple(
        ChartGroup(bar["label"], bar["won"], bar["played"], tuple(bar["recent"]), bar["detail"])
        for bar in chart["bars"]
    )
    return draw_chart(chart["title"], groups, dark=chart.get("dark", False))


def _review(chart: dict[str, Any]) -> bytes:
    points = tuple(ReviewPoint(*point) for point in chart["points"])
    return draw_review(Review(**{**chart, "points": points}))


def _calendar(sheet: dict[str, Any]) -> bytes:
    days, legend = tuple(Day[name] for name in sheet["days"]), CalendarLegend(*sheet["legend"])
    weekdays = tuple(sheet["weekdays"])
    return draw_calendar(
        Calendar(**{**sheet, "days": days, "weekdays": weekdays, "legend": legend})
    )


DRAWINGS: dict[str, Callable[[dict[str, Any]], bytes]] = {
    "statistics": _statistics,
    "calendar": _calendar,
    "review": _review,
    "rules": lambda sheet: draw_rules(RulesSheet(**sheet)),
}
