"""The pace follows what Telegram does. The clock is moved on, so no test waits for it."""

import time

import pytest

from bot.chat.outbox.overall_pace import OverallPace
from bot.chat.outbox.pacing import PRIVATE, ChatPace, Pacer
from bot.local import Fault, FloodLimits
from bot.storage.models import Chat, Seat
from tests.reliability.tables import dealt, shows_its_table, stored_view
from tests.reliability.watching import until_answered, until_confirmed, until_shown
from tests.support.process import eventually

DAY = 24 * 3600


def refusals(world):
    return [request for request in world.telegram.requests if request.status == 429]


async def tap_flat_out(player, skip_ahead, pictures):
    """Each tap comes just as the pace allows a picture."""
    delivery = player.world.service._delivery
    for _ in range(pictures):
        skip_ahead(delivery.seconds_to_board(chat_of(player), time.time()))
        await player.taps("Draw")


def chat_of(player):
    (row,) = player.world.rows(Chat.__table__.select().where(Chat.id == player.person.chat_id))
    return row


async def test_a_pace_is_learnt_once_kept_and_shared_by_chats_of_its_kind(
    world, ada, bob, skip_ahead
):
    await world.restart_bot(KABAL_PACING="true")
    world.telegram.limit_floods(FloodLimits(private_per_minute=20))
    await tap_flat_out(ada, skip_ahead, 20)
    await until_answered(ada, "Draw")
    skip_ahead(1)
    await eventually(lambda: refusals(world) and world.service.is_idle)
    skip_ahead(60)
    await world.idle()

    await world.restart_bot()
    await tap_flat_out(bob, skip_ahead, 45)

    assert len(refusals(world)) == 1
    assert shows_its_table(ada) and shows_its_table(bob)


def test_a_lesson_fades_slowly_and_is_not_for_groups():
    pacer, sends = Pacer(enabled=True), tuple(range(20))

    pacer.learn(1, ChatPace(0, 0, sends), now=20, wait=40)

    learnt, next_hour, next_month = (
        pacer.rate_of(2, 20 + age).interval for age in (0, 3600, 30 * DAY)
    )
    assert learnt == pytest.approx(60 / 17)
    assert 0.98 * learnt < next_hour < learnt
    assert next_month == pytest.approx(PRIVATE.interval, abs=0.01)
    assert pacer.rate_of(-1, 20) == Pacer(enabled=True).rate_of(-1, 20)


@pytest.mark.parametrize(
    ("sends", "wait"), [((50, 55), 600), (range(0, 60, 8), 30), (range(0, 60, 3), 1)]
)
def test_a_refusal_that_the_chats_own_pace_does_not_explain_teaches_nothing(sends, wait):
    assert Pacer(enabled=True).learn(1, ChatPace(0, 0, tuple(sends)), 59, wait) is None


async def test_answers_have_no_overall_cap_until_many_chats_are_refused():
    overall = OverallPace(None, enabled=True)

    async def interval():
        async with overall.turn(1):
            return overall._interval()

    for _ in range(50):
        overall.note_refused(7)
    assert await interval() == 0
    for chat_id in range(5):
        overall.note_refused(chat_id)
    assert await interval() == pytest.approx(0.1, rel=0.2)


async def test_refusals_across_many_chats_slow_the_bot_and_lose_nothing(world, caplog):
    await world.restart_bot(KABAL_PACING="true")
    players = [world.player(f"Player {number}") for number in range(12)]
    world.telegram.faults.add(Fault.flood(1), method="sendMessage", times=8)

    await players[0].does(lambda: [player.person.send("/privacy") for player in players])

    assert [len(player.messages) for player in players] == [1] * 12
    assert "refusing many chats" in caplog.text


async def test_under_a_cap_the_toast_tells_the_wait_and_no_passed_table_is_sent(world, ada):
    others = [world.player(f"Player {number}") for number in range(4)]
    await world.restart_bot(KABAL_PACING="true", KABAL_SENDS_PER_SECOND="1")
    for other in others:
        other.person.send("/privacy")
    await until_confirmed(world)

    toast = await until_answered(ada, "Draw")
    await until_answered(ada, "A♠")
    await world.idle()

    assert "The picture follows in" in toast
    assert len(world.telegram.requests_to("editMessageMedia")) == 1
    assert shows_its_table(ada)


async def test_play_goes_on_when_the_clock_is_set_back_a_day(world, ada, skip_ahead):
    await world.restart_bot(KABAL_PACING="true")
    await ada.taps("Draw")
    refusal = world.telegram.faults.add(Fault.flood(6), method="editMessageMedia")
    await until_answered(ada, "Draw")
    await eventually(lambda: refusal.hits and world.service.is_idle)
    assert world.count(Seat, Seat.due_at > time.time())

    skip_ahead(-DAY)
    await world.restart_bot()
    await eventually(lambda: chat_of(ada).paused_until < time.time() + 10)
    skip_ahead(6)
    await until_shown(ada, "Moves 2")

    assert await until_answered(ada, "Draw") in (None, "")
    await until_shown(ada, "Moves 3")


async def test_play_goes_on_when_the_clock_is_set_back_during_a_request(world, ada, skip_ahead):
    await world.restart_bot(KABAL_PACING="true")
    slow = world.telegram.faults.add(Fault.delay(0.3), method="editMessageMedia")
    ada.person.tap(ada.board, "Draw")
    await world.telegram.until(lambda: slow.hits)

    skip_ahead(-DAY)
    await until_shown(ada, "Moves 1")

    await until_answered(ada, "Draw")
    await until_shown(ada, "Moves 2")


async def test_a_clock_that_jumps_ahead_lets_no_move_be_played_twice(world, ada, skip_ahead):
    await ada.sends("d")
    draw = world.telegram.updates.sent[-1]

    skip_ahead(30 * DAY)
    await world.restart_bot()
    await ada.sends("/privacy")
    await ada.does(lambda: world.telegram.updates.repeat(draw))

    assert stored_view(ada).move_count == 1


async def test_the_topic_in_use_is_repainted_first(world, ada, skip_ahead):
    forum = world.group(ada, forum=True)
    topics = [ada.inside(forum, topic=forum.open_topic(f"Topic {n}")) for n in range(8)]
    for topic in topics:
        await dealt(topic)
    await world.restart_bot(KABAL_PACING="true")
    in_use = topics[-1]

    in_use.person.send("/set deck fourcolour")
    await eventually(lambda: len(world.telegram.requests_to("editMessageMedia")) >= 2)
    await until_answered(in_use, "Draw")
    await until_shown(in_use, "Moves 1")

    assert sum(map(shows_its_table, topics)) <= 3
