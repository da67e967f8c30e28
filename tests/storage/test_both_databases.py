"""The queries behind each chat flow, on SQLite and on PostgreSQL."""

from sqlalchemy import text

from bot.storage.connection import parse_url
from bot.storage.database import Database
from bot.storage.locks import Work
from bot.storage.models import Base, Chat, DailyDeal, SeenUpdate
from tests.storage import story
from tests.support.days import win
from tests.support.postgres import on_both, on_postgres


@on_both
async def test_games_are_whole_after_a_restart_and_gone_after_forget(world):
    players = story.cast(world)
    await story.play(*players)

    await world.restart_bot()
    await story.check(*players)

    for player in players:
        (question,) = await player.sends("/forget")
        await player.taps(question.buttons[0], on=question)
    kept = {table.name for table in Base.metadata.sorted_tables if world.count(table)}
    assert kept == {SeenUpdate.__tablename__, DailyDeal.__tablename__}


@on_both
async def test_the_solver_and_the_statistics(ada):
    await ada.sends("/set auto off", "/new 1", "d")

    await ada.sends("/hint")
    await ada.taps("💡")
    await ada.sends("/rewind")
    await ada.sends("/daily")
    (statistics,) = await ada.sends("/stats")

    assert "Moves 0" in ada.board.text
    assert statistics.photo
    (games,) = await ada.sends("/games")
    await ada.taps(next(button for button in games.buttons if "Deal 1 " in button.text), on=games)
    assert (await ada.moves()).startswith("D ")


@on_both
async def test_the_run_the_calendar_and_the_scores(world, ada):
    in_club = ada.inside(world.group(ada))
    await ada.sends("/set auto off", "/set view text", "/new 1 vegas", "d")
    await in_club.sends("/set view text", "/daily")
    await ada.does(lambda: ada.person.follow(in_club.last.button("Play")))
    await win(ada)

    for player in (ada, in_club):
        assert "Won without help" in await player.hears("/calendar")
    assert "You have solved it.\n1 day in a row" in await ada.hears("/daily")
    assert "Vegas balance −52" in await ada.hears("/stats")


@on_both
async def test_a_group_keeps_its_game_and_its_challenge_as_a_supergroup(world, ada):
    club = world.group(ada)
    in_club = ada.inside(club)
    await in_club.sends("/set auto off", "/new 1", "/m d 4H>3")
    (post,) = await in_club.sends("/challenge")
    await ada.sends("/start " + post.button("Play").url.partition("=")[2], "d")

    await in_club.does(club.upgrade)
    await in_club.taps("Undo")
    await in_club.sends("/redo")

    assert await in_club.moves() == "D 4H>3"
    assert "Ada" in await in_club.hears("/challenge")
    assert world.count(Chat, Chat.id < 0) == 1


async def test_sqlite_is_set_up_to_survive_a_power_cut(database_url):
    database = Database(parse_url(database_url))

    def read(session):
        names = ("journal_mode", "synchronous", "foreign_keys")
        return [session.scalar(text(f"PRAGMA {name}")) for name in names]

    full = 2
    assert await database.run(read) == ["wal", full, 1]
    database.close()


@on_postgres
async def test_a_claim_is_one_replicas_until_it_is_released(database_url):
    first, second = (Database(parse_url(database_url)) for _ in range(2))
    chat = -1_002_000_000_000

    assert await first.claim(Work.DELIVER, chat)
    assert await first.claim(Work.DELIVER, chat)
    assert not await second.claim(Work.DELIVER, chat)
    assert await second.claim(Work.RUN_JOBS, chat)
    assert await first.count_replicas() == 2

    await first.release(Work.DELIVER, chat)
    assert await second.claim(Work.DELIVER, chat)
    first.close()
    second.close()
