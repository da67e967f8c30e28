"""From a URL as people write it to an engine that is set up for durability."""

from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.errors import OperatorError

POSTGRES_CONNECTIONS = 8
_SQLITE_BUSY_SECONDS = 2
_SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",  # a commit survives a power cut
    "fullfsync=ON",  # also on macOS
    "foreign_keys=ON",
    "secure_delete=ON",  # /forget leaves nothing in free pages
)
# A replica whose machine dies closes no connection, so the server must notice and free its locks.
_POSTGRES_SETTINGS = (
    "tcp_keepalives_idle = 10",
    "tcp_keepalives_interval = 5",
    "tcp_keepalives_count = 3",
    "lock_timeout = '5s'",
)
_POSTGRES_CLIENT = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 30_000}


def parse_url(text: str) -> URL:
    """Raises ValueError, with no password in it, unless the URL names a supported database."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError("must be a URL such as sqlite:///kabal.db or postgresql://…") from None
    backend = url.get_backend_name().lower()
    if backend in ("postgresql", "postgres"):
        # The rest of such a password would be taken for the host, and be shown in errors.
        if url.password is not None and text.split(":", 2)[2].count("@") > 1:
            raise ValueError("must have each @ inside its password or options written as %40")
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise ValueError(f"must name SQLite or PostgreSQL, not {backend}")
    if url.database in (None, "", ":memory:"):
        raise ValueError("must name a file, as in sqlite:///kabal.db")
    try:
        return sqlite_url(Path(url.database or ""))
    except RuntimeError:
        raise ValueError("has a ~ that leads to no home folder") from None


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path.expanduser().absolute()))


def sqlite_path(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def describe(url: URL) -> str:
    """Where the database is, with no password."""
    return str(sqlite_path(url) or url.set(drivername="postgresql", query={}))


def cause_of(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else error
    text = cause.strerror if isinstance(cause, OSError) and cause.strerror else str(cause)
    return text.strip().partition("\n")[0]


def plain_engine(url: URL) -> Engine:
    """An engine that changes nothing by connecting, and has SQLite's foreign keys off.

    With them on, a migration that rebuilds a table would delete all its children.
    """
    if not sqlite_path(url):
        try:
            return create_engine(
                url,
                pool_size=POSTGRES_CONNECTIONS + 1,  # one holds the delivery locks
                hide_parameters=True,
                connect_args=_POSTGRES_CLIENT,
            )
        except ArgumentError as error:
            raise OperatorError(f"Can't use the database {describe(url)}: {error}") from None
        except ImportError:
            raise OperatorError(
                "PostgreSQL needs the postgres extra: pip install '.[postgres]' in Kabal's folder."
            ) from None
    # The driver's own transactions leave out SELECT and DDL, so they are turned off.
    driver = {"isolation_level": None, "timeout": _SQLITE_BUSY_SECONDS}
    engine = create_engine(url, hide_parameters=True, connect_args=driver)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A plain BEGIN fails at its first write, without waiting, if another has written since.
        read_only = connection.get_execution_options().get("read_only")
        connection.exec_driver_sql("BEGIN" if read_only else "BEGIN IMMEDIATE")

    return engine


def empty_log(engine: Engine) -> bool:
    """SQLite's log keeps old pages, deleted names included. False if a reader is in the way."""
    with closing(engine.raw_connection()) as connection:
        cursor = connection.cursor()
        cursor.execute("PRAGMA busy_timeout = 0")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return not cursor.fetchall()[0][0]
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {int(1000 * _SQLITE_BUSY_SECONDS)}")


def working_engine(url: URL, takeover: float) -> Engine:
    """A PostgreSQL transaction that stands still for `takeover` seconds is ended."""
    engine = plain_engine(url)

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        if sqlite_path(url):
            for pragma in _SQLITE_PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
        else:
            frozen = f"idle_in_transaction_session_timeout = '{takeover:g}s'"
            for setting in (*_POSTGRES_SETTINGS, frozen):
                connection.execute(f"SET {setting}")
            connection.commit()

    return engine
