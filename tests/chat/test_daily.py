"""The daily deal: its face, the player's own day, runs and the calendar."""

import pytest

from bot.storage.models import DailyDeal, Game
from tests.chat.games import STUCK_DEAL, STUCK_LINE
from tests.support.days import Clock, win, win_daily, winning_messages


@pytest.fixture
def clock(quiet_world, monkeypatch):
    clock = Clock(quiet_world, monkeypatch)
    clock.set("2026-03-10 12:00")
    return clock


@pytest.fixture
async def ada(clock, ada):
    await ada.sends("/set auto off")
    return ada


def title(player):
    return player.board.text.split("\n")[0]


async def run_of(player):
    return (await player.hears("/calendar")).split("\n")[1]


async def test_the_board_the_win_and_the_list_tell_the_day_and_the_run(ada, clock):
    await win_daily(ada)
    assert ada.board.text.split("\n")[3:5] == [
        "🔥 1 day in a row",
        "The next deal comes in 12 hours, at midnight UTC.",
    ]

    clock.set("2026-03-11 12:00")
    await ada.sends("/daily draw3")
    assert ada.board.text.startswith("The deal of 11 March · Draw 3\nMoves 0 · Stock 24 · 🔥 1 day")
    await win(ada)

    listed = (await ada.hears("/games")).split("\n")
    assert listed[1].startswith("1. The deal of 11 March · Draw 3: won")
    assert listed[2].startswith("2. The deal of 10 March: won")
    assert listed[3] == "🔥 2 days in a row"
    assert ada.last.buttons[1].text.startswith("2. 10 March · Draw 1 · 52/52")
    assert "Daily deal\n🔥 2 days in a row · Best run 2" in await ada.hears("/stats")
    assert "The deal of 11 March" in await ada.hears("/text")


async def test_a_daily_after_a_game_given_up_offers_no_other_winnable_deal(ada):
    await ada.sends("/new 2", "d", "/daily")

    assert "Previous game" in ada.labels and "Winnable deal" not in ada.labels


async def test_a_solved_deal_says_so_and_leaves_the_table(ada):
    await ada.sends("/set zone Oslo")
    await win_daily(ada)
    assert "Today's deal" not in ada.labels and "Calendar" in ada.labels
    await ada.sends("/new 2", "d")

    (solved,) = await ada.sends("/daily")

    assert solved.text.split("\n")[1:] == [
        "You have solved it.",
        "🔥 1 day in a row",
        "The next deal comes in 11 hours.",
    ]
    assert (await ada.game()).deal == 2
    await ada.taps("Play draw 3", on=solved)
    assert title(ada) == "The deal of 10 March · Draw 3"
    await ada.taps("Show the win", on=solved)
    assert "You won" in ada.board.text


async def test_todays_deal_is_one_tap_from_the_menu_an_ending_and_a_new_day(ada, clock):
    await ada.sends("/new 1", "d", "/start")
    assert "Today's deal" not in ada.labels
    await ada.taps("Menu")
    await ada.taps("Today's deal")
    assert title(ada) == "The deal of 10 March"

    clock.set("2026-03-11 00:01")
    await ada.sends("/start")
    assert len(ada.board.keyboard) == 5
    await ada.taps("Today's deal")
    assert title(ada) == "The deal of 11 March"

    await ada.sends(STUCK_DEAL, STUCK_LINE)
    await ada.taps("Today's deal")
    assert title(ada) == "The deal of 11 March"


async def test_the_zone_is_asked_once_and_a_tap_on_the_clock_sets_it(ada, clock):
    clock.set("2026-03-11 02:00")
    question, introduction, _ = await ada.sends("/daily")
    assert introduction.text.endswith("The next deal comes in 22 hours, at midnight UTC.")
    assert len(await ada.sends("/daily")) == 2
    (again,) = await ada.taps("Time zone…")
    assert again.text == question.text

    await ada.taps("19:00", on=question)
    (answer,) = [message for message in ada.messages if message.id == question.id]
    assert answer.text.startswith("Time zone: UTC-7, where it is 19:00.\nSo today is 10 March.")
    assert "Time zone…" not in ada.labels
    await ada.taps("Los Angeles", on=answer)
    await ada.taps("Today's deal", on=answer)
    assert title(ada) == "The deal of 10 March"

    clock.set("2026-12-01 07:30")
    await ada.sends("/daily")
    assert title(ada) == "The deal of 30 November"


async def test_clocks_that_have_moved_on_are_shown_anew_and_set_nothing(ada, clock):
    (question,) = await ada.sends("/set zone")
    clock.set("2026-03-10 13:00")

    await ada.taps("14:00", on=question)
    assert "moved on" in ada.last_toast
    await ada.taps("Other times…", on=ada.last)
    await ada.taps("18:45", on=ada.last)

    assert ada.last.text.startswith("Time zone: UTC+5:45, where it is 18:45.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/set zone Atlantis", "I know no time zone “Atlantis”. Try a large city"),
        ("/set time zone USA", "“USA” fits several time zones."),
        ("/daily tomorrow", "11 March is still to come. The next deal comes in 12 hours"),
        ("/daily 2027-01-01", "1 January 2027 is still to come."),
        ("/daily 1999-12-31", "The first deal is that of 1 January 2000."),
        ("/daily 30.2.2026", "I find no date in “30.2.2026”. Try /daily yesterday"),
        ("/daily 2/3", "“2/3” can mean two deals."),
        ("/daily 3", "“3” can mean two deals."),
        ("/calendar soon", "I find no month in “soon”. Write it as in /calendar 2026-03."),
        ("/calendar 2026-04", "There are no deals for April 2026."),
    ],
)
async def test_bad_input_gets_its_cause_and_changes_nothing(world, ada, text, cause):
    assert (await ada.hears(text)).startswith(cause)

    assert world.count(Game) == world.count(DailyDeal) == 0
    assert "(UTC)" in (await ada.sends("/remind 8"))[0].text


async def test_a_date_has_one_deal_in_every_zone_and_spelling(world, ada):
    kari = world.player("Kari", "nb")
    await ada.sends("/set zone Pacific/Kiritimati", "/daily draw 3 yesterday")
    await kari.sends("/set tidssone oslo", "/dagens 10. mars trekk3")

    assert await ada.game() == await kari.game()
    assert (await ada.game()).rules.draw == 3
    assert title(kari) == "Dagens giv 10. mars · Trekk 3"


async def test_a_late_win_fills_the_calendar_but_not_the_run(ada, clock):
    await win_daily(ada)
    clock.set("2026-03-11 23:58")
    await ada.sends("/daily")
    clock.set("2026-03-12 00:02")
    await win(ada)
    assert "A late win" in ada.board.text
    await ada.sends("/daily", "d")

    clock.set("2026-03-15 12:00")
    (calendar,) = await ada.sends("/calendar")
    assert calendar.photo
    assert [button.text for button in calendar.keyboard[0]] == ["12 Mar", "13 Mar", "14 Mar"]
    await ada.taps("13 Mar", on=calendar)
    await ada.sends("d", "u")
    await win(ada)

    await ada.sends("/set view text")
    assert (await ada.hears("/calendar")).split("\n")[:6] == [
        "March 2026",
        "0 days in a row. Best run 1",
        "Won without help: 10, 11.",
        "Won: 13.",
        "Tried: 12.",
        "Missed: 14.",
    ]
    await ada.taps("February", on=ada.last)
    assert ada.last.text.startswith("February 2026")


async def test_a_last_move_that_waited_for_the_bot_past_midnight_is_on_time(world, ada, clock):
    await ada.sends("/daily")
    game = await ada.game()
    await world.stop_bot()
    clock.set("2026-03-10 23:59")
    for text in winning_messages(game.deal):
        ada.person.send(text)
    clock.set("2026-03-11 00:30")
    await world.start_bot()
    await world.idle()

    assert await run_of(ada) == "🔥 1 day in a row · Best run 1"


async def test_going_east_over_a_day_breaks_no_run_and_going_back_earns_none_twice(ada, clock):
    clock.set("2026-03-11 10:30")
    await ada.sends("/set zone Pacific/Pago_Pago")
    await win_daily(ada)
    await ada.sends("/set zone Pacific/Kiritimati")
    await win_daily(ada)
    assert title(ada) == "The deal of 12 March"
    assert await run_of(ada) == "🔥 2 days in a row · Best run 2"

    await ada.sends("/set zone Pacific/Pago_Pago")
    assert "You have solved it" in await ada.hears("/daily")
    await ada.sends(f"/new {(await ada.game()).deal}")
    await win(ada)
    assert await run_of(ada) == "🔥 2 days in a row · Best run 2"


async def test_only_an_admin_sets_a_groups_zone(world, ada):
    group = world.group(ada)
    bob = world.player("Bob").inside(group)

    assert "admins" in await bob.hears("/set zone Auckland")
    assert "midnight UTC" in await bob.hears("/daily")
    await ada.inside(group).sends("/set zone Auckland")

    post = await bob.hears("/daily")
    assert post.startswith("The deal of 11 March") and "UTC" not in post
    assert (await bob.sends("/calendar"))[0].photo
