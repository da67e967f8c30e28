"""Whether a SQLite database is sound."""

import sqlite3

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_damage(error: Exception) -> bool:
    """As opposed to a database that is locked, full or out of reach."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE


def find_damage(connection: sqlite3.Connection) -> str | None:
    """The first fault, with its table where SQLite can tell. It reads every page."""
    if not (fault := _check(connection, "1")):
        return None
    try:
        tables = connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall()
    except sqlite3.DatabaseError:
        return fault
    for (name,) in tables:
        if name.isidentifier() and (own_fault := _check(connection, f"'{name}'")):
            return f"in the table {name}, {own_fault}"
    return fault


def _check(connection: sqlite3.Connection, scope: str) -> str | None:
    try:
        (report,) = connection.execute(f"PRAGMA integrity_check({scope})").fetchone()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return str(error)
    lines = [line for line in str(report).splitlines() if not line.startswith("***")]
    return None if report == "ok" else lines[0]
