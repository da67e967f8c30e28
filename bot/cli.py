"""The `kabal` command."""

import click

from bot.commands.checks import doctor, status
from bot.commands.data import backup, copy
from bot.commands.picture import render
from bot.commands.serve import run, try_locally
from bot.commands.solve import solve
from bot.solver.native import core


@click.group(
    commands=[run, try_locally, doctor, status, render, solve, backup, copy],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(
    package_name="kabal",
    prog_name="kabal",
    message=f"%(prog)s, version %(version)s\nsolver core: {core()}",
)
def main() -> None:
    """Klondike solitaire in a Telegram chat.

    Play at once with `kabal try`. Settings come from the environment or a .env file.
    """
