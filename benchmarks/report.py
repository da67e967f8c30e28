"""The results, as a Markdown table."""

from collections.abc import Sequence
from dataclasses import dataclass

_HEADINGS = ("Measure", "Result", "Behind it")


class Skipped(Exception):
    """This machine lacks something that the measure needs."""


class Invalid(Exception):
    """The run did not do what the measure claims, so it has no figure."""


@dataclass(frozen=True, slots=True)
class Row:
    measure: str
    result: str
    detail: str = ""
    """The absolute figures behind the result."""
    printout: str = ""
    """A benchmark's own output, shown under the table."""


def markdown(rows: Sequence[Row]) -> str:
    cells = [(row.measure, row.result, row.detail) for row in rows]
    lines = [f"| {' | '.join(line)} |" for line in (_HEADINGS, ["---"] * len(_HEADINGS), *cells)]
    lines += [f"\n{row.measure}:\n\n```\n{row.printout}\n```" for row in rows if row.printout]
    return "\n".join(lines)
