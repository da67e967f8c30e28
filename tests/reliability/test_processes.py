"""Signals, and what a real process writes to its log."""

import asyncio
from contextlib import suppress

import psutil
import pytest

from bot.local import Fault
from bot.storage.models import Job
from tests.reliability.forked import ForkedBot
from tests.reliability.proxy import SECRET, webhook_settings
from tests.reliability.tables import dealt, shows_its_table
from tests.reliability.watching import until_confirmed, until_shown
from tests.support.process import eventually

in_both_modes = pytest.mark.parametrize(
    "settings", [dict, webhook_settings], ids=["polling", "webhook"]
)


@in_both_modes
async def test_sigterm_finishes_the_work_in_hand(quiet_world, tmp_path, settings):
    telegram, arrives = quiet_world.telegram, asyncio.Event()
    async with ForkedBot(quiet_world, tmp_path / "log", **settings()) as bot:
        ada = await dealt(quiet_world.player())
        download = telegram.faults.add(Fault.delay(arrives), method="download")
        ada.person.send_document("game.txt", b"kabal 1\ndeal 2\nmoves D")
        await telegram.until(lambda: download.hits)

        stopped = asyncio.create_task(bot.terminate())
        await eventually(lambda: "Stopping" in bot.log)
        arrives.set()

        assert await stopped == 0
    await until_confirmed(quiet_world)
    assert "Deal 2" in ada.board.text
    assert len(ada.boards) == 1
    assert "Traceback" not in bot.log


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


async def test_a_question_outlives_a_kill_and_no_worker_does(quiet_world, tmp_path):
    async with ForkedBot(quiet_world, tmp_path / "log") as bot:
        ada = await dealt(quiet_world.player())
        await ada.sends("/check")
        (first_worker,) = psutil.Process(bot.pid).children()
        first_worker.suspend()
        ada.person.send("/hint")
        await until_confirmed(quiet_world)
        await bot.kill()
        with suppress(psutil.NoSuchProcess):
            first_worker.resume()
        assert quiet_world.count(Job) == 1

        await bot.start()
        await quiet_world.idle()
        assert any("💡" in label for label in ada.labels)
        (second_worker,) = psutil.Process(bot.pid).children()

    await eventually(lambda: has_ended(first_worker) and has_ended(second_worker))


@in_both_modes
async def test_the_log_holds_no_secret_and_no_message(quiet_world, tmp_path, settings):
    telegram, private = quiet_world.telegram, "xyzzy"
    variables = settings() | {"KABAL_LOG_LEVEL": "DEBUG"}
    async with ForkedBot(quiet_world, tmp_path / "log", **variables) as bot:
        ada = await dealt(quiet_world.player(private))
        telegram.faults.add(
            Fault.error(502, f"no route to /bot{telegram.token}/sendMessage"), method="sendMessage"
        )
        telegram.faults.add(Fault.error(404), method="download")
        await ada.sends(private, f"/new {private}")
        await ada.uploads(private.encode(), f"{private}.txt")
        await ada.forges(private)
        telegram.updates.repeat({"update_id": 1, "message": {"chat": {"id": 1}, "text": private}})
        ada.person.send("d")
        await until_shown(ada, "Moves 1")
        await until_confirmed(quiet_world)
        assert await bot.terminate() == 0

    assert shows_its_table(ada)
    assert "[hidden]" in bot.log
    assert "could not be fetched" in bot.log
    assert "Reading an update crashed" in bot.log
    for secret in (telegram.token.partition(":")[2], SECRET, private):
        assert secret not in bot.log
