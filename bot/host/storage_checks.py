"""The doctor's checks of the database, the disk and the backups."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection, func, inspect, select, text
from sqlalchemy import table as plain_table

from bot.errors import OperatorError
from bot.host.findings import Finding, Level, age_in_words, size_in_words
from bot.storage.backup import last_backup
from bot.storage.connection import cause_of, describe, sqlite_path
from bot.storage.counts import sqlite_size
from bot.storage.integrity import find_damage
from bot.storage.models import Base
from bot.storage.read_only import open_sqlite, read_only
from bot.storage.schema import known_revisions, revision_of

_LEAST_FREE = 20 * 10**6
_COMFORTABLY_FREE = 500 * 10**6
_OLDEST_BACKUP = 2 * 24 * 3600
_RESTORE = "Stop the bot, and restore the last backup."
_CHECKSUM_FAILURES = text(
    "SELECT checksum_failures FROM pg_stat_database WHERE datname = current_database()"
)


def check_storage(url: URL, backup_dir: Path | None) -> Iterator[Finding]:
    path = sqlite_path(url)
    database = _sqlite(path) if path else _postgres(url)
    yield database
    if database.level is Level.OK:
        yield _schema(url)
    else:
        yield Finding(Level.SKIPPED, "Schema", "Needs a database that can be read.")
    if path:
        yield _disk(path, backup_dir)
        yield _backup(path, backup_dir)
        return
    yield Finding(Level.SKIPPED, "Disk", "PostgreSQL's disk can't be seen from here.")
    if backup_dir:
        cure = "KABAL_BACKUP_DIR does nothing with PostgreSQL. Unset it, and use pg_dump."
        yield Finding(Level.WARNING, "Backup", cure)
    else:
        yield Finding(Level.SKIPPED, "Backup", "PostgreSQL is backed up with pg_dump.")


def _sqlite(path: Path) -> Finding:
    def found(level: Level, words: str) -> Finding:
        return Finding(level, "Database", words)

    if obstacle := _obstacle(path.parent) or _unwritable(path):
        return found(Level.FAILURE, f"{obstacle} Mend that, or change KABAL_DATABASE_URL.")
    if path.is_dir():
        return found(Level.FAILURE, f"{path} is a folder. KABAL_DATABASE_URL must name a file.")
    if not sqlite_size(path) or not path.exists():
        return found(Level.WARNING, f"There is none yet at {path}. `kabal run` creates it.")
    try:
        # A bot that starts during the first look can make a sound file seem damaged.
        fault = _damage(path) and _damage(path)
    except sqlite3.Error as error:
        return found(Level.FAILURE, f"Can't read {path}: {cause_of(error)}.")
    if fault:
        return found(Level.FAILURE, f"{path} is damaged: {fault}. {_RESTORE}")
    return found(Level.OK, f"{path} is sound, {size_in_words(sqlite_size(path))}.")


def _damage(path: Path) -> str | None:
    with closing(open_sqlite(path)) as connection:
        return find_damage(connection)


def _postgres(url: URL) -> Finding:
    try:
        with read_only(url) as connection:
            for name in set(inspect(connection).get_table_names()) & set(Base.metadata.tables):
                connection.execute(select(func.count()).select_from(plain_table(name)))
            is_standby = connection.scalar(select(func.pg_is_in_recovery()))
            failures = connection.scalar(_CHECKSUM_FAILURES)
    except OperatorError as error:
        cure = "Check the server and KABAL_DATABASE_URL."
        return Finding(Level.FAILURE, "Database", f"{error.message.rstrip('.')}. {cure}")
    if is_standby:
        cure = "is a standby, which takes no writes. Name the primary in KABAL_DATABASE_URL."
        return Finding(Level.FAILURE, "Database", f"{describe(url)} {cure}")
    if failures:
        fault = f"{describe(url)} is damaged: {failures} checksums have failed."
        return Finding(Level.FAILURE, "Database", f"{fault} {_RESTORE}")
    return Finding(Level.OK, "Database", f"{describe(url)} answers, and its tables can be read.")


def _schema(url: URL) -> Finding:
    try:
        with read_only(url) as connection:
            level, words = _judge_schema(connection)
    except OperatorError as error:
        level, words = Level.FAILURE, f"{error.message}. {_RESTORE}"
    return Finding(level, "Schema", words)


def _judge_schema(connection: Connection) -> tuple[Level, str]:
    found, known, inspector = revision_of(connection), known_revisions(), inspect(connection)
    tables = set(inspector.get_table_names()) - {"alembic_version"}
    if not found and tables:
        return Level.FAILURE, (
            f"The database has the table {min(tables)}, but not Kabal's schema. "
            "Name one of its own in KABAL_DATABASE_URL."
        )
    if not found:
        return Level.WARNING, "The database is empty. `kabal run` creates its tables."
    if found not in known:
        return Level.FAILURE, f"{found} is from a newer Kabal. Upgrade Kabal, or restore a backup."
    if found != known[0]:
        return Level.WARNING, f"{found} is older than {known[0]}. `kabal run` migrates it."
    for name, table in Base.metadata.tables.items():
        if name not in tables:
            return Level.FAILURE, f"The table {name} is missing. {_RESTORE}"
        if lost := set(table.c.keys()) - {column["name"] for column in inspector.get_columns(name)}:
            return Level.FAILURE, f"The column {name}.{min(lost)} is missing. {_RESTORE}"
    return Level.OK, f"{found}, which is this release's."


def _disk(path: Path, backup_dir: Path | None) -> Finding:
    size = sqlite_size(path)
    room = {"the database": _free(path.parent)}
    if backup_dir:
        room["backups"] = _free(backup_dir)
    words = " and ".join(f"{size_in_words(free)} free for {use}" for use, free in room.items())
    if room["the database"] < _LEAST_FREE or room.get("backups", size) < size:
        return Finding(Level.FAILURE, "Disk", f"Only {words}. Free some space now.")
    if min(room.values()) < max(_COMFORTABLY_FREE, 2 * size):  # an upgrade first saves a copy
        return Finding(Level.WARNING, "Disk", f"Only {words}. Free some space soon.")
    return Finding(Level.OK, "Disk", f"{words}.")


def _backup(path: Path, folder: Path | None) -> Finding:
    if folder and (obstacle := _obstacle(folder)):
        return Finding(
            Level.FAILURE, "Backup", f"{obstacle} Mend that, or change KABAL_BACKUP_DIR."
        )
    if folder:
        cure = f"`kabal run` saves one in {folder} at its start and each day, or logs why not."
    else:
        cure = "Set KABAL_BACKUP_DIR for a daily one, or run `kabal backup FILE`."
    if not (backup := last_backup(path)):
        return Finding(Level.WARNING, "Backup", f"None has been made. {cure}")
    age = time.time() - backup.made_at
    words = f"The last was made {age_in_words(age)}, as {backup.file}"
    if not os.access(backup.file, os.F_OK):
        return Finding(Level.WARNING, "Backup", f"{words}, but is no longer there. {cure}")
    if age > _OLDEST_BACKUP:
        return Finding(Level.WARNING, "Backup", f"{words}. {cure}")
    return Finding(Level.OK, "Backup", f"{words}.")


def _nearest(folder: Path) -> Path:
    """The folder, or what is there of the way to it."""
    return next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))


def _free(folder: Path) -> int:
    return shutil.disk_usage(_nearest(folder)).free


def _obstacle(folder: Path) -> str | None:
    """What keeps this user from making the folder, or files in it."""
    nearest = _nearest(folder)
    return _unwritable(nearest) if nearest.is_dir() else f"{nearest} is not a folder."


def _unwritable(path: Path) -> str | None:
    needed = os.R_OK | os.W_OK | (os.X_OK if path.is_dir() else 0)
    is_barred = path.exists() and not os.access(path, needed)
    return f"This user can't write to {path}." if is_barred else None
