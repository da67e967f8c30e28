"""Bringing a database to this release's schema."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection
from sqlalchemy.exc import SQLAlchemyError

from bot.errors import OperatorError
from bot.storage.backup import back_up
from bot.storage.connection import cause_of, describe, plain_engine, sqlite_path
from bot.storage.locks import lock_schema

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the migrations inside the package; a checkout has them beside it.
_PACKAGED = _PACKAGE / "_migrations"
MIGRATIONS = _PACKAGED if _PACKAGED.is_dir() else _PACKAGE.parent / "migrations"


def alembic_config(connection: Connection | None = None, scripts: Path = MIGRATIONS) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def known_revisions(scripts: Path = MIGRATIONS) -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory(scripts).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


@contextmanager
def transaction(url: URL) -> Iterator[Connection]:
    """A transaction for work on a whole database, whose faults become one line."""
    engine = plain_engine(url)
    try:
        with engine.begin() as connection:
            yield connection
    except (SQLAlchemyError, OSError) as error:
        raise OperatorError(f"Can't use the database {describe(url)}: {cause_of(error)}") from None
    finally:
        engine.dispose()


def migrate(url: URL, scripts: Path = MIGRATIONS) -> None:
    """Upgrade in one transaction. Of replicas that start at once, one does it and the rest wait."""
    with transaction(url) as connection:
        lock_schema(connection)
        found, revisions = revision_of(connection), known_revisions(scripts)
        if found == revisions[0]:
            return
        if found and found not in revisions:
            raise OperatorError(
                f"The database {describe(url)} is from a newer Kabal (schema {found}). "
                "It was left untouched: upgrade Kabal, or restore a backup."
            )
        if found and (path := sqlite_path(url)):
            copy = path.with_name(f"{path.name}.schema-{found}.bak")
            back_up(path, copy)
            log.info("Saved a safety copy of the database as %s", copy)
        command.upgrade(alembic_config(connection, scripts), "head")
        if found:
            log.info("Migrated the database to schema %s", revisions[0])
