"""A verified copy of a SQLite database that may be in use."""

import json
import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from bot.errors import OperatorError
from bot.storage.connection import cause_of
from bot.storage.integrity import find_damage, is_damage
from bot.storage.ownership import LOCK_ENDING

_RECORD_ENDING = ".last-backup"
_OWN_FILES = ("", "-wal", "-shm", "-journal", LOCK_ENDING, _RECORD_ENDING)
_DRAFT_START, _DRAFT_END = ".kabal-backup-", ".partial"
_PAGES_AT_ONCE = 1024
_STEPS_BETWEEN_LOOKS = 1_000_000


class Backup(NamedTuple):
    file: Path
    made_at: float


def require_database(path: Path) -> None:
    """SQLite would take an empty file for an empty database."""
    try:
        if path.is_file() and path.stat().st_size:
            return
    except OSError as error:
        raise OperatorError(f"Can't read the database {path}: {cause_of(error)}") from None
    raise OperatorError(f"There is no database at {path}.")


def back_up(source: Path, target: Path, is_stopped: Callable[[], bool] = lambda: False) -> None:
    """The target is replaced only by a whole and sound copy, which only its owner can read."""
    require_database(source)
    try:
        _check_target(source, target)
        with _draft_in(target.parent) as draft:
            _copy(source, draft, is_stopped)
            draft.replace(target)
        _sync_folder(target.parent)
    except (OSError, sqlite3.Error) as error:
        if is_damage(error):
            raise _damaged(source, str(error)) from None
        raise OperatorError(f"Can't copy {source} to {target}: {cause_of(error)}") from None


def record_backup(source: Path, backup: Backup) -> None:
    """In a file beside the database: one inside it would be set back by a restore."""
    facts = {"file": str(backup.file.absolute()), "made_at": backup.made_at}
    record = Path(f"{source}{_RECORD_ENDING}")
    with suppress(OSError):  # the backup is good without it
        record.unlink(missing_ok=True)  # it may be another user's, such as root's
        record.write_text(json.dumps(facts), "utf-8")


def last_backup(source: Path) -> Backup | None:
    try:
        facts = json.loads(Path(f"{source}{_RECORD_ENDING}").read_bytes())
        return Backup(Path(facts["file"]), min(float(facts["made_at"]), time.time()))
    except (OSError, ValueError, LookupError, TypeError):
        return None


def remove_leftovers(folder: Path) -> None:
    """The drafts of backups that were killed. One that is under way holds its lock."""
    for leftover in folder.glob(f"{_DRAFT_START}*{_DRAFT_END}"):
        with suppress(OSError):  # which the lock's Timeout is too
            with FileLock(leftover / "lock", timeout=0):
                pass
            shutil.rmtree(leftover)


def _check_target(source: Path, target: Path) -> None:
    if target.is_dir():
        raise OperatorError(f"{target} is a folder. Name a file.")
    if target.exists() and not target.is_file():
        raise OperatorError(f"{target} is a device or a pipe. Name a file.")
    if str(target.resolve()) in (f"{source.resolve()}{ending}" for ending in _OWN_FILES):
        raise OperatorError(f"{target} belongs to the database itself. Name another file.")
    if target.with_name(f"{target.name}-wal").exists():
        # SQLite would replay that log into the copy.
        raise OperatorError(f"{target} is a database in use, or was left open. Name another file.")


@contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    remove_leftovers(folder)
    with (
        tempfile.TemporaryDirectory(_DRAFT_END, _DRAFT_START, folder) as name,
        FileLock(Path(name, "lock")),
    ):
        draft = Path(name, "draft.db")
        draft.touch(0o600)
        yield draft


def _copy(source: Path, draft: Path, is_stopped: Callable[[], bool]) -> None:
    with (
        draft.open("rb+") as file,
        closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=rw", uri=True)) as old,
        closing(sqlite3.connect(draft)) as new,
    ):

        def after_a_piece(*_: int) -> None:
            if is_stopped():
                raise InterruptedError("stopped")
            os.fsync(file.fileno())  # one flush of it all would hold up the bot's own commits

        # Within one read, or each move that is stored meanwhile would start the copy again.
        old.execute("BEGIN")
        if not old.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchall():
            raise OperatorError(f"{source} is not a database of Kabal's.")
        old.backup(new, pages=_PAGES_AT_ONCE, progress=after_a_piece)
        old.rollback()

        new.set_progress_handler(is_stopped, _STEPS_BETWEEN_LOOKS)
        if fault := find_damage(new):
            if not find_damage(old):
                raise OSError(f"the copy came out damaged, so check that disk: {fault}")
            raise _damaged(source, fault)
        new.execute("PRAGMA journal_mode=DELETE")  # so that reading it leaves no files beside it
        os.fsync(file.fileno())


def _damaged(source: Path, fault: str) -> OperatorError:
    return OperatorError(
        f"The database {source} is damaged: {fault}. No backup was made or replaced. "
        "Restore the last good one."
    )


def _sync_folder(folder: Path) -> None:
    """Make the new name outlast a power cut, before older backups are deleted."""
    with suppress(OSError):  # Windows and some network drives can't
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
