"""What the coach's benchmark and its tuning share."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from bot.engine import Move, Rules, Table, replay
from bot.engine.seen import SeenTable

Advisor = Callable[[SeenTable], Sequence[Move]]


def play(table: Table, advisor: Advisor) -> Table:
    """The last table of a game. The advisor sees what a player would, and the engine judges."""
    while moves := advisor(SeenTable.of(table)):
        table = replay(table, moves)
    return table


def rules_options(command: Callable[..., None]) -> Callable[..., None]:
    @click.option("--draw", type=click.Choice(["1", "3"]), default="1")
    @click.option("--passes", type=click.Choice(["1", "3", "unlimited"]), default="unlimited")
    @wraps(command)
    def with_rules(draw: str, passes: str, **others: Any) -> None:
        command(Rules(int(draw), int(passes) if passes.isdigit() else None), **others)

    return with_rules
