"""Anonymous admins, hidden members, comments, channels, and replies to a board that is going."""

import time

from bot.local import Fault
from bot.storage.models import Chat


async def test_an_anonymous_admins_tap_shows_no_name(world, ada):
    club = world.group(ada, supergroup=True)
    bob, cyd = world.player("Bob").inside(club, anonymous=True), world.player("Cyd").inside(club)
    await ada.inside(club).sends("/set auto off", "/new 1")

    await bob.taps("Draw")
    assert "Moves 1" in bob.board.text and "Bob" not in bob.board.text

    await cyd.taps("Undo")
    assert "Cyd" in cyd.board.text


async def test_a_tap_is_played_unnamed_when_telegram_will_not_say(world, ada):
    ada = ada.inside(world.group(ada))
    await ada.sends("/set auto off", "/new 1")
    world.telegram.faults.add(Fault.error(502), method="getChatMember")

    await ada.taps("Draw")

    assert "Moves 1" in ada.board.text and "Ada" not in ada.board.text


async def test_admins_are_known_where_members_are_hidden(world, ada):
    club = world.group(ada, supergroup=True)
    club.hide_members()

    assert "Saved" in await ada.inside(club).hears("/set draw 3")
    assert "admins" in await world.player("Bob").inside(club).hears("/set draw 1")


async def test_a_command_in_a_posts_comments_is_answered_there(world, ada):
    club = world.group(ada, supergroup=True)
    commenter = ada.inside(club, comments_of=club.channel_post("News"))

    await commenter.sends("/new 1")
    await commenter.sends("d", reply_to=commenter.board)
    assert "Moves 0" not in commenter.board.text
    assert await commenter.hears("/privacy")

    await ada.inside(club).sends("/privacy")
    assert sum("stores" in message.text for message in commenter.messages) == 1


async def test_a_channels_direct_messages_are_declined_once(world, ada):
    writer = ada.inside(world.telegram.direct_messages("News", owner=ada.person))

    (answer,) = await writer.sends("/start", "hello")

    assert "in private" in answer.text
    assert world.count(Chat) == 0


async def test_two_replies_to_one_board_are_both_heard(world, ada, monkeypatch):
    club = world.group(ada, privacy_mode=True)
    ada, bob = ada.inside(club), world.player("Bob").inside(club)
    await ada.sends("/set@KabalBot auto off", "/new@KabalBot 1")
    board = ada.board

    await ada.sends("d", reply_to=board)
    await bob.sends("d", reply_to=board)
    assert "Moves 2" in ada.board.text

    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 31)
    await world.idle()
    assert len(ada.boards) == 1


async def test_a_reply_to_a_deleted_board_is_heard_by_its_thread(world, ada):
    ada = ada.inside(world.group(ada, supergroup=True))
    await ada.sends("/set auto off", "/new 1")
    deleted = ada.board
    await ada.sends("/m d")

    await ada.sends("d", reply_to=deleted)

    assert "Moves 2" in ada.board.text


async def test_a_group_that_adds_the_bot_is_greeted_once(world, ada):
    club = world.group(ada, with_bot=False)
    in_club = ada.inside(club)

    (greeting,) = await in_club.does(lambda: club.add_bot(by=ada.person.user))

    assert "/start" in greeting.text
    assert await in_club.does(club.make_bot_admin) == []
