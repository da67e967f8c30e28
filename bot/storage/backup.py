"""A consistent copy of a SQLite database that may be in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.errors import OperatorError
from bot.storage.connection import cause_of


def back_up(source: Path, target: Path) -> None:
    """The target is replaced only by a whole copy, which only its owner can read."""
    if not source.is_file():
        raise OperatorError(f"There is no database at {source}.")
    if target.is_dir():
        raise OperatorError(f"{target} is a folder. Name a file.")
    if target.resolve() == source.resolve():
        raise OperatorError(f"{target} is the database itself. Name another file.")
    if target.with_name(f"{target.name}-wal").exists():
        # SQLite would replay that log into the copy.
        raise OperatorError(f"{target} is a database in use, or was left open. Name another file.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.touch(0o600)
            with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(draft)) as new:
                old.backup(new)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise OperatorError(f"Can't copy {source} to {target}: {cause_of(error)}") from None
