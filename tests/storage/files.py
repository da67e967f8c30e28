"""SQLite files, seen from outside the bot."""

import sqlite3
from contextlib import closing

from tests.storage.story import SAVED


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def load_saved(path, revision="0001"):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((SAVED / f"{revision}.sql").read_text(encoding="utf-8"))
    return path
