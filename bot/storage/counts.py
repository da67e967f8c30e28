"""How much a bot is used. No names."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import URL, Connection, distinct, func, inspect, select

from bot.errors import OperatorError
from bot.storage.backup import Backup, last_backup
from bot.storage.connection import describe, sqlite_path
from bot.storage.models import Chat, Game
from bot.storage.read_only import read_only

_DAY = 24 * 3600


@dataclass(frozen=True, slots=True)
class Counts:
    chats: int
    groups: int
    """Those of the chats that are groups."""
    games: int
    """As in /stats: with at least one move, and not imported."""
    wins: int
    players_last_day: int
    """A group counts as one, since who plays there is not stored."""
    players_last_week: int
    database_bytes: int
    last_backup: Backup | None


def count(url: URL) -> Counts:
    """It reads every game, on a connection of its own. Any schema from 0001 on will do."""
    now, path = time.time(), sqlite_path(url)
    started = Game.started_at.is_not(None) & ~Game.imported
    players = func.count(distinct(Game.chat_id))
    of_chats = select(func.count(), func.count().filter(Chat.id < 0)).where(~Chat.forgotten)
    of_games = select(
        func.count().filter(started),
        func.count(Game.first_win_moves).filter(started),
        players.filter(Game.played_at > now - _DAY),
        players.filter(Game.played_at > now - 7 * _DAY),
    )
    with read_only(url) as connection:
        if not inspect(connection).has_table(Game.__tablename__):
            raise OperatorError(f"Kabal has not run on the database {describe(url)}.")
        chats, groups = connection.execute(of_chats).one()
        games, wins, day, week = connection.execute(of_games).one()
        size = sqlite_size(path) if path else _postgres_size(connection)
    return Counts(chats, groups, games, wins, day, week, size, last_backup(path) if path else None)


def sqlite_size(path: Path) -> int:
    size = 0
    for file in (path, Path(f"{path}-wal")):
        with suppress(OSError):
            size += file.stat().st_size
    return size


def _postgres_size(connection: Connection) -> int:
    return int(connection.execute(select(func.pg_database_size(func.current_database()))).one()[0])
