"""What a benchmark's database really holds."""

from sqlalchemy import ColumnElement, column, func, select, table

from bot.storage.connection import parse_url
from bot.storage.models import Base
from bot.storage.schema import transaction


def count(database_url: str, model: type[Base], *conditions: ColumnElement[bool]) -> int:
    with transaction(parse_url(database_url)) as connection:
        query = select(func.count()).select_from(model).where(*conditions)
        return connection.execute(query).scalar_one()


def used_bytes(database_url: str) -> int:
    """The size of a SQLite file after a checkpoint, less the free pages that it will use again."""
    with transaction(parse_url(database_url)) as connection:
        pages, free, size = (
            int(connection.scalars(select(table(f"pragma_{name}", column(name)))).one())
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size
