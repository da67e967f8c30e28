"""Two bots behind one webhook URL, on one PostgreSQL database."""

import asyncio
import os
import signal
from dataclasses import replace

import pytest

from bot.chat.outbox import pacing
from bot.local import Fault
from bot.storage.models import Seat
from tests.reliability.forked import ForkedBot
from tests.reliability.proxy import round_robin, webhook_settings
from tests.reliability.tables import dealt, shows_its_table, stored_view
from tests.reliability.watching import (
    counted,
    settle,
    until_answered,
    until_confirmed,
    until_shown,
)
from tests.support import postgres
from tests.support.days import Clock, rung
from tests.support.process import eventually
from tests.support.world import World

pytestmark = postgres.on_postgres

EDIT = "editMessageMedia"


@pytest.fixture
async def replicas(quiet_world):
    both = [quiet_world, World(quiet_world.telegram, quiet_world.database_url)]
    async with round_robin(2) as settings:
        try:
            for replica, own in zip(both, settings, strict=True):
                replica.timing = quiet_world.timing
                replica.variables |= own
                await replica.start_bot()
            yield both
        finally:
            for replica in both:
                await replica.stop_bot()


@pytest.fixture
async def ada(replicas):
    return await dealt(replicas[0].player())


async def hold_an_edit(replicas, player, lands):
    """Return the replica whose edit is held up, and the other."""
    edit = player.world.telegram.faults.add(Fault.delay(lands), method=EDIT)
    await until_answered(player, "Draw")
    await player.world.telegram.until(lambda: edit.hits)
    await eventually(lambda: any(replica.service.is_idle for replica in replicas))
    return sorted(replicas, key=lambda replica: replica.service.is_idle)


async def test_moves_that_reach_both_at_once_are_each_applied_once(replicas, ada):
    telegram = ada.world.telegram
    club = ada.world.group(ada)
    ada = await dealt(ada.inside(club))
    telegram._server.latency = 0.01  # so that edits could overlap
    board, crowd = ada.board, [ada.world.player(f"Guest {n}").inside(club) for n in range(10)]

    for guest in crowd:
        guest.person.tap(board, "A♠")
        telegram.updates.repeat()
        guest.person.send("/m d")
    await ada.world.idle()

    assert sorted((await ada.moves()).split()) == ["AS>F", *["D"] * 10]
    assert shows_its_table(ada)
    assert len(ada.boards) == 1
    assert all(counted(replica, "updates_total", outcome="applied") for replica in replicas)
    assert not any("canceled" in (request.description or "") for request in telegram.requests)


async def test_what_a_dead_replica_owed_is_sent_and_sent_again(replicas, ada, skip_ahead):
    lands = asyncio.Event()
    dying, heir = await hold_an_edit(replicas, ada, lands)

    await dying.stop_bot()
    await until_shown(ada, "Moves 1")
    await until_answered(ada, "Draw")
    await until_shown(ada, "Moves 2")
    lands.set()
    await until_shown(ada, "Moves 1")
    await settle(heir, skip_ahead)

    assert shows_its_table(ada)


async def test_a_replica_that_loses_its_locks_leaves_the_chat_to_the_other(
    replicas, ada, skip_ahead
):
    telegram, first_lands, second_lands = ada.world.telegram, asyncio.Event(), asyncio.Event()
    cut_off, heir = await hold_an_edit(replicas, ada, first_lands)
    second_edit = telegram.faults.add(Fault.delay(second_lands), method=EDIT)

    postgres.server().execute(
        "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid) "
        "WHERE locktype = 'advisory' AND mode = 'ShareLock'"
    )
    await telegram.until(lambda: second_edit.hits)
    ada.person.send("d")
    await until_confirmed(heir)
    first_lands.set()
    await eventually(lambda: cut_off.service.is_idle)

    assert "Moves 1" in ada.board.text, "a second replica delivered at the same time"
    second_lands.set()
    await settle(heir, skip_ahead)
    assert shows_its_table(ada)


async def test_replicas_share_a_chats_pace(replicas, ada, monkeypatch, skip_ahead):
    monkeypatch.setattr(pacing, "PRIVATE", pacing.Rate(100, 3))
    for replica in replicas:
        await replica.restart_bot(KABAL_PACING="true")
    before = len(ada.messages)

    for _ in range(6):
        ada.person.send("/help")
        await until_confirmed(ada.world)
        await eventually(lambda: all(replica.service.is_idle for replica in replicas))

    assert len(ada.messages) == before + 3
    await eventually(lambda: all(replica.service._overall.replicas == 2 for replica in replicas))
    skip_ahead(300)
    await ada.world.idle()
    assert len(ada.messages) == before + 6


async def test_each_reminder_comes_once(replicas, monkeypatch):
    clock, players = Clock(replicas[0], monkeypatch), [replicas[0].player() for _ in range(12)]
    clock.set("2026-03-10 07:00")
    for player in players:
        await player.sends("/remind 8")

    for day in (10, 11):
        await clock.goes_to(f"2026-03-{day} 08:00")
    await replicas[1].idle()

    assert [len(rung(player)) for player in players] == [2] * 12


async def test_a_database_restart_loses_no_move(replicas, ada, skip_ahead):
    server, telegram = postgres.server(), ada.world.telegram
    await asyncio.to_thread(server.stop)
    try:
        for move in ("d", "4H>3", "3C>3"):
            ada.person.send(move)
        await telegram.until(lambda: "503" in telegram.webhook.info().get("last_error_message", ""))
        assert await replicas[0].service.diagnose() == "the database does not answer"
    finally:
        await asyncio.to_thread(server.start)

    await until_shown(ada, "Moves 3")

    assert stored_view(ada).move_count == 3
    assert shows_its_table(ada)


async def test_a_supergroup_found_by_an_error_gets_one_board(replicas, ada):
    club = ada.world.group(ada)
    ada = await dealt(ada.inside(club))

    ada.person.send("/m d")
    club.upgrade(announce=False)
    await until_shown(ada, "Moves 1")

    assert ada.world.count(Seat, Seat.resend_at.is_not(None)) == 0


async def test_a_frozen_replica_is_taken_over_and_does_no_harm_when_it_wakes(quiet_world, tmp_path):
    world, telegram = quiet_world, quiet_world.telegram
    world.variables |= webhook_settings() | {"KABAL_API_TIMEOUT": "2"}
    async with ForkedBot(world, tmp_path / "frozen.log") as frozen:
        ada = await dealt(world.player())
        edit = telegram.faults.hold(EDIT)
        await until_answered(ada, "Draw")
        await telegram.until(lambda: edit.hits)
        os.kill(frozen.pid, signal.SIGSTOP)

        world.variables |= webhook_settings()
        world.timing = replace(world.timing, request=2)
        await world.start_bot()
        await until_shown(ada, "Moves 1")
        await ada.taps("Draw")
        edit.release()
        await until_shown(ada, "Moves 1")
        os.kill(frozen.pid, signal.SIGCONT)

        await until_shown(ada, "Moves 2")
        await world.idle()
    assert shows_its_table(ada)
