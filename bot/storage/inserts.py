"""An insert that SQLite and PostgreSQL each spell in their own dialect."""

from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from bot.storage.locks import is_shared
from bot.storage.models import Base


def insert_unless_stored(session: Session, model: type[Base], **values: object) -> None:
    insert = postgresql.insert(model) if is_shared(session) else sqlite.insert(model)
    session.execute(insert.values(values).on_conflict_do_nothing())
