import time

import pytest

from bot.play.dealing import KEPT_IMPORTS
from bot.storage.models import Game
from tests.chat.games import STUCK_DEAL, STUCK_LINE, news


@pytest.fixture
def club(world, ada):
    return world.group(ada)


@pytest.fixture
async def admin(ada, club):
    admin = ada.inside(club)
    await admin.sends("/set auto off", "/new@KabalBot 1")
    return admin


@pytest.fixture
def bob(world, club):
    return world.player("<b>&Bob").inside(club)


async def test_anyone_may_tap_and_the_caption_says_who_as_plain_text(admin, bob):
    await bob.taps("Draw")
    assert news(bob) == "<b>&Bob: Drew 4♥"

    await admin.taps("Undo")
    assert news(bob).startswith("Ada: ")


async def test_moves_come_as_a_reply_to_the_board_or_by_command(admin, bob):
    await bob.sends("d", reply_to=bob.board)
    await bob.sends("/m as", "/move@kabalbot ah")

    assert await bob.moves() == "D AS>F AH>F"


async def test_other_talk_is_ignored_in_silence(admin, bob):
    question = admin.person.send("whose turn?")

    assert await bob.sends("d", "35", "/new@OtherBot", "/weather") == []
    assert await bob.sends("d", reply_to=question) == []
    assert await bob.sends("nice one!", "god dag", reply_to=bob.board) == []
    assert await bob.does(lambda: bob.person.send_sticker(reply_to=bob.board)) == []
    assert await bob.uploads(b"kabal 1 deal 2") == []
    assert await bob.moves() == ""


async def test_a_reply_with_a_slip_in_its_moves_is_answered(admin, bob):
    assert "“blorp”" in await bob.hears("9h 3 blorp", reply_to=bob.board)


@pytest.mark.parametrize(
    ("request_", "title"),
    [
        ("/new 2 draw3", "Deal 2 · Draw 3"),
        ("/restart", "Deal 1 · Draw 1"),
        ("/m kabal 1 deal 5", "Deal 5 · Draw 1"),
    ],
)
async def test_replacing_or_restarting_a_started_game_asks_first(admin, bob, request_, title):
    await bob.taps("Draw")

    (question,) = await bob.sends(request_)
    await admin.taps("Cancel", on=question)
    assert await bob.moves() == "D"
    assert question.id not in [message.id for message in bob.messages]

    (question,) = await bob.sends(request_)
    await bob.taps("Yes", on=question)
    assert bob.board.text.startswith(f"{title}\nMoves 0")


async def test_an_old_confirmation_cannot_replace_a_later_game(admin, bob):
    await bob.taps("Draw")
    (first,), (second,) = await bob.sends("/new 2"), await bob.sends("/new 3")
    await bob.taps("Yes", on=second)

    await bob.taps("Yes", on=first)

    assert (await bob.game()).deal == 3


async def test_only_admins_change_settings_or_forget(world, club, admin, bob):
    refusal = "Only the group's admins can do that."
    assert await bob.hears("/set language nb") == refusal
    assert await bob.hears("/forget") == refusal
    (panel,), (question,) = await bob.sends("/settings"), await admin.sends("/forget")
    for button, message in (("Draw 3", panel), ("Yes", question)):
        await bob.taps(button, on=message)
        assert bob.last_toast == refusal
    assert "Draw" in bob.labels

    await world.player("Cy").inside(club, anonymous=True).sends("/set language nb")
    await bob.taps("Trekk")

    assert news(bob) == "<b>&Bob: Trakk 4♥"


async def test_a_group_s_language_does_not_flip_with_each_player(world, club, admin):
    kari = world.player("Kari", "nb").inside(club)
    await kari.taps("Draw")

    assert "Draw" in kari.labels


async def test_games_and_statistics_belong_to_the_chat(ada, admin):
    await admin.taps("Draw")

    assert "Played 1" in await admin.hears("/stats")
    assert "Played 1" not in await ada.hears("/stats")


async def test_each_topic_has_its_own_table_and_gets_its_own_replies(world, ada):
    forum = world.group(ada, forum=True)
    north, south = (ada.inside(forum, topic=forum.open_topic(name)) for name in "NS")
    await north.sends("/set auto off", "/new 1")
    await south.sends("/new 2")

    await north.taps("Draw", inaccessible=True)
    await south.sends("d d", reply_to=south.board)

    assert (await north.moves(), await south.moves()) == ("D", "D D")
    assert "Deal 1" not in await south.hears("/games")
    assert ada.inside(forum).messages == []


@pytest.mark.parametrize("announce", [True, False])
async def test_the_game_follows_a_group_that_becomes_a_supergroup(world, club, admin, announce):
    await admin.taps("Draw")

    def move_just_before_the_change():
        admin.person.send("/m as")
        club.upgrade(announce=announce)

    await admin.does(move_just_before_the_change)
    await admin.taps("Draw")

    assert await admin.moves() == "D AS>F D"


async def test_a_chat_that_forbids_photos_and_files_gets_words(club, admin):
    club.forbid("photos", "documents")

    await admin.sends("/m d")
    await admin.taps("Ace of spades home")

    assert "Foundations: ace of spades." in admin.board.text
    assert (await admin.hears("/export")).endswith("moves D AS>F")
    assert "Played 1" in await admin.hears("/stats")

    club.forbid()
    assert (await admin.sends("/board"))[0].photo


async def test_a_tap_whose_topic_cannot_be_told_touches_no_table(world, ada):
    forum = world.group(ada, forum=True)
    general, north = ada.inside(forum), ada.inside(forum, topic=forum.open_topic("N"))
    await general.sends("/new 5")
    (replaced,) = await north.sends("/new 1")
    await north.sends("/new 2")
    board = general.board

    await north.taps("Menu", on=replaced)

    assert (north.last_toast, general.boards) == ("The table has changed.", [board])


async def test_a_game_undone_to_its_deal_is_still_asked_about(admin, bob):
    await bob.sends("/m d", "/undo")

    assert "Replace it?" in await bob.hears("/new 3")


async def test_a_reply_to_a_challenge_is_talk(admin, bob):
    (post,) = await admin.sends("/challenge")

    assert await bob.sends("Next!", "42", reply_to=post) == []


async def test_a_second_yes_to_a_restart_loses_no_move(admin, bob):
    await bob.taps("Draw")
    (question,) = await bob.sends("/restart")
    await bob.taps("Yes", on=question)
    await bob.sends("/m as")

    await admin.taps("Yes", on=question)

    assert admin.last_toast == "That question is no longer open."
    assert await bob.moves() == "AS>F"


async def test_the_caption_says_who_rewound_but_blames_nobody_for_being_stuck(admin, bob):
    await admin.sends(STUCK_DEAL, f"/m {STUCK_LINE}")
    assert news(bob).startswith("Stuck")
    assert "\n(Ada: 23 moves" in bob.board.text

    await bob.taps("Rewind")

    assert news(bob) == "<b>&Bob: Rewound: K♠ → ▢ lost the game"


async def test_imports_that_are_cancelled_are_not_listed_and_push_out_no_game(world, admin, bob):
    await admin.sends("/m kabal 1 deal 77", "/m d")
    await admin.taps("Yes", on=(await admin.sends("/new 2"))[0])
    await admin.sends("/m d")
    saved = await admin.hears("/games")

    for _ in range(KEPT_IMPORTS):
        (question,) = await bob.sends("/m kabal 1 deal 5")
    await bob.taps("Cancel", on=question)

    assert "Deal 77" in saved
    assert await admin.hears("/games") == saved
    assert world.count(Game) == 3


async def test_a_game_left_for_a_day_in_one_topic_can_move_to_another(world, ada, monkeypatch):
    forum = world.group(ada, forum=True)
    north, south = (ada.inside(forum, topic=forum.open_topic(name)) for name in "NS")
    await north.sends("/set auto off", "/new 1", "/m d")
    old_board, clock = north.board, time.time
    monkeypatch.setattr(time, "time", lambda: clock() + 25 * 3600)

    await south.taps("Deal 1", on=(await south.sends("/games"))[0])
    await south.sends("/m as")
    await north.taps("Draw", on=old_board)

    assert await south.moves() == "D AS>F"
    assert north.boards == []
    assert "No games" in await north.hears("/games")
