"""A SQLite database serves one process."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import URL

from bot.errors import OperatorError
from bot.storage.connection import cause_of, sqlite_path

LOCK_ENDING = ".lock"
_HANDOVER_SECONDS = 2


@contextmanager
def own(url: URL) -> Iterator[None]:
    """Make the file's folder if need be, and keep other Kabal processes off the file."""
    path = sqlite_path(url)
    if path is None:
        yield
        return
    # One object for each path, so that a process may own what it owns already.
    lock = FileLock(f"{path}{LOCK_ENDING}", timeout=_HANDOVER_SECONDS, is_singleton=True)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        path.open("rb+").close()
        lock.acquire()
    except Timeout:
        raise OperatorError(
            f"Another Kabal process is using the database {path}. Stop that one first."
        ) from None
    except FileExistsError as error:
        raise OperatorError(
            f"Can't write to the database {path}: {error.filename} is not a folder."
        ) from None
    except OSError as error:
        raise OperatorError(f"Can't write to the database {path}: {cause_of(error)}") from None
    try:
        yield
    finally:
        lock.release()
