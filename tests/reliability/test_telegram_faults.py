import asyncio
from dataclasses import replace

import httpx
import pytest

from bot.chat import client
from bot.chat.outbox.failures import MAX_ATTEMPTS
from bot.chat.tasks import backoff
from bot.local import Fault
from bot.storage.models import Seat
from tests.reliability.tables import dealt, shows_its_table, stored_view
from tests.reliability.watching import (
    counted,
    settle,
    take_errors,
    until_answered,
    until_confirmed,
    until_counted,
    until_shown,
)
from tests.support.process import eventually

EDIT = "editMessageMedia"


async def land(world, event):
    """Let a request that was held up take effect."""
    done = sum(request.took_effect for request in world.telegram.requests if request.chat_id)
    event.set()
    await world.telegram.until(
        lambda: sum(r.took_effect for r in world.telegram.requests if r.chat_id) > done
    )


async def test_an_edit_that_lands_late_is_covered_again(world, ada, skip_ahead):
    lands = asyncio.Event()
    world.telegram.faults.add(Fault.late(lands), method=EDIT)
    ada.person.tap(ada.board, "Draw")
    await until_shown(ada, "Moves 1")
    ada.person.tap(ada.board, "Draw")
    await until_shown(ada, "Moves 2")

    await land(world, lands)
    assert not shows_its_table(ada)
    await settle(world, skip_ahead)

    assert shows_its_table(ada)
    assert len(ada.boards) == 1


@pytest.mark.parametrize("cause", ["typed", "deleted"])
async def test_a_new_board_that_lands_late_is_not_the_last(world, ada, skip_ahead, cause):
    lands, board = asyncio.Event(), ada.board
    world.telegram.faults.add(Fault.late(lands), method="sendPhoto")
    if cause == "typed":
        ada.person.send("d")
    else:
        ada.person.tap(board, "Draw")
        ada.person.delete(board)
    await until_shown(ada, "Moves 1")
    ada.person.tap(ada.board, "Draw")
    await until_shown(ada, "Moves 2")
    await eventually(lambda: world.service.is_idle)

    await land(world, lands)
    assert not shows_its_table(ada)
    await settle(world, skip_ahead)

    assert shows_its_table(ada)


async def test_an_edit_under_way_at_a_stop_is_covered_again(world, ada, skip_ahead):
    lands = asyncio.Event()
    edit = world.telegram.faults.add(Fault.delay(lands), method=EDIT)
    await until_answered(ada, "Draw")
    await world.telegram.until(lambda: edit.hits)
    await world.restart_bot()
    await until_shown(ada, "Moves 1")
    ada.person.tap(ada.board, "Draw")
    await until_shown(ada, "Moves 2")

    await land(world, lands)
    assert not shows_its_table(ada)
    await settle(world, skip_ahead)

    assert shows_its_table(ada)


@pytest.mark.parametrize("fault", [Fault.hang(), Fault.hang(after=True)], ids=["lost", "done"])
async def test_a_timeout_ends_on_the_table(world, ada, skip_ahead, fault):
    world.timing = replace(world.timing, request=0.5)
    await world.restart_bot()
    world.telegram.faults.add(fault, method=EDIT)

    ada.person.tap(ada.board, "Draw")
    await until_counted(world, "telegram_errors_total", kind="TimedOut")
    await settle(world, skip_ahead)

    assert stored_view(ada).move_count == 1
    assert shows_its_table(ada)


async def test_an_edit_that_telegram_cancels_is_sent_again(world, ada):
    overtaken = Fault.error(400, "Bad Request: canceled by new edit message request")
    world.telegram.faults.add(overtaken, method=EDIT)

    assert await ada.taps("Draw") == []

    assert shows_its_table(ada)


async def test_retries_end_and_the_next_update_brings_the_table(world, ada, caplog):
    world.timing = replace(world.timing, longest_retry=0.01)
    await world.restart_bot()
    outage = world.telegram.faults.add(Fault.error(502), method=EDIT, times=None)

    await ada.taps("Draw")
    assert outage.hits == MAX_ATTEMPTS
    assert "Gave up" in take_errors(caplog)[0]

    world.telegram.faults.clear()
    await ada.sends("/help")
    assert shows_its_table(ada)


async def test_a_change_to_an_old_message_outlasts_the_retries(world, ada, caplog):
    """It may be the one that takes a forgotten name out."""
    world.timing = replace(world.timing, longest_retry=0.01)
    await world.restart_bot()
    (panel,) = await ada.sends("/settings")
    world.telegram.faults.add(Fault.error(502), method="editMessageText", times=MAX_ATTEMPTS)
    await ada.taps("Draw 3", on=panel)
    assert "Gave up" in take_errors(caplog)[0]

    await ada.sends("/privacy")

    assert next(m for m in ada.messages if m.id == panel.id).button("✓ Draw 3")


def test_retries_back_off_up_to_a_ceiling():
    assert [backoff(n, 0.5, 300) for n in (0, 1, 2, 10, 5000)] == [0.5, 1, 2, 300, 300]


async def test_taps_during_an_outage_do_not_use_up_the_retries(world, ada, skip_ahead, caplog):
    world.timing = replace(world.timing, first_retry=100, longest_retry=100)
    await world.restart_bot()
    world.telegram.faults.add(Fault.error(502), method=EDIT, times=None)
    await until_answered(ada, "Draw")
    for _ in range(MAX_ATTEMPTS):
        await eventually(lambda: world.service.is_idle)
        await until_answered(ada, "Menu")
    await eventually(lambda: world.service.is_idle)

    world.telegram.faults.clear()
    skip_ahead(100)
    await world.idle()

    assert shows_its_table(ada)
    assert "Gave up" not in caplog.text


async def test_a_tap_too_old_to_answer_is_still_played(world, ada):
    await world.stop_bot()
    tap = ada.person.tap(ada.board, "Draw")
    world.telegram.clock.advance(seconds=60)

    await world.start_bot()

    assert await ada.moves() == "D"
    assert shows_its_table(ada)
    assert not tap.answered


async def test_a_toast_survives_a_dropped_connection(world, ada):
    world.telegram.faults.add(Fault.drop(), method="answerCallbackQuery")

    await ada.taps("Undo")

    assert "nothing to undo" in ada.last_toast


async def test_a_board_too_old_to_delete_loses_its_buttons(world, ada):
    old = ada.board
    world.telegram.clock.advance(days=3)

    await ada.sends("d")

    assert [message.buttons for message in ada.messages if message.id == old.id] == [[]]
    assert shows_its_table(ada)


async def test_a_blocked_bot_stops_trying_and_goes_on_when_unblocked(world, ada):
    ada.person.send("d")
    await ada.does(ada.person.block_bot)
    assert counted(world, "telegram_errors_total", kind="Forbidden") == 1

    ada.person.unblock_bot()
    await ada.sends("/start")

    assert "Moves 1" in ada.board.text


async def test_a_refusal_that_is_out_of_date_holds_nothing_back(world, ada):
    arrives = asyncio.Event()
    edit = world.telegram.faults.add(Fault.delay(arrives, after=True), method=EDIT)
    ada.person.tap(ada.board, "Draw")
    ada.person.block_bot()
    await world.telegram.until(lambda: edit.hits)
    ada.person.unblock_bot()
    ada.person.send("/start")
    await until_confirmed(world)

    await ada.does(arrives.set)

    assert shows_its_table(ada)


async def test_a_closed_topic_holds_up_no_other_and_goes_on_when_reopened(world, ada):
    club = world.group(ada, forum=True)
    cards, chess = club.open_topic("Cards"), club.open_topic("Chess")
    in_cards = await dealt(ada.inside(club, topic=cards))
    in_chess = await dealt(ada.inside(club, topic=chess))

    in_cards.person.send("/m d")
    club.close_topic(cards)
    await in_chess.sends("/m d d")
    assert shows_its_table(in_chess)

    club.reopen_topic(cards)
    await in_cards.sends("/board")
    assert "Moves 1" in in_cards.board.text


async def test_a_reply_that_is_not_allowed_does_not_hold_back_the_picture(world, ada):
    club = world.group(ada)
    ada = await dealt(ada.inside(club))
    club.forbid("text messages")

    await ada.sends("/help", "/m d")

    assert "Moves 1" in ada.board.text


async def test_a_supergroup_that_was_never_announced_is_followed(world, ada):
    club = world.group(ada)
    ada = await dealt(ada.inside(club))

    ada.person.send("/m d")
    await ada.does(lambda: club.upgrade(announce=False))

    assert "Moves 1" in ada.board.text
    assert world.count(Seat, Seat.chat_id == club.id) == 1


async def test_a_second_poller_is_reported_and_outlasted(world, ada, caplog):
    telegram = world.telegram
    await telegram.until(lambda: telegram.updates.polling)

    async with httpx.AsyncClient() as second:
        await second.post(f"{telegram.api_url}/bot{telegram.token}/getUpdates")
    await until_counted(world, "telegram_errors_total", kind="Conflict")

    # With no update coming, only a short poll can show so soon that all is well.
    await eventually(lambda: world.service._source.is_receiving, within=20)
    await ada.sends("d")
    assert shows_its_table(ada)
    assert "Another process" in take_errors(caplog)[0]


async def test_the_start_waits_its_turn_behind_other_replicas(quiet_world, monkeypatch):
    monkeypatch.setattr(client, "seconds_to_wait", lambda _: 0)
    quiet_world.telegram.faults.add(Fault.flood(1), method="getMe", times=8)
    quiet_world.telegram.faults.add(Fault.drop(), method="deleteWebhook")

    await quiet_world.start_bot()

    assert shows_its_table(await dealt(quiet_world.player()))
