"""A database that is damaged, deleted or very large, and what /forget leaves in its files."""

import asyncio
from pathlib import Path

from sqlalchemy import text

from bot.storage import games
from bot.storage.models import Chat, Game
from tests.reliability.tables import dealt, shows_its_table
from tests.reliability.watching import take_errors, until_counted, until_shown
from tests.storage.files import query
from tests.support.postgres import on_both
from tests.support.process import eventually

DATABASE = Path("kabal.db")


def zero_the_pages_of(table):
    ((size,),) = query(DATABASE, "PRAGMA page_size")
    pages = query(DATABASE, f"SELECT rootpage FROM sqlite_master WHERE tbl_name = '{table}'")
    with DATABASE.open("rb+") as file:
        for (page,) in pages:
            file.seek((page - 1) * size)
            file.write(bytes(size))


def stored_bytes():
    return b"".join(path.read_bytes() for path in Path().glob("kabal.db*"))


async def ask_to_forget(player):
    (question,) = await player.sends("/forget")
    return lambda: player.person.tap(question, question.buttons[0])


async def test_a_damaged_page_is_named_and_stalls_no_other_chat(world, ada, bob, caplog):
    await world.stop_bot()
    zero_the_pages_of("challenges")
    await world.start_bot()

    assert "Sorry" in await ada.hears("/challenge")
    await bob.sends("d")

    assert shows_its_table(bob)
    assert "damaged" in await world.service.diagnose()
    (error,) = take_errors(caplog)
    assert "damaged" in error and "restore a backup" in error


async def test_no_move_is_confirmed_into_a_deleted_file(world, ada, caplog):
    DATABASE.unlink()  # noqa: ASYNC240

    ada.person.send("d")
    await until_counted(world, "updates_total", outcome="deferred")

    assert world.telegram.updates.pending
    assert "deleted" in await world.service.diagnose()
    await world.stop_bot()
    assert "deleted" in take_errors(caplog)[0]


async def test_a_forgotten_name_is_overwritten_while_the_bot_runs(world):
    name = "Xylophonia"
    player = await dealt(world.player(name))
    await player.sends("/challenge")
    in_club = await dealt(player.inside(world.group(player)))
    await in_club.taps("Draw")
    assert name.encode() in stored_bytes()

    await player.does(await ask_to_forget(player))

    await eventually(lambda: name.encode() not in stored_bytes())


@on_both
async def test_a_large_chat_is_forgotten_in_pieces_that_outlast_a_restart(
    world, ada, bob, monkeypatch
):
    monkeypatch.setattr(games, "DELETED_AT_ONCE", 2)
    await ada.sends(*(text for deal in range(2, 9) for text in (f"/new {deal}", "d")))
    confirm, database = await ask_to_forget(ada), world.service._database
    run, first_piece = database.run, asyncio.Event()

    async def stop_after_one_piece(action, *arguments):
        if action is games.delete_some and first_piece.is_set():
            await asyncio.Event().wait()
        result = await run(action, *arguments)
        if action is games.delete_some:
            first_piece.set()
        return result

    monkeypatch.setattr(database, "run", stop_after_one_piece)
    confirm()
    await asyncio.wait_for(first_piece.wait(), 30)
    bob.person.send("d")
    await until_shown(bob, "Moves 1")
    assert world.count(Game, Game.chat_id == ada.person.id) == 5

    await world.restart_bot()
    await world.idle()
    assert world.count(Chat, Chat.id == ada.person.id) == 0
    assert "Everything is deleted" in ada.last.text


async def test_forgetting_a_forum_removes_every_board(world, ada):
    forum = world.group(ada, forum=True)
    topics = [ada.inside(forum, topic=forum.open_topic(f"Topic {n}")) for n in range(55)]
    await ada.does(lambda: [topic.person.send("/new 1") for topic in topics])
    assert all(topic.boards for topic in topics)

    await ada.does(await ask_to_forget(topics[-1]))

    assert [topic for topic in topics if topic.boards] == []
    assert world.rows(text("SELECT id FROM chats WHERE id < 0")) == []
