"""`kabal backup` and `kabal copy`."""

from pathlib import Path

import click

from bot.errors import OperatorError


@click.command()
@click.argument("file", type=Path)
def backup(file: Path) -> None:
    """Save a consistent copy of the SQLite database, also while the bot runs."""
    from bot.settings import load_settings
    from bot.storage.backup import back_up
    from bot.storage.connection import sqlite_path

    source = sqlite_path(load_settings().database_url)
    if not source:
        raise OperatorError("KABAL_DATABASE_URL names PostgreSQL: back that up with pg_dump.")
    back_up(source, file)
    click.echo(f"Saved {source} as {file}")


@click.command()
@click.argument("url")
def copy(url: str) -> None:
    """Copy everything into another, empty database. Stop the bot first."""
    from bot.settings import load_settings
    from bot.storage.connection import describe, parse_url
    from bot.storage.transfer import copy_database

    try:
        target = parse_url(url)
    except ValueError as error:
        raise OperatorError(f"URL {error}.") from None
    rows = copy_database(load_settings().database_url, target)
    click.echo(f"Copied to {describe(target)}. Chats: {rows['chats']}. Games: {rows['games']}.")
