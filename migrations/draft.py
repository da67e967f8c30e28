"""Draft the next migration from the models: `make migration NAME="Add a thing"`."""

import sys
import tempfile
from pathlib import Path

from alembic import command

from bot.storage.connection import sqlite_url
from bot.storage.schema import MIGRATIONS, alembic_config, transaction

if __name__ == "__main__":
    number = len(list(MIGRATIONS.glob("versions/*.py"))) + 1
    with (
        tempfile.TemporaryDirectory() as folder,
        transaction(sqlite_url(Path(folder, "draft.db"))) as connection,
    ):
        config = alembic_config(connection)
        command.upgrade(config, "head")
        command.revision(config, sys.argv[1], autogenerate=True, rev_id=f"{number:04}")
