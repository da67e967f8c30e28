"""A group's leaderboard: joining, leaving, the posts of wins, /top, and taking names out."""

import re

import pytest
from sqlalchemy import insert

from bot.storage.connection import parse_url
from bot.storage.models import Base, DailyDeal, SeenUpdate
from bot.storage.schema import transaction
from tests.support import postgres
from tests.support.days import Clock
from tests.support.deals import WINS

LINE = WINS[1, 1]
MOVES = len(LINE.split()) - LINE.split().count("D")
DEALS = {"2030-01-05": 1, "2030-01-06": 2, "2030-01-07": 3}
"""A Saturday, a Sunday and a Monday."""


@pytest.fixture
def database_url(request, database_url):
    return postgres.url_for(request, database_url)


@pytest.fixture
def clock(world, monkeypatch):
    with transaction(parse_url(world.database_url)) as connection:
        rows = [{"day": day, "draw": 1, "deal": str(deal)} for day, deal in DEALS.items()]
        connection.execute(insert(DailyDeal), rows)
    clock = Clock(world, monkeypatch)
    clock.set("2030-01-05 12:00")
    return clock


@pytest.fixture
async def club(world, ada, clock):
    club = ada.inside(world.group(ada))
    await club.sends("/set zone UTC", "/daily")
    return club


@pytest.fixture
def join(world, club):
    link = club.last.button("Play")

    async def joined(name):
        player = world.player(name)
        await player.sends("/set auto off", "/set zone UTC")
        await opens(player, link)
        return player

    return joined


async def opens(player, link):
    return await player.does(lambda: player.person.follow(link))


async def wins(player, deal, *before):
    return await player.sends(f"/new {deal}", *before, WINS[deal, 1])


def told(club):
    return [message for message in club.messages if "🎉" in message.text]


def with_text(player, text):
    return [message for message in player.messages if text in message.text]


async def top(club):
    """The lines of the week, and those of all time."""
    week, all_time, _ = (await club.hears("/top")).split("\n\n")
    return week.split("\n")[1:], all_time.split("\n")[1:]


async def test_one_link_joins_for_good_and_later_dailies_count_however_started(club, join, clock):
    bob = await join("Bob")
    await opens(bob, club.last.button("Play"))
    assert len(with_text(bob, "leaderboard")) == 1

    await clock.goes_to("2030-01-06 12:00")
    await wins(bob, 2)

    (news,) = told(club)
    assert news.silent and news.text.startswith("The deal of 6 January\n🎉 Bob won in ")
    assert "\n1. Bob: " in await club.hears("/daily")
    assert await top(club) == (["1. Bob: 1 win"], ["1. Bob: 1 win"])


async def test_a_link_asks_for_the_zone_and_says_when_its_day_is_over(world, club, clock):
    bob, link = world.player("Bob"), club.last.button("Play")
    await opens(bob, link)
    assert with_text(bob, "What time is it") and not with_text(bob, "day is over")

    await clock.goes_to("2030-01-06 12:00")

    assert "not in /top" in (await opens(bob, link))[0].text


async def test_a_win_from_before_joining_that_day_ranks(world, club):
    bob, link = world.player("Bob"), club.last.button("Play")
    await bob.sends("/set auto off")
    await wins(bob, 1)
    assert not with_text(club, "Bob")

    await opens(bob, link)

    assert f"1. Bob: {MOVES} card moves" in club.last.text
    assert (await top(club))[1] == ["1. Bob: 1 win"]


async def test_wins_within_a_minute_share_a_message_also_across_a_restart(world, club, join, clock):
    bob, cy, di = await join("Bob"), await join("Cy"), await join("Di")
    clock.set("2030-01-05 13:00:00")
    await bob.sends(LINE)
    await world.restart_bot()
    clock.set("2030-01-05 13:00:50")
    await cy.sends("d", "u", LINE)
    clock.set("2030-01-05 13:01:30")
    await di.sends(LINE)

    assert [news.text.split("\n")[1:] for news in told(club)] == [
        [f"🎉 Bob won in {MOVES} card moves!", f"🎉 Cy won in {MOVES} card moves, with help."],
        [f"🎉 Di won in {MOVES} card moves!"],
    ]
    assert di.last.text == "You are number 2 of the 3 in the group who have won it."


async def test_only_an_admin_stops_the_posts_and_wins_still_count(club, join, clock):
    bob, cy, di = await join("Bob"), await join("Cy"), await join("Di")
    await bob.sends(LINE)
    member = bob.inside(club.person.room)
    await member.taps("Stop these posts", on=told(club)[0])
    assert "admins" in member.last_toast

    await club.taps("Stop these posts", on=told(club)[0])
    await cy.sends(LINE)
    assert not any("Cy" in news.text for news in told(club))
    assert "2. Cy: 1 win" in (await top(club))[0]

    (panel,) = await club.sends("/settings")
    await club.taps("Group…", on=panel)
    await club.taps("Post wins", on=club.last)
    await di.sends(LINE)
    assert "Di" in told(club)[-1].text


async def test_a_private_chat_has_no_such_switch(ada):
    assert "for groups" in await ada.hears("/set wins off")
    assert "Group…" not in [button.text for button in (await ada.sends("/settings"))[0].buttons]


async def test_top_puts_wins_without_help_first_and_begins_anew_on_monday(club, join, clock):
    helped, late, bob = await join("Helped"), await join("Late"), await join("Bob")
    await helped.sends("d", "u", LINE)
    await bob.sends(LINE)
    await clock.goes_to("2030-01-06 12:00")
    await wins(helped, 2, "d", "u")
    await late.sends(LINE)
    await wins(bob, 2, "d", "/new 2")  # a second try
    assert "doesn't rank" in bob.last.text

    both = ["1. Bob: 1 win", "2. Helped: 2 wins, 2 with help"]
    assert await top(club) == (both, both)
    assert not any("Late" in news.text for news in told(club))
    assert "\n2. Late: " in with_text(club, "Ranking")[0].text

    await clock.goes_to("2030-01-07 00:01")
    assert await top(club) == (["No wins yet."], both)


async def test_names_show_only_in_the_group_that_was_joined(world, ada, club, join):
    other = ada.inside(world.group(ada))
    await other.sends("/daily")
    bob, cy = await join("Bobbin"), await join("Cy")
    await bob.sends(LINE)
    await cy.sends(LINE)

    assert "Nobody is on" in await other.hears("/top")
    assert "Joined 5 January 2030: 1 win" in await cy.hears("/top")
    assert not with_text(other, "Bobbin") + with_text(cy, "Bobbin")


async def test_the_button_under_top_joins_before_anyone_has_had_the_day_dealt(world, ada, clock):
    clock.set("2030-02-01 12:00")
    club, bob = ada.inside(world.group(ada)), world.player("Bob")
    (empty,) = await club.sends("/top")

    await opens(bob, empty.button("Play"))

    assert f"Deal {(await bob.game()).deal} " in (await club.sends("/daily"))[-1].text
    assert "1 player has joined" in await club.hears("/top")


@pytest.mark.parametrize("where", ["in private", "in the group"])
async def test_leaving_takes_the_name_out_and_later_wins_are_not_told(club, join, clock, where):
    bob, cy = await join("Bobbin"), await join("Cy")
    await bob.sends(LINE)
    await cy.sends(LINE)
    await clock.goes_to("2030-01-06 12:00")
    await top(club)
    leaver = bob if where == "in private" else bob.inside(club.person.room)

    (question,) = await leaver.taps("Leave", on=with_button(leaver, "Leave the leaderboard"))
    assert with_text(club, "Bobbin")
    await leaver.taps("Yes", on=question)
    await wins(bob, 2)

    assert not with_text(club, "Bobbin")
    assert told(club)[0].text.split("\n")[1:] == [f"🎉 Cy won in {MOVES} card moves!"]
    assert (await top(club))[1] == ["1. Cy: 1 win"]


def with_button(player, label):
    return [m for m in player.messages if label in [button.text for button in m.buttons]][-1]


async def test_leave_takes_off_nobody_but_the_one_who_taps(club, join):
    await (await join("Bob")).sends(LINE)
    await top(club)

    await club.taps("Leave", on=club.last)

    assert club.last_toast == "You are not on that leaderboard."
    assert "1. Bob" in club.last.text


@postgres.on_both
async def test_forget_takes_the_name_out_of_every_post_however_many(world, club, join, clock):
    bob = await join("Bobbin")
    await bob.sends(LINE)
    for _ in range(13):
        await club.sends("/top")
    assert len(with_text(club, "Bobbin")) == 15

    (question,) = await bob.sends("/forget")
    await bob.taps("Yes", on=question)
    stored = str([world.rows(table.select()) for table in Base.metadata.sorted_tables])
    assert "Bobbin" not in stored and str(bob.person.id) not in stored
    assert "Bobbin" not in club.last.text

    await world.restart_bot()
    await clock.goes_to("2030-01-05 12:05")
    assert not with_text(club, "Bobbin")
    assert len(club.messages) == 16, "no post came back as a new one"


async def test_a_groups_forget_overwrites_its_posts_and_ends_the_leaderboard(world, club, join):
    bob, link = await join("Bobbin"), club.last.button("Play")
    await bob.sends(LINE)
    await top(club)

    (question,) = await club.sends("/forget")
    await club.taps("Yes", on=question)

    assert not with_text(club, "Bobbin")
    sent = [request.params.get("text", "") for request in world.telegram.requests]
    last = [text[:10] for text in sent if "deleted" in text]
    assert last == ["Everything", *["This post "] * 3], "the answer waits for no old post"
    tables = [table for table in Base.metadata.sorted_tables if table is not SeenUpdate.__table__]
    assert str(club.person.chat_id) not in str([world.rows(table.select()) for table in tables])
    assert "belong to groups" in await bob.hears("/top")
    assert "challenge is over" in (await opens(bob, link))[0].text


async def test_the_leaderboard_follows_a_supergroup_and_can_still_be_left(club, join):
    bob = await join("Bob")
    await club.does(club.person.room.upgrade)

    await bob.sends(LINE)
    assert told(club) and (await top(club))[0] == ["1. Bob: 1 win"]

    await bob.taps("Leave", on=with_button(bob, "Leave the leaderboard"))
    assert not with_text(club, "Bob")


async def test_wins_are_told_in_the_topic_of_the_link(world, ada, clock):
    forum = world.group(ada, forum=True)
    games, bob = ada.inside(forum, topic=forum.open_topic("Games")), world.player("Bob")
    await bob.sends("/set auto off")
    await opens(bob, (await games.sends("/daily"))[-1].button("Play"))

    await bob.sends(LINE)

    assert (len(told(games)), told(ada.inside(forum))) == (1, [])


async def test_a_group_that_removed_the_bot_does_not_hinder_a_win(club, join):
    bob = await join("Bob")
    await club.does(club.person.room.kick_bot)

    await bob.sends(LINE)

    assert "You won" in bob.board.text


@postgres.on_both
async def test_the_morning_post_has_yesterdays_best_three_and_forgets(world, club, join, clock):
    await club.sends("/remind 08:00")
    players = [await join(name) for name in ("Helped", "Bobbin", "Cy", "West")]
    await players[3].sends("/set zone UTC-11")
    await players[0].sends("d", "u")
    for player in players[:3]:
        await player.sends(LINE)

    def best():
        (post,) = [message for message in club.messages if not message.silent]
        return re.findall(r"^\d\. (\w+)", post.text.partition("Yesterday's best")[2], re.MULTILINE)

    await clock.goes_to("2030-01-06 08:00:01")
    assert best() == ["Bobbin", "Cy", "Helped"]
    await opens(eve := world.player("Eve"), club.last.button("Play"))
    assert (await eve.game()).deal == 2

    await players[3].sends(LINE)
    assert best() == ["Bobbin", "Cy", "West"]
    (question,) = await players[1].sends("/forget")
    await players[1].taps("Yes", on=question)
    assert best() == ["Cy", "West", "Helped"]


async def test_the_text_view_says_help_in_words(club, join):
    await club.sends("/set view text")
    await (await join("Bob")).sends("d", "u", LINE)

    (post,) = with_text(club, "Ranking")
    assert f"1. Bob: {MOVES} card moves, with help\n" in post.text and "*" not in post.text


@pytest.mark.parametrize(
    ("groups_zone", "own_zone"),
    [("Los Angeles", "Los Angeles"), ("Los Angeles", None), ("UTC", "Los Angeles")],
)
async def test_a_newcomer_west_of_utc_keeps_the_evenings_win(
    world, club, clock, groups_zone, own_zone
):
    bob, link = world.player("Bob"), club.last.button("Play")
    await club.sends(f"/set zone {groups_zone}")
    await clock.goes_to("2030-01-06 02:00")
    await bob.sends("/set auto off")

    await opens(bob, link)
    assert bool(with_text(bob, "day is over")) == (groups_zone == "UTC")
    if own_zone:
        await bob.sends(f"/set zone {own_zone}")
    await bob.sends(LINE)

    assert len(told(club)) == 1
    assert await top(club) == (["1. Bob: 1 win"], ["1. Bob: 1 win"])


async def test_only_the_one_who_asked_can_say_yes_to_leaving(club, join, clock):
    bob, cy = await join("Bob"), await join("Cy")
    await bob.sends(LINE)
    await cy.sends(LINE)
    await clock.goes_to("2030-01-06 12:00")
    await top(club)
    bob, cy = bob.inside(club.person.room), cy.inside(club.person.room)
    (question,) = await bob.taps("Leave", on=club.last)

    await cy.taps("Yes", on=question)
    assert cy.last_toast.startswith("Bob: Leave the leaderboard?")
    await bob.taps("Yes", on=question)

    assert (await top(club))[1] == ["1. Cy: 1 win"]
