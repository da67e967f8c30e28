import asyncio
import stat
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from bot.errors import OperatorError
from bot.storage import daily_backup
from bot.storage.backup import back_up, last_backup
from bot.storage.daily_backup import DailyBackup
from tests.storage.damage import contents, damage_table
from tests.storage.files import dump, load_saved

NEW_YEAR = datetime(2025, 1, 1, 12, tzinfo=UTC)


@pytest.fixture
def source(tmp_path):
    return load_saved(tmp_path / "kabal.db")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "my" / "backups"


@pytest.fixture
def run_on(source, folder, monkeypatch):
    """Starts anew, and looks once on each of these days. Returns the folder's names."""

    async def run_on(*days, kept=3, bot_id=7):
        times = [(NEW_YEAR + timedelta(day)).timestamp() for day in days]

        async def sleep(_):
            times.pop(0)
            if not times:
                raise asyncio.CancelledError

        monkeypatch.setattr(daily_backup, "time", SimpleNamespace(time=lambda: times[0]))
        monkeypatch.setattr(
            daily_backup, "asyncio", SimpleNamespace(sleep=sleep, to_thread=asyncio.to_thread)
        )
        with suppress(asyncio.CancelledError):
            await DailyBackup(source, folder, kept, bot_id).run()
        return sorted(file.name.removeprefix("kabal-7-daily-") for file in folder.glob("*"))

    return run_on


async def test_one_a_day_and_the_newest_are_kept_across_restarts(run_on, source, folder):
    assert await run_on(0, 0.1) == await run_on(0.2) == ["0001-2025-01-01.db"]
    assert await run_on(1, 2, 2.1, 9) == [
        "0002-2025-01-02.db",
        "0003-2025-01-03.db",
        "0004-2025-01-10.db",
    ]

    file, made_at = last_backup(source)
    assert made_at == (NEW_YEAR + timedelta(9)).timestamp()
    assert dump(file) == dump(source)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, file)] == [0o700, 0o600]


async def test_a_wrong_clock_stops_no_backup_and_keeps_no_old_one_for_ever(run_on):
    assert await run_on(0, 365, 1, kept=2) == ["0002-2026-01-01.db", "0003-2025-01-02.db"]
    assert await run_on(-365, kept=2) == ["0003-2025-01-02.db", "0004-2024-01-02.db"]


async def test_it_deletes_only_its_own_files(run_on, folder):
    await run_on(0, bot_id=77)
    (folder / "kabal-7-daily-0000-2020-01-01.db").mkdir()
    for name in ("kabal-2020-01-01.db", "kabal-7-daily-0001-2020-01-01.db.gz", "a.partial"):
        (folder / name).write_text("mine")
    others = contents(folder)

    await run_on(0, 1, 2, kept=1)

    assert contents(folder).items() > others.items()
    assert len(contents(folder)) == len(others) + 1


async def test_a_damaged_database_costs_no_good_backup(run_on, source, folder, caplog):
    await run_on(0, kept=1)
    before = contents(folder), last_backup(source)
    damage_table(source, "games")

    await run_on(1, 2, kept=1)

    assert (contents(folder), last_backup(source)) == before
    assert caplog.text.count("is damaged: in the table games") == 2


async def test_a_folder_that_cannot_be_made_is_named(run_on, folder, caplog):
    folder.parent.write_text("a file")

    await run_on(0)

    assert f"into {folder} (KABAL_BACKUP_DIR) failed: Not a directory" in caplog.text


def test_a_stop_ends_a_backup_and_leaves_nothing(source, tmp_path):
    before = contents(tmp_path)

    with pytest.raises(OperatorError, match="stopped"):
        back_up(source, tmp_path / "saved.db", is_stopped=lambda: True)

    assert contents(tmp_path) == before
