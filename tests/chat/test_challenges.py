"""The daily deal, challenges, and being forgotten."""

from urllib.parse import parse_qs, urlsplit

import pytest
from sqlalchemy import select

from bot.solver import Verdict, solve
from bot.storage.models import Base, DailyDeal, Game, Job, SeenUpdate
from tests.chat.games import STUCK_DEAL, STUCK_LINE, news, win_by_typing
from tests.support.days import Clock
from tests.support.deals import WINS

LINE = WINS[1, 1]
MOVES = len([move for move in LINE.split() if move != "D"])
ONCE_ROUND = "d" * 25


def start_command(post):
    return f"/start {parse_qs(urlsplit(post.button('Play').url).query)['start'][0]}"


def ranking(player):
    (post,) = [message for message in player.messages if "Ranking" in message.text]
    return post.text.partition("Ranking\n")[2].partition("\n\n")[0].split("\n")


@pytest.fixture
async def club(world, ada):
    club = ada.inside(world.group(ada))
    await club.sends("/new 1", "/challenge")
    return club


@pytest.fixture
def join(world, club):
    link = start_command(club.last)

    async def joined(name, *before):
        player = world.player(name)
        await player.sends("/set auto off", *before, link)
        player.link = link
        return player

    return joined


async def test_the_daily_deal_is_winnable_and_the_same_for_all_until_midnight(world, ada):
    bob = world.player("Bob")
    await ada.sends("/set draw 3", "/daily")
    await world.restart_bot()
    await bob.sends("/daily")
    today = await ada.game()
    assert await bob.game() == today
    assert solve(today.table(), seconds=60).verdict is Verdict.WINNABLE

    await bob.sends("d", "/new", "/daily")
    assert (await bob.moves()).startswith("D")

    world.telegram.clock.advance(days=1)
    await ada.sends("/daily")
    assert (await ada.game()).deal != today.deal
    assert world.count(DailyDeal) == 2


async def test_daily_in_a_group_posts_a_link_and_leaves_the_table(world, club):
    (post,) = await club.sends("/daily")
    bob = world.player("Bob")
    await bob.sends(start_command(post))

    assert f"Deal {(await bob.game()).deal} " in post.text
    assert (await club.game()).deal == 1


async def test_a_challenge_link_carries_the_deal_and_its_rules(world, ada):
    await ada.sends("/new 99999999999999999999 draw3 vegas", "/challenge")
    command, bob = start_command(ada.last), world.player("Bob")

    await bob.sends(command)

    assert await bob.game() == await ada.game()
    assert len(command.split()[1]) <= 64


async def test_a_broken_link_says_so_and_shows_the_saved_table(ada):
    await ada.sends("/new 1")

    refusal, board = await ada.sends("/start 5-9x")

    assert "no deal" in refusal.text
    assert board.text.startswith("Deal 1 ")


async def test_those_who_joined_are_ranked_without_help_first_and_free_draws_cost_nothing(
    world, club, join
):
    slow, helped, idle = await join("<b>&Slow"), await join("Helped"), await join("Idle")
    await idle.sends("as f")
    await slow.sends(f"{ONCE_ROUND} {LINE}")
    await helped.sends("d", "u", LINE)
    await join("Looker")
    await win_by_typing(world.player("Outsider"))

    assert ranking(club) == [
        f"1. <b>&Slow: {MOVES} card moves",
        f"2. Helped: {MOVES} card moves *",
        "Idle: 1 card home",
        "* used help, such as a hint or undo",
    ]


@pytest.mark.parametrize("help_", [["/hint"], ["/check"], ["/rewind"], ["d", "/restart"]])
async def test_every_kind_of_help_marks_the_win(club, join, help_):
    bob = await join("Bob")
    for message in (*help_, LINE):
        await bob.sends(message)

    assert ranking(club)[0] == f"1. Bob: {MOVES} card moves *"


async def test_help_taken_before_the_first_move_is_not_washed_off_by_dealing_anew(club, join):
    bob = await join("Bob")
    await bob.sends("/hint")

    await bob.sends("/new 2", "/new 1", LINE)

    assert ranking(club)[0] == f"1. Bob: {MOVES} card moves *"


async def test_only_the_first_game_ranks_however_it_was_started(club, join):
    bob = await join("Bob", "/new 1", ONCE_ROUND, "/new 1", LINE)
    assert news(bob) == "Your game, as you left it"
    await bob.sends(f"kabal 1 deal 1 moves {LINE}")
    assert ranking(club) == ["Nobody has won it yet.", "Bob: 0 cards home"]

    await bob.sends(bob.link, LINE)
    await bob.sends("/restart", LINE)

    await club.sends("/challenge")
    assert ranking(club) == [f"1. Bob: {MOVES} card moves"]


async def test_another_group_on_the_same_deal_sees_no_names(world, ada, join):
    await (await join("Bob")).sends(LINE)
    other = ada.inside(world.group(ada))

    await other.sends("/new 1", "/challenge")

    assert ranking(other) == ["Nobody has won it yet."]


async def test_forget_in_private_removes_the_name_and_results_everywhere(world, club, join):
    bob = await join("Bobbin")
    await bob.sends(LINE)
    await bob.inside(club.person.room).taps("Draw")
    assert "Bobbin" in club.board.text

    (question,) = await bob.sends("/forget")
    await bob.taps("Yes", on=question)

    stored = str([world.rows(table.select()) for table in Base.metadata.sorted_tables])
    assert "Bobbin" not in stored
    assert str(bob.person.id) not in stored
    assert not any("Bobbin" in message.text for message in club.messages)
    assert (bob.boards, bob.last.text[:21]) == ([], "Everything is deleted")
    assert (await club.moves()).startswith("D")


async def test_forget_in_a_group_leaves_nothing_of_it_and_its_link_still_deals(world, club):
    link = start_command(club.last)
    (question,) = await club.sends("/forget")
    await club.taps("Yes", on=question)

    tables = [table for table in Base.metadata.sorted_tables if table is not SeenUpdate.__table__]
    assert [world.count(table) for table in tables] == [0] * len(tables)
    *_, over, board = await world.player("Bob").sends(link)
    assert "challenge is over" in over.text and board.text.startswith("Deal 1 ")


async def test_a_yes_after_cancel_or_after_another_yes_deletes_nothing(ada):
    await ada.sends("/new 1", "d")
    (cancelled,) = await ada.sends("/forget")
    await ada.taps("Cancel", on=cancelled)
    await ada.taps("Yes", on=cancelled)
    assert (await ada.game()).deal == 1

    (answered,) = await ada.sends("/forget")
    await ada.taps("Yes", on=answered)
    await ada.sends("/new 2")
    await ada.taps("Yes", on=answered)

    assert (await ada.game()).deal == 2


async def test_help_taken_in_a_second_game_of_the_deal_marks_the_first(club, join):
    bob = await join("Bob")
    await bob.sends("d", "/new 1", "/hint")

    await bob.sends(bob.link, LINE.removeprefix("D "))

    assert ranking(club)[0] == f"1. Bob: {MOVES} card moves *"


async def test_no_name_is_left_where_it_could_not_be_forgotten(club, join):
    bob, cy = await join("Bobbin"), await join("Cy")
    await bob.sends(LINE)
    await cy.sends(f"{ONCE_ROUND} {LINE}")
    assert cy.last.text == "You are number 2 of the 2 who have won this challenge."

    (question,) = await club.sends("/forget")
    await club.taps("Yes", on=question)

    assert not any("Bobbin" in message.text for message in cy.messages + club.messages)


async def test_the_ranking_follows_a_group_that_becomes_a_supergroup(club, join):
    bob = await join("Bob")
    await club.does(club.person.room.upgrade)

    await bob.sends(LINE)

    assert ranking(club) == [f"1. Bob: {MOVES} card moves"]


async def test_help_taken_before_joining_marks_the_win(club, join):
    bob = await join("Bob", "/new 1", "/hint", "/new 2")

    await bob.sends(LINE)

    assert ranking(club)[0] == f"1. Bob: {MOVES} card moves *"


@pytest.mark.parametrize(
    "before",
    [
        ("/new 1 standard", "d", "/check"),
        ("/new 1 standard", "/hint"),
        ("/new 1 standard", "d", "u"),
        ("/new 1", "d", "/new 1 standard", "d", "u"),
        ("kabal 1 deal 1 draw 1 moves D", "/check"),
    ],
    ids=" ".join,
)
async def test_help_in_another_game_of_the_deal_marks_the_win(club, join, before):
    bob = await join("Bob", *before)

    await bob.sends(LINE.removeprefix("D ") if await bob.moves() else LINE)

    assert ranking(club)[0] == f"1. Bob: {MOVES} card moves *"


async def test_help_with_the_daily_deal_is_kept_before_any_group_has_posted_it(world, ada):
    await ada.sends("/daily", "/hint")
    daily = await ada.game()

    await ada.sends("/new 2", "/hint", "/new 3")

    kept = world.rows(select(Game.deal, Game.assisted).order_by(Game.id))
    assert kept == [(str(daily.deal), True), ("3", False)]


async def test_a_late_tap_puts_no_ranking_into_a_replaced_post(club, join):
    await (await join("Bobbin")).sends(LINE)
    replaced = club.last
    await club.sends("/challenge")

    token = replaced.button("Play").url[-16:]
    await club.forges(f"r:ranking:0:0:{token}", on=replaced)  # as release 1.0's posts can

    assert "further down" in club.last_toast
    assert [message.id for message in club.messages if "Bobbin" in message.text] == [club.last.id]


async def test_the_host_ranks_also_when_the_deal_came_from_an_import(ada):
    await ada.sends("kabal 1 deal 1", "/challenge")

    await win_by_typing(ada)

    assert ranking(ada) == [f"1. Ada: {MOVES} card moves"]


async def test_a_win_in_a_second_game_is_told_that_it_does_not_rank(join):
    bob = await join("Bob")
    await bob.sends("d", "/new 1", LINE)

    assert "doesn't rank" in bob.last.text


async def test_the_link_resumes_the_ranking_game_in_any_topic_of_the_private_chat(club, join):
    bob = await join("Bob")
    await bob.sends("d")
    aside = bob.inside(bob.person.room, topic=bob.person.room.open_topic("Aside"))

    await aside.sends(bob.link, LINE.removeprefix("D "))

    assert ranking(club) == [f"1. Bob: {MOVES} card moves"]


async def test_one_who_starts_another_game_is_shown_with_their_cards_home(club, join):
    bob, cy = await join("Bob"), await join("Cy")

    await bob.sends("d", "/new 2")
    await cy.sends("as f", "kabal 1 deal 3")

    assert ranking(club) == ["Nobody has won it yet.", "Cy: 1 card home", "Bob: 0 cards home"]


async def test_one_who_walks_away_is_shown_likewise_also_after_coming_back(
    world, club, join, monkeypatch
):
    clock = Clock(world, monkeypatch)
    clock.set("2030-01-05 12:00")
    bob = await join("Bob")
    await bob.sends("d", "as f")
    await clock.goes_to("2030-01-05 12:06")
    assert ranking(club)[1:] == ["Bob: 1 card home"]

    await clock.goes_to("2030-01-06 12:00")
    assert world.count(Job) == 0
    await bob.sends("d", "ah f")
    await clock.goes_to("2030-01-06 12:06")
    assert ranking(club)[1:] == ["Bob: 2 cards home"]


async def test_one_who_gets_stuck_is_shown_at_once(ada):
    await ada.sends("/set auto off", STUCK_DEAL, "/challenge")

    await ada.sends(STUCK_LINE)

    assert ranking(ada)[1:] == [f"Ada: {(await ada.game()).table().cards_home} cards home"]


async def test_a_turn_of_the_waste_that_costs_points_counts_as_a_card_move(ada):
    await ada.sends("/set auto off", "/new 1 standard", "/challenge")
    await ada.sends(f"{ONCE_ROUND} {LINE}")

    turn_overs = (await ada.game()).table().turn_overs
    assert turn_overs and ranking(ada) == [f"1. Ada: {MOVES + turn_overs} card moves"]


@pytest.mark.parametrize(
    ("before", "cause"),
    [(["kabal 1 deal 1"], "imported"), (["/new 1", "d", "/new 1"], "first")],
)
async def test_a_game_that_cannot_rank_is_told_so_at_the_challenge_and_the_win(ada, before, cause):
    await ada.sends("/set auto off", *before)

    post, warning = await ada.sends("/challenge")
    assert cause in warning.text and "not ranked" in warning.text
    await ada.sends(LINE)
    assert cause in ada.last.text and "doesn't rank" in ada.last.text

    await ada.sends(start_command(post))
    await ada.sends(LINE if cause == "imported" else LINE.removeprefix("D "))
    assert ranking(ada) == [f"1. Ada: {MOVES} card moves"]


async def test_a_forwarded_challenge_keeps_its_play_button(world, ada, club):
    await ada.sends("/new 1", "/challenge")
    posts = [ada.last, club.last, (await club.sends("/daily"))[-1]]
    elsewhere = ada.inside(world.group(ada))

    for post in posts:
        assert elsewhere.person.forward(post).button("Play") == post.button("Play")
