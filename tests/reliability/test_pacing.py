import asyncio
import re

import pytest

from bot.chat.inbound import flood
from bot.chat.inbound.flood import Admission, FloodGate
from bot.chat.outbox import pacing
from bot.chat.outbox.overall_pace import BACKGROUND
from bot.chat.outbox.queries import MAX_QUEUED
from bot.local import Fault, FloodLimits
from bot.local.flood import FloodControl
from bot.storage.models import QueuedMessage
from tests.reliability.tables import dealt, shows_its_table, stored_view
from tests.reliability.watching import counted, until_answered, until_confirmed, until_shown
from tests.support.process import eventually


def draw_button(player):
    """As the newest table has it, whether or not its picture has come."""
    view = stored_view(player)
    return f"b:a:{view.game_id}:{view.version}:D"


async def test_ten_quick_taps_end_on_the_right_picture_within_the_limits(world, ada, bob):
    ada_in_club = await dealt(ada.inside(world.group(ada)))
    await world.restart_bot(KABAL_PACING="true")
    world.telegram.limit_floods(FloodLimits())

    for _ in range(10):
        for player in (ada, ada_in_club):
            await until_answered(player, draw_button(player))
    assert await until_answered(bob, "Draw") is None, "Bob was told to wait"
    await world.idle()

    for player, moves in ((ada, 10), (ada_in_club, 10), (bob, 1)):
        assert stored_view(player).move_count == moves
        assert shows_its_table(player)
    assert [request for request in world.telegram.requests if request.status == 429] == []


@pytest.mark.parametrize(
    ("rate", "chat_of"),
    [(pacing.PRIVATE, lambda _: 1), (pacing.GROUP, lambda _: -1), (BACKGROUND, int)],
    ids=["private", "group", "background"],
)
def test_sending_as_fast_as_the_pace_allows_never_earns_a_429(rate, chat_of):
    telegram, now, paid = FloodControl(FloodLimits()), 1000.0, 0.0

    for number in range(500):
        now = max(now, rate.ready_at(paid)) + (100 if number % 150 == 0 else 0)
        telegram.admit(chat_of(number), now, is_edit=True)  # raises past a limit
        paid = rate.spend(paid, now)

    assert now < 1400 + 500 * rate.interval


async def test_retry_after_holds_that_chat_alone_and_its_moves_merge(world, ada, bob, skip_ahead):
    telegram = world.telegram
    refusal = telegram.faults.add(Fault.flood(600), method="editMessageMedia")
    await until_answered(ada, "Draw")
    await eventually(lambda: refusal.hits and world.service.is_idle)
    await world.restart_bot()
    before = len(telegram.requests)

    for move in ("4H>3", "3C>3", "AH>F"):
        ada.person.send(move)
    bob.person.send("d")
    await until_shown(bob, "Moves 1")
    await eventually(lambda: world.service.is_idle)
    assert "Moves 0" in ada.board.text
    skip_ahead(600)
    await world.idle()

    assert shows_its_table(ada)
    to_ada = [r.method for r in telegram.requests[before:] if r.chat_id == ada.person.id]
    assert to_ada == ["sendPhoto", "deleteMessage"]


async def test_past_twenty_edits_a_minute_toasts_say_what_was_played(world, ada, skip_ahead):
    world.telegram.limit_floods(FloodLimits(chat_burst=100, private_edits_per_minute=20))
    for _ in range(10):
        await ada.taps("Draw")
        await ada.taps("Undo")
    await until_answered(ada, "Draw")
    await eventually(lambda: counted(world, "telegram_errors_total", kind="RetryAfter"))
    await eventually(lambda: world.service.is_idle)

    played = await until_answered(ada, "A♠")
    late = await until_answered(ada, "Draw")
    await until_confirmed(world)
    skip_ahead(60)
    await world.idle()

    assert re.fullmatch(r"A♠.* The picture follows in \d\d s\.", played)
    assert re.fullmatch(r"The table has changed\. The picture follows in \d\d s\.", late)
    assert shows_its_table(ada)
    assert await ada.moves() == "D AS>F"


async def test_a_flooding_chat_is_told_once_and_starves_no_other(world, ada, bob, monkeypatch):
    monkeypatch.setattr(pacing, "PRIVATE", pacing.Rate(0.01, 3))
    monkeypatch.setattr(flood, "PER_SECOND", 0)
    await world.restart_bot(KABAL_PACING="true")

    for _ in range(300):
        ada.person.send("d")
    await bob.sends("d")

    assert shows_its_table(bob)
    assert sum("slow down" in message.text for message in ada.messages) == 1
    assert stored_view(ada).move_count == flood.BURST
    assert shows_its_table(ada)
    assert len(ada.boards) == 1


async def test_the_warning_does_not_keep_an_old_board_alive(world, ada, monkeypatch, skip_ahead):
    monkeypatch.setattr(pacing, "PRIVATE", pacing.Rate(100, 1))
    monkeypatch.setattr(flood, "PER_SECOND", 0)
    await world.restart_bot(KABAL_PACING="true")
    ada.person.send("d")
    await until_shown(ada, "Moves 1")
    await eventually(lambda: world.service.is_idle)

    for _ in range(flood.BURST):
        ada.person.send("/help")
    await until_confirmed(world)
    skip_ahead(100)
    await world.idle()

    assert len(ada.boards) == 1
    assert "slow down" in ada.last.text


async def test_what_telegram_repeats_does_not_count_as_a_flood(world, ada, monkeypatch):
    monkeypatch.setattr(flood, "PER_SECOND", 0)
    await world.restart_bot(KABAL_PACING="true")
    ada.person.tap(ada.board, "Draw")
    for _ in range(flood.BURST):
        world.telegram.updates.repeat()
    await world.idle()

    await ada.taps("Draw")

    assert stored_view(ada).move_count == 2


def test_a_quick_player_and_five_in_a_group_are_never_skipped():
    gate, times = FloodGate(), [tap / 4 for tap in range(4 * 600)]

    admissions = {gate.admit((-1, user), now, None) for now in times for user in range(5)}

    assert admissions == {Admission.ALLOW}


async def test_a_late_tap_costs_no_allowance(world, ada, monkeypatch):
    monkeypatch.setattr(flood, "PER_SECOND", 0)
    await world.restart_bot(KABAL_PACING="true")
    outdated = draw_button(ada)
    for _ in range(flood.BURST + 5):
        assert "slow down" not in (await until_answered(ada, outdated) or "")

    await until_answered(ada, draw_button(ada))

    assert stored_view(ada).move_count == 2


def test_a_day_of_messages_that_arrive_at_once_is_no_flood():
    gate = FloodGate()

    admissions = {gate.admit((1, 1), now=5.0, date=1000.0 + 3 * n) for n in range(200)}

    assert admissions == {Admission.ALLOW}


def test_a_chat_that_has_calmed_down_is_warned_anew():
    gate = FloodGate()

    for now in (0.0, 60.0):
        admissions = [gate.admit((1, 1), now, None) for _ in range(100)]
        assert admissions.count(Admission.ALLOW) == flood.BURST
        assert admissions.count(Admission.WARN) == 1


async def test_replies_to_a_chat_that_must_wait_do_not_pile_up(world, ada):
    world.telegram.faults.add(Fault.flood(600), method="sendMessage")

    for _ in range(MAX_QUEUED + 10):
        ada.person.send("/help")
    await until_confirmed(world)

    assert world.count(QueuedMessage) == MAX_QUEUED


async def test_a_button_of_another_chat_does_not_reach_its_game(ada, bob):
    game = stored_view(ada).game_id

    for data in (draw_button(ada), f"r:resume:0:0:{game}", f"b:m:{game}:0:6AS>F"):
        await bob.forges(data)

    assert stored_view(bob).game_id != game
    assert (await ada.moves(), await bob.moves()) == ("", "")


@pytest.mark.parametrize("slow", ["download", "sendPhoto"])
async def test_a_slow_transfer_delays_no_other_chat(world, ada, bob, slow):
    ends = asyncio.Event()
    transfer = world.telegram.faults.add(Fault.delay(ends), method=slow)
    ada.person.send_document("game.txt", b"kabal 1\ndeal 2\nmoves D")
    await world.telegram.until(lambda: transfer.hits)

    bob.person.send("d")
    await until_shown(bob, "Moves 1")

    await ada.does(ends.set)
    assert "Deal 2" in ada.board.text


async def test_a_slow_file_holds_up_no_chat_however_much_comes_behind_it(world, ada, bob):
    download = world.telegram.faults.hold("download")

    ada.person.send_document("game.txt", b"kabal 1\ndeal 2\nmoves D")
    for _ in range(120):
        ada.person.send("d")
    bob.person.send("d")
    await until_shown(bob, "Moves 1")
    await until_confirmed(world)
    assert stored_view(ada).move_count == 0

    await ada.does(download.release)
    assert (stored_view(ada).deal, stored_view(ada).move_count) == ("2", 121)
