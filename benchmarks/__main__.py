"""Run the benchmarks, and print their table."""

import asyncio
import os
import platform
import signal
import sys
import time
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

import click

from benchmarks.measures import (
    backup,
    busy_solver,
    days,
    game_size,
    libraries,
    long_game,
    looking_back,
    memory,
    pacing,
    reminders,
    start_up,
    stored_games,
    tap,
    throughput,
    waiting,
)
from benchmarks.report import Row, Skipped, markdown
from benchmarks.scale import FULL, QUICK, Scale

MEASURES: dict[str, Callable[[Scale], Coroutine[Any, Any, list[Row]]]] = {
    "tap": tap.measure,
    "frame": libraries.measure_frame,
    "long-game": long_game.measure,
    "stored-games": stored_games.measure,
    "busy-solver": busy_solver.measure,
    "review": looking_back.measure,
    "backup": backup.measure,
    "download": waiting.measure_download,
    "hint": waiting.measure_hint,
    "forget": waiting.measure_forget,
    "crowd": pacing.measure_crowd,
    "freeze": pacing.measure_freeze,
    "skipped": pacing.measure_skipped,
    "reminders": reminders.measure,
    "days": days.measure,
    "memory": memory.measure,
    "throughput": throughput.measure_one_process,
    "replicas": throughput.measure_replicas,
    "start-up": start_up.measure,
    "game-size": game_size.measure,
    "taps-per-win": libraries.measure_taps_per_win,
    "first-button": libraries.measure_first_button,
    "solver": libraries.measure_solver,
}


@click.command(epilog=f"Names: {', '.join(MEASURES)}.")
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)), metavar="[NAME]...")
@click.option("--quick", is_flag=True, help="A small scale, to see that everything runs.")
def main(names: tuple[str, ...], quick: bool) -> None:
    """Run the named measures, or all. Exits with 1 if one could not be taken."""
    # As after Ctrl-C, the bots are then stopped and their databases deleted.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    rows, has_failed = [], False
    for name in names or MEASURES:
        click.echo(f"{name} ... ", nl=False, err=True)
        start = time.monotonic()
        try:
            rows += asyncio.run(MEASURES[name](QUICK if quick else FULL))
        except Skipped as reason:
            rows.append(Row(name, "skipped", detail=str(reason)))
        # The other measures took minutes, and are still worth having.
        except KeyboardInterrupt:
            has_failed = True
            break
        except Exception as error:
            traceback.print_exc()
            rows.append(Row(name, "failed", detail=repr(error)))
            has_failed = True
        click.echo(f"{time.monotonic() - start:.0f} s", err=True)
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    caveat = " Quick scale: not for quoting." if quick else ""
    click.echo(f"\n{machine}, Python {platform.python_version()}.{caveat}\n\n{markdown(rows)}")
    sys.exit(int(has_failed))


if __name__ == "__main__":
    main()
