"""Looking into a database, in use or not, without changing it or making a file beside it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import SQLAlchemyError

from bot.errors import OperatorError
from bot.storage.backup import require_database
from bot.storage.connection import cause_of, describe, plain_engine, sqlite_path


@contextmanager
def read_only(url: URL) -> Iterator[Connection]:
    """Its faults become one line."""
    if path := sqlite_path(url):
        require_database(path)
        engine = create_engine(url, creator=lambda: open_sqlite(path), poolclass=NullPool)
    else:
        engine = plain_engine(url).execution_options(postgresql_readonly=True)
    try:
        with engine.connect() as connection:
            yield connection
    except (SQLAlchemyError, OSError) as error:
        raise OperatorError(f"Can't read the database {describe(url)}: {cause_of(error)}") from None
    finally:
        engine.dispose()


def open_sqlite(path: Path) -> sqlite3.Connection:
    """An ordinary reader creates the log and its index, and one that can't write leaves them."""
    path = path.resolve()
    has = {ending: Path(f"{path}-{ending}").exists() for ending in ("wal", "shm", "journal")}
    if has["wal"] and has["shm"]:
        how = "mode=ro&readonly_shm=1"
    elif has["wal"] or has["journal"]:
        how = "mode=ro"
    else:
        how = "mode=ro&immutable=1"  # nobody has it open
    return sqlite3.connect(f"{path.as_uri()}?{how}", uri=True)
