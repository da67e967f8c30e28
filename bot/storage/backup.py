"""A consistent copy of a SQLite database that may be in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.errors import OperatorError
from bot.storage.connection import cause_of
from bot.storage.ownership import LOCK_ENDING

_OWN_FILES = ("", "-wal", "-shm", "-journal", LOCK_ENDING)


def require_database(path: Path) -> None:
    """SQLite would take an empty file for an empty database."""
    if not path.is_file() or not path.stat().st_size:
        raise OperatorError(f"There is no database at {path}.")


def back_up(source: Path, target: Path) -> None:
    """The target is replaced only by a whole copy, which only its owner can read."""
    require_database(source)
    if target.is_dir():
        raise OperatorError(f"{target} is a folder. Name a file.")
    if str(target.resolve()) in (f"{source.resolve()}{ending}" for ending in _OWN_FILES):
        raise OperatorError(f"{target} belongs to the database itself. Name another file.")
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
