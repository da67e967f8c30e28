import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from bot.chat.outbox import progress
from bot.local import Fault
from bot.play import moving
from bot.storage import connection, updates
from bot.storage.models import SeenUpdate
from tests.reliability.tables import dealt, shows_its_table
from tests.reliability.watching import counted, take_errors, until_counted, until_shown
from tests.storage.files import query
from tests.support.postgres import on_both, on_postgres
from tests.support.process import eventually


@on_both
async def test_a_repeated_update_changes_nothing_even_after_a_restart(world, ada):
    await ada.sends("d")
    draw = world.telegram.updates.sent[-1]

    assert await ada.does(lambda: world.telegram.updates.repeat(draw)) == []
    await world.restart_bot()
    assert await ada.does(lambda: world.telegram.updates.repeat(draw)) == []

    assert await ada.moves() == "D"


@pytest.mark.parametrize("back", [1, 3, 700_000_000])
async def test_ids_that_start_again_lower_are_new_updates(world, ada, back):
    await ada.sends("d")

    world.telegram.updates.restart_ids(world.telegram.updates.next_id - back)
    await ada.sends("4H>3")
    await ada.sends("3C>3")

    assert await ada.moves() == "D 4H>3 3C>3"


async def test_a_backlog_is_played_in_order(world, ada):
    await world.stop_bot()
    for move in ("d", "4H>3", "3C>3", *["d", "u"] * 55, "AH>F"):
        ada.person.send(move)

    await world.start_bot()
    await world.idle()

    assert await ada.moves() == "D 4H>3 3C>3 AH>F"


async def test_a_locked_database_leaves_moves_to_come_again(world, ada, monkeypatch, caplog):
    monkeypatch.setattr(connection, "_SQLITE_BUSY_SECONDS", 0.01)
    await world.restart_bot()

    with closing(sqlite3.connect("kabal.db", isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        for move in ("d", "4H>3", "3C>3"):
            ada.person.send(move)
        await until_counted(world, "updates_total", 2, outcome="deferred")
        assert len(world.telegram.updates.pending) == 3
        assert await world.service.diagnose() == "the database does not answer"
    await world.idle()

    assert await ada.moves() == "D 4H>3 3C>3"
    assert shows_its_table(ada)
    assert await world.service.diagnose() is None
    assert "database is locked" in take_errors(caplog)[0]


async def test_a_full_database_leaves_moves_to_come_again(world, ada, caplog):
    async def allow(pages):
        limit = text(f"PRAGMA max_page_count = {pages}")
        await world.service._database.run(lambda session: session.execute(limit).all())

    query("kabal.db", "VACUUM")  # or the pages that migrations freed would take the moves
    await allow(1)
    for _ in range(60):
        ada.person.send("d")
    await until_counted(world, "updates_total", outcome="deferred")
    assert world.telegram.updates.pending
    assert await world.service.diagnose() == "the database does not store updates"

    await allow(100_000)
    await world.idle()

    assert (await ada.moves()).split() == ["D"] * 60
    assert shows_its_table(ada)
    assert "disk is full" in take_errors(caplog)[0]
    assert world.rows(text("PRAGMA integrity_check")) == [("ok",)]


@on_postgres
async def test_a_table_that_is_away_during_a_restore_loses_no_move(world, ada, caplog):
    async def rename(old, new):
        statement = text(f"ALTER TABLE {old} RENAME TO {new}")
        await world.service._database.run(lambda session: session.execute(statement))

    await rename("seen_updates", "away")
    ada.person.send("d")
    await until_counted(world, "updates_total", outcome="deferred")
    await rename("away", "seen_updates")
    await world.idle()

    assert await ada.moves() == "D"
    assert "does not exist" in take_errors(caplog)[0]


@on_both
async def test_a_crashing_handler_apologises_and_blocks_nothing(world, ada, monkeypatch, caplog):
    real_undo = moving.undo

    def undo_and_crash(*arguments):
        real_undo(*arguments)
        raise ValueError("-".join(["the", "player", "wrote"]))

    monkeypatch.setattr(moving, "undo", undo_and_crash)

    answers = await ada.sends("d", "/undo", "4H>3")
    await ada.taps("Undo")

    assert sum("Sorry" in answer.text for answer in answers) == 1
    assert "Sorry" in ada.last_toast
    assert await ada.moves() == "D 4H>3"
    errors = take_errors(caplog)
    assert len(errors) == 2
    assert "ValueError" in errors[0] and "the-player-wrote" not in errors[0]


async def test_a_delivery_that_crashes_is_not_tried_for_ever(world, ada, monkeypatch, caplog):
    with monkeypatch.context() as broken:
        broken.setattr(progress, "view_of", None)
        assert await ada.sends("d") == []

    await ada.sends("4H>3")

    assert shows_its_table(ada)
    assert len(take_errors(caplog)) == 1


@on_both
async def test_seen_updates_are_kept_two_days_and_then_pruned(world, skip_ahead, monkeypatch):
    monkeypatch.setattr(updates, "PRUNE_BATCH", 2)
    monkeypatch.setattr(updates, "KEEP_AT_LEAST", 1)
    ada = await dealt(world.player())
    await ada.sends("d", "d", "d")
    skip_ahead(47 * 3600)
    await ada.sends("d")
    assert world.count(SeenUpdate) == 6

    skip_ahead(2 * 3600)

    await eventually(lambda: world.count(SeenUpdate) == 1)


async def test_polling_that_fails_loses_and_doubles_nothing(world, ada):
    faults = (
        Fault.drop(after=True),
        Fault.error(502),
        Fault.error(500, after=True),
        Fault.flood(1),
    )
    for fault in faults:
        world.telegram.faults.add(fault, method="getUpdates")
        await ada.sends("d", "d")

    assert (await ada.moves()).split() == ["D"] * 8
    assert counted(world, "telegram_errors_total", kind="NetworkError") == 3
    assert counted(world, "telegram_errors_total", kind="RetryAfter") == 1


async def test_a_move_behind_a_slow_file_waits_for_it(world, ada):
    arrives = asyncio.Event()
    download = world.telegram.faults.add(Fault.delay(arrives), method="download")
    ada.person.send_document("game.txt", b"kabal 1\ndeal 1\nmoves D")
    ada.person.send("4H>3")
    await world.telegram.until(lambda: download.hits)
    await world.restart_bot()

    await until_shown(ada, "Moves 2")
    await world.idle()

    assert await ada.moves() == "D 4H>3"
