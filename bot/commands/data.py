"""`kabal backup` and `kabal copy`."""

import time
from pathlib import Path

import click

from bot.errors import OperatorError


@click.command(short_help="Save a copy of the SQLite database.")
@click.argument("file", type=Path)
def backup(file: Path) -> None:
    """Save a copy of the SQLite database, also while the bot runs.

    FILE is replaced only once the copy has been checked. A damaged database is refused.
    """
    from bot.settings import load_database_url
    from bot.storage.backup import Backup, back_up, record_backup
    from bot.storage.connection import sqlite_path

    source = sqlite_path(load_database_url())
    if not source:
        raise OperatorError("KABAL_DATABASE_URL names PostgreSQL: back that up with pg_dump.")
    started = time.time()
    back_up(source, file)
    record_backup(source, Backup(file, started))
    click.echo(f"Saved {source} as {file}")


@click.command(short_help="Copy everything into another, empty database.")
@click.argument("url")
def copy(url: str) -> None:
    """Copy everything from KABAL_DATABASE_URL into the empty database at URL.

    Stop the bot first. URL looks like postgresql://user:password@host/name or sqlite:///new.db.
    """
    from bot.settings import load_database_url
    from bot.storage.connection import describe, parse_url
    from bot.storage.transfer import copy_database

    try:
        target = parse_url(url)
    except ValueError as error:
        raise OperatorError(f"The target {error}.") from None
    rows = copy_database(load_database_url(), target)
    click.echo(f"Copied to {describe(target)}. Chats: {rows['chats']}. Games: {rows['games']}.")
