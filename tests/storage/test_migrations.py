import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from bot.errors import OperatorError
from bot.storage import schema
from bot.storage.connection import parse_url, sqlite_url
from bot.storage.models import Base
from bot.storage.schema import MIGRATIONS, alembic_config, migrate, transaction
from tests.storage import story
from tests.storage.files import dump, load_saved, query
from tests.support.postgres import on_both, on_postgres

REVISIONS = [s.revision for s in ScriptDirectory.from_config(alembic_config()).walk_revisions()]
NEWEST = REVISIONS[0]

NEXT_REVISION = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{NEWEST}"

def upgrade():
    for table in ("chats", "games"):
        with op.batch_alter_table(table, recreate="always") as rebuilt:
            rebuilt.add_column(sa.Column("colour", sa.Text))
"""


def with_next_revision(folder, source=NEXT_REVISION):
    scripts = shutil.copytree(MIGRATIONS, folder / "scripts")
    (scripts / "versions" / "next.py").write_text(source)
    return scripts


@on_both
def test_the_models_and_the_migrations_agree(database_url):
    url = parse_url(database_url)

    migrate(url)

    with transaction(url) as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, Base.metadata) == []


def test_they_also_agree_on_what_alembic_does_not_compare(tmp_path):
    def peculiarities(path):
        marks = ("AUTOINCREMENT", "WITHOUT ROWID", "IS NOT NULL")
        found = query(path, "SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
        return {(name, mark) for name, sql in found for mark in marks if mark in sql}

    migrate(sqlite_url(tmp_path / "migrated.db"))
    with transaction(sqlite_url(tmp_path / "modelled.db")) as connection:
        Base.metadata.create_all(connection)

    assert (
        peculiarities(tmp_path / "migrated.db") == peculiarities(tmp_path / "modelled.db") != set()
    )


@pytest.mark.parametrize("revision", REVISIONS)
async def test_a_database_saved_by_each_schema_opens_whole(quiet_world, tmp_path, revision):
    load_saved(tmp_path / "kabal.db", revision)
    quiet_world.telegram.updates.restart_ids()

    await quiet_world.start_bot()

    await story.check(*story.cast(quiet_world))
    assert query(tmp_path / "kabal.db", "PRAGMA foreign_key_check") == []


def test_an_upgrade_saves_a_copy_first_and_keeps_a_rebuilt_tables_children(tmp_path):
    def sizes():
        return {name: query(path, f"SELECT count(*) FROM {name}") for name in Base.metadata.tables}

    path = load_saved(tmp_path / "kabal.db", NEWEST)
    query(path, "PRAGMA journal_mode=WAL")
    before, rows = dump(path), sizes()

    migrate(sqlite_url(path), with_next_revision(tmp_path))

    assert query(path, "SELECT count(colour) FROM games") == [(0,)]
    assert sizes() == rows
    assert query(path, "SELECT * FROM seats WHERE game_id IS NULL") == []
    assert dump(tmp_path / f"kabal.db.schema-{NEWEST}.bak") == before


def test_an_upgrade_that_fails_changes_nothing(tmp_path):
    path = load_saved(tmp_path / "kabal.db", NEWEST)
    before = dump(path)
    scripts = with_next_revision(tmp_path, NEXT_REVISION + '    op.drop_table("missing")\n')

    with pytest.raises(OperatorError, match="no such table"):
        migrate(sqlite_url(path), scripts)

    assert dump(path) == before


@pytest.mark.parametrize("journal", ["delete", "wal"])
async def test_a_newer_database_is_refused_untouched(quiet_world, tmp_path, journal):
    path = load_saved(tmp_path / "kabal.db")
    query(path, "UPDATE alembic_version SET version_num = '9999'")
    query(path, f"PRAGMA journal_mode={journal}")
    before = path.read_bytes()

    with pytest.raises(OperatorError, match="newer Kabal"):
        await quiet_world.start_bot()

    assert path.read_bytes() == before
    assert quiet_world.telegram.requests == []


@on_postgres
def test_a_newer_postgres_database_is_refused(database_url):
    url = parse_url(database_url)
    migrate(url)
    with transaction(url) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    with pytest.raises(OperatorError, match="newer Kabal"):
        migrate(url)


@on_postgres
def test_of_replicas_that_start_at_once_one_migrates(database_url, monkeypatch):
    upgrades, upgrade = [], schema.command.upgrade
    monkeypatch.setattr(schema.command, "upgrade", lambda *a: upgrades.append(upgrade(*a)))

    with ThreadPoolExecutor(4) as replicas:
        list(replicas.map(migrate, [parse_url(database_url)] * 4))

    assert len(upgrades) == 1
