from dataclasses import replace

import pytest

from bot.storage.models import Job
from tests.support.days import Clock, rung, win_daily


@pytest.fixture
def clock(quiet_world, monkeypatch):
    quiet_world.timing = replace(quiet_world.timing, sweep=0.02)
    clock = Clock(quiet_world, monkeypatch)
    clock.set("2026-03-10 05:00")
    return clock


@pytest.fixture
async def ada(clock, ada):
    await ada.sends("/set auto off", "/set zone Oslo", "/remind 8")
    return ada


def days_rung(player):
    return [int(message.text.split()[3]) for message in rung(player)]


async def test_it_rings_once_in_the_chats_zone_and_its_buttons_play_and_stop(world, ada, clock):
    bob = world.player("Bob")
    await bob.sends("/daily", "/remind")
    assert "at 08:00 (Oslo)" in ada.last.text and "in 2 hours" in ada.last.text
    await clock.goes_to("2026-03-10 06:59")
    assert rung(ada) == []

    await clock.goes_to("2026-03-10 07:00")
    await world.restart_bot()
    await clock.goes_to("2026-03-10 07:10")
    (reminder,) = rung(ada)
    await ada.taps("Today's deal", on=reminder)
    assert ada.board.text.startswith("The deal of 10 March")

    await ada.taps("Stop reminders", on=reminder)
    await clock.goes_to("2026-03-11 07:00")
    assert [message.text for message in rung(ada)] == ["Reminders are off. /remind turns them on."]
    assert rung(bob) == []


async def test_no_change_of_time_or_zone_brings_a_second_on_one_day(ada, clock):
    await clock.goes_to("2026-03-10 07:00")
    await ada.sends("/remind off", "/remind 9")
    await clock.goes_to("2026-03-10 08:00")
    await ada.sends("/set zone New York")
    await clock.goes_to("2026-03-10 13:00")
    await clock.goes_to("2026-03-11 08:00")
    assert days_rung(ada) == [10]

    await clock.goes_to("2026-03-11 13:00")
    assert days_rung(ada) == [10, 11]


async def test_none_comes_for_a_day_that_is_won_and_the_next_tells_the_run(ada, clock):
    await win_daily(ada, "draw3")
    await clock.goes_to("2026-03-10 07:00")
    await clock.goes_to("2026-03-11 07:00")

    assert [m.text for m in rung(ada)] == ["The deal of 11 March is waiting.\n🔥 1 day in a row"]


async def test_one_that_is_hours_late_is_dropped_and_the_next_still_comes(ada, clock):
    await clock.goes_to("2026-03-10 09:30")
    await clock.goes_to("2026-03-14 07:45")

    assert days_rung(ada) == [14]


async def test_a_time_that_summer_time_skips_or_repeats_comes_once(ada, clock):
    for day, hours in (("2026-03-29", (0, 1, 2)), ("2026-10-25", (0, 1, 2))):
        clock.set(f"{day} 00:00")
        await ada.sends("/remind 2:30")
        for hour in hours:
            await clock.goes_to(f"{day} 0{hour}:31")

    assert days_rung(ada) == [29, 25]


async def test_it_stops_after_a_week_unanswered_and_says_so_first(world, ada, clock):
    for day in range(10, 23):
        await clock.goes_to(f"2026-03-{day} 07:00")
        if day == 12:
            await ada.sends("/daily")

    assert days_rung(ada) == [*range(10, 20)]
    assert ["last reminder" in message.text for message in rung(ada)] == [False] * 9 + [True]
    assert (await ada.hears("/remind")).startswith("Reminders are off.")


async def test_it_stops_when_the_bot_is_blocked(world, ada, clock):
    ada.person.block_bot()
    await clock.goes_to("2026-03-10 07:00")

    assert world.count(Job) == 0


async def test_a_time_that_is_not_understood_changes_nothing(ada):
    assert (await ada.hears("/remind 25")).startswith("“25” is not a time of day. Write it as in")

    (choices,) = await ada.sends("/remind")
    assert "at 08:00" in choices.text
    await ada.taps("20:00", on=choices)
    assert "at 20:00" in ada.last.text


async def test_in_a_group_an_admin_turns_it_on_and_off(world, ada, clock):
    group = world.group(ada, forum=True)
    topic = group.open_topic("Cards")
    admin, bob = ada.inside(group, topic=topic), world.player("Bob").inside(group, topic=topic)
    assert "admins" in await bob.hears("/remind 8")

    await admin.sends("/remind 8")
    await ada.inside(group).sends("/set zone Oslo")
    await clock.goes_to("2026-03-10 07:00")
    (post,) = rung(bob)
    assert post.topic == topic

    await bob.taps("Stop reminders", on=post)
    assert "admins" in bob.last_toast
    await admin.taps("Stop reminders", on=post)
    await clock.goes_to("2026-03-11 07:00")
    assert rung(bob) == [post]
