"""The pictures besides the table, each drawn from the data that waits with its message."""

from collections.abc import Callable
from typing import Any

from render import ChartGroup, Review, ReviewPoint, RulesSheet, draw_chart, draw_review, draw_rules


def _statistics(chart: dict[str, Any]) -> bytes:
    groups = tuple(
        ChartGroup(bar["label"], bar["won"], bar["played"], tuple(bar["recent"]), bar["detail"])
        for bar in chart["bars"]
    )
    return draw_chart(chart["title"], groups)


def _review(chart: dict[str, Any]) -> bytes:
    points = tuple(ReviewPoint(*point) for point in chart["points"])
    return draw_review(Review(**{**chart, "points": points}))


DRAWINGS: dict[str, Callable[[dict[str, Any]], bytes]] = {
    "statistics": _statistics,
    "review": _review,
    "rules": lambda sheet: draw_rules(RulesSheet(**sheet)),
}
