"""Everything in one database into another."""

from sqlalchemy import URL, Connection, Table, column, func, inspect, select
from sqlalchemy import table as plain_table

from bot.errors import OperatorError
from bot.storage.backup import require_database
from bot.storage.connection import describe, sqlite_path
from bot.storage.models import Base
from bot.storage.ownership import own
from bot.storage.schema import migrate, transaction

_ROWS_AT_ONCE = 2000
_SQLITE_COUNTERS = plain_table("sqlite_sequence", column("name"), column("seq"))


def copy_database(source: URL, target: URL) -> dict[str, int]:
    """Copy all or nothing, and return the rows of each table. The target must be empty."""
    if path := sqlite_path(source):
        require_database(path)
    if source == target:
        raise OperatorError("That is the database itself. Name another.")
    tables = Base.metadata.sorted_tables
    # Moves that a running bot stored after the copy would be lost.
    with own(source), own(target):
        _refuse_foreign_tables(target)
        migrate(source)
        migrate(target)
        with transaction(target) as new:
            if any(new.execute(select(table).limit(1)).first() for table in tables):
                raise OperatorError(f"The database {describe(target)} is not empty.")
            with transaction(source) as old:
                return {table.name: _copy_table(table, old, new) for table in tables}


def _refuse_foreign_tables(target: URL) -> None:
    with transaction(target) as connection:
        names = set(inspect(connection).get_table_names())
    if foreign := names - {*Base.metadata.tables, "alembic_version"}:
        raise OperatorError(
            f"The database {describe(target)} is not empty: it has the table {min(foreign)}."
        )


def _copy_table(table: Table, old: Connection, new: Connection) -> int:
    copied = 0
    rows = old.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings()
    for batch in rows.partitions():
        new.execute(table.insert(), [dict(row) for row in batch])
        copied += len(batch)
    serial = table.autoincrement_column
    if serial is not None and new.dialect.name == "postgresql":
        last_id = select(func.max(serial))
        if old.dialect.name == "sqlite":  # its counter also remembers ids that were deleted
            last_id = select(_SQLITE_COUNTERS.c.seq).where(_SQLITE_COUNTERS.c.name == table.name)
        if last := old.scalar(last_id):
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            new.execute(select(func.setval(sequence, last)))
    return copied
