"""Rows from the benchmarks that need no bot: the frame, taps per win and the solver."""

import asyncio
import statistics
import sys
from itertools import islice
from pathlib import Path

from benchmarks import first_button, frame, taps
from benchmarks.report import Invalid, Row
from benchmarks.scale import Scale

_ROOT = Path(__file__).parents[2]
_SOLVER_SECONDS = 900


async def measure_frame(scale: Scale) -> list[Row]:
    figures = frame.measure(scale.frame_games)
    frames = [
        Row(
            f"A frame ({kind}), against saving a blank palette PNG",
            f"{cost.median_ratio:.2f}×, {cost.median_kb:.0f} kB",
            f"{cost.median_ms:.2f} against {figures.blank_ms:.2f} ms; "
            f"the worst of {cost.frames}: {cost.worst_ratio:.2f}×, {cost.worst_kb:.0f} kB",
        )
        for kind, cost in figures.costs.items()
    ]
    return frames + [
        Row(f"A {name}", f"{ms:.0f} ms, {kb:.0f} kB") for name, (ms, kb) in figures.others.items()
    ]


async def measure_taps_per_win(scale: Scale) -> list[Row]:
    by_draw: dict[int, list[int]] = {}
    for table, line in islice(taps.wins_from_solver(), scale.most_wins):
        count = taps.count_taps(table, taps.actions_for_line(table, line))
        by_draw.setdefault(table.rules.draw, []).append(count)
    return [
        Row(
            f"Taps per win, draw {draw}, median",
            f"{statistics.median(counts):g}",
            f"{len(counts)} wins, of {min(counts)} to {max(counts)} taps",
        )
        for draw, counts in by_draw.items()
    ]


async def measure_first_button(scale: Scale) -> list[Row]:
    return [
        Row(
            f"Taps per win by the first button, draw {draw}, auto {auto}, median",
            f"{median_taps:g}",
            f"{share_won:.1%} of {scale.first_button_deals} deals won",
        )
        for draw, auto, share_won, median_taps in first_button.measure(scale.first_button_deals)
    ]


async def measure_solver(scale: Scale) -> list[Row]:
    command = (sys.executable, "-m", "benchmarks.solver", f"--scale={scale.solver_share}")
    child = await asyncio.create_subprocess_exec(
        *command, cwd=_ROOT, stdout=asyncio.subprocess.PIPE
    )
    try:
        output, _ = await asyncio.wait_for(child.communicate(), _SOLVER_SECONDS)
    finally:
        if child.returncode is None:
            child.kill()
    if child.returncode:
        raise Invalid(f"benchmarks.solver ended with status {child.returncode}")
    return [Row("The solver", "see below", printout=output.decode().rstrip())]
