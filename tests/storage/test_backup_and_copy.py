import asyncio
import os
import stat
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.storage.connection import sqlite_url
from bot.storage.schema import migrate
from tests.storage import story
from tests.storage.damage import contents, zero_page
from tests.storage.files import dump, load_saved, query
from tests.support.postgres import on_both, on_postgres

HALF_A_BACKUP = """
import pathlib, sys
from bot.storage.backup import back_up
back_up(*map(pathlib.Path, sys.argv[1:]), is_stopped=lambda: input("halfway\\n"))
"""


def kabal(source, *arguments):
    return CliRunner().invoke(main, arguments, env={"KABAL_DATABASE_URL": f"sqlite:///{source}"})


async def test_a_backup_made_during_play_can_be_restored(world, ada, tmp_path):
    await ada.sends("/set auto off", "/new 1", "d", "4H>3")
    for _ in range(20):
        ada.person.send("d")

    made = await asyncio.to_thread(kabal, "kabal.db", "backup", "saved.db")
    await ada.sends("/new 2")
    await world.stop_bot()
    for file in tmp_path.glob("kabal.db*"):
        file.unlink()
    saved = (tmp_path / "saved.db").rename("kabal.db")
    await world.start_bot()
    await world.idle()  # the copy may have caught a board on its way

    assert made.exit_code == 0
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    restored = await ada.moves()
    assert restored.startswith("D 4H>3")
    await ada.sends("d")
    assert await ada.moves() == f"{restored} D"


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        ("missing.db", "saved.db", "no database"),
        ("kabal.db", "kabal.db", "database itself"),
        ("kabal.db", "kabal.db-wal", "database itself"),
        ("kabal.db", "kabal.db-shm", "database itself"),
        ("empty.db", "saved.db", "no database"),
        ("kabal.db", "no/such/folder.db", "No such file"),
        ("kabal.db", ".", "is a folder"),
        ("kabal.db", "open.db", "in use"),
        ("notes.txt", "saved.db", "not a database"),
        ("shop.db", "saved.db", "not a database of Kabal's"),
        ("kabal.db", "pipe", "a device or a pipe"),
    ],
)
def test_a_backup_that_cannot_be_made_spoils_nothing(tmp_path, source, target, reason):
    load_saved(tmp_path / "kabal.db")
    for name in ("saved.db", "open.db", "open.db-wal", "notes.txt"):
        (tmp_path / name).write_text("as it was " * 100)
    (tmp_path / "empty.db").touch()
    query(tmp_path / "shop.db", "CREATE TABLE orders (id INTEGER)")
    os.mkfifo(tmp_path / "pipe")
    before = contents(tmp_path)

    result = kabal(source, "backup", target)

    assert result.exit_code == 1
    assert reason in result.output
    assert contents(tmp_path) == before


def test_whichever_page_is_zeroed_the_fault_is_named_and_the_good_backup_stays(tmp_path):
    path = load_saved(tmp_path / "kabal.db")
    query(path, "VACUUM")  # a free page holds nothing, so it can't be damaged
    ((pages,),) = query(path, "PRAGMA page_count")
    tables = dict(query(path, "SELECT rootpage, tbl_name FROM sqlite_master"))
    sound = path.read_bytes()
    assert kabal(path, "backup", "saved.db").exit_code == 0

    for page in range(1, pages + 1):
        path.write_bytes(sound)
        zero_page(path, page)
        before = contents(tmp_path)

        result = kabal(path, "backup", "saved.db")

        table = f"in the table {tables[page]}, " if page in tables else ""
        assert result.output.startswith(f"Error: The database {path} is damaged: {table}")
        assert (result.exit_code, contents(tmp_path)) == (1, before)


def test_a_killed_backup_is_cleaned_up_and_one_under_way_is_left_alone(tmp_path):
    path = load_saved(tmp_path / "kabal.db")
    (folder := tmp_path / "copies").mkdir()
    arguments = (sys.executable, "-c", HALF_A_BACKUP, path, folder / "first.db")

    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        (draft,) = folder.iterdir()
        kabal(path, "backup", "copies/second.db")
        assert set(folder.iterdir()) == {draft, folder / "second.db"}
        first.kill()
    kabal(path, "backup", "copies/second.db")

    assert list(folder.iterdir()) == [folder / "second.db"]


@on_both
async def test_play_goes_on_in_a_copy(quiet_world, tmp_path):
    source = load_saved(tmp_path / "old.db")
    quiet_world.telegram.updates.restart_ids()

    assert "Chats: 4" in kabal(source, "copy", quiet_world.database_url).output
    assert "not empty" in kabal(source, "copy", quiet_world.database_url).output

    await quiet_world.start_bot()
    await story.check(*story.cast(quiet_world))


@on_postgres
async def test_a_copy_does_not_reuse_the_id_of_a_deleted_game(quiet_world, tmp_path):
    source = load_saved(tmp_path / "old.db")
    migrate(sqlite_url(source))
    query(source, "UPDATE sqlite_sequence SET seq = 500 WHERE name = 'games'")
    before = dump(source)
    kabal(source, "copy", quiet_world.database_url)
    quiet_world.telegram.updates.restart_ids()
    await quiet_world.start_bot()
    ada = quiet_world.player()

    await ada.sends("/new 7")

    assert ":501:" in ada.board.button("Draw").data
    assert dump(source) == before


def test_a_copy_takes_no_empty_file_and_enters_no_other_program_s_database(tmp_path):
    source, other = load_saved(tmp_path / "old.db"), tmp_path / "shop.db"
    query(other, "CREATE TABLE orders (id INTEGER)")
    (tmp_path / "empty.db").touch()
    before = dump(other)

    assert "it has the table orders" in kabal(source, "copy", f"sqlite:///{other}").output
    assert "no database" in kabal("empty.db", "copy", "sqlite:///new.db").output
    assert dump(other) == before
