"""Games that use every table of the database, and the proof that they are all still there.

After a new migration, `python -m tests.storage.story` saves them under its revision in `saved/`.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.local import LocalTelegram
from tests.support.deals import WINS
from tests.support.world import World

SAVED = Path(__file__).parent / "saved"
HUGE_DEAL = 99_999_999_999_999_999_999


def cast(world):
    """The same calls give the same ids in every stand-in."""
    ada, bob, cyd = (world.player(name) for name in ("Ada", "Bob", "Cyd"))
    club = world.group(ada)
    return ada, bob, cyd, ada.inside(club)


async def play(ada, bob, cyd, ada_in_club):
    await ada.sends("/set auto off", "/new 1", "d", "4H>3", "/restart", "AS>F", "d", "AH>F", "u")

    await ada_in_club.sends("/set auto off", "/new 2 draw3 vegas", "/m d d")
    await ada_in_club.sends("/daily")

    await bob.sends("/set auto off", "/new 3")
    await bob.sends("/challenge")
    await bob.sends(WINS[3, 1])

    await cyd.sends("/set language nb", f"/new {HUGE_DEAL}", "d")
    await cyd.uploads(b"kabal 1\ndeal 1\nmoves D 4H>3 3C>3")


async def check(ada, bob, cyd, ada_in_club):
    assert await ada.moves() == "AS>F D"
    await ada.sends("/redo")
    assert await ada.moves() == "AS>F D AH>F"
    await ada.sends("u", "u", "u", "u")
    assert await ada.moves() == "D 4H>3"

    game = await ada_in_club.game()
    assert (game.rules.draw, game.rules.scoring, len(game.moves)) == (3, "vegas", 2)

    assert await bob.moves() == WINS[3, 1]
    post, line = (await bob.sends("/challenge"))[-1].text, WINS[3, 1].split()
    card_moves = f"{len(line) - line.count('D')} card moves"
    assert f"1. Bob: {f'{len(line)} moves' if 'draws included' in post else card_moves}" in post

    await cyd.sends("angre")
    assert await cyd.moves() == "D 4H>3"
    assert "Trekk" in " ".join(cyd.labels)
    (games,) = await cyd.sends("/games")
    assert str(HUGE_DEAL) in " ".join([games.text, *(button.text for button in games.buttons)])

    # New rows must get ids of their own.
    await ada.sends("/new 5", "d", "/help")
    assert await ada.moves() == "D"


async def _save(database):
    async with LocalTelegram() as telegram:
        world = World(telegram, f"sqlite:///{database}")
        await world.start_bot()
        await play(*cast(world))
        await world.stop_bot()
    with closing(sqlite3.connect(database)) as connection:
        (revision,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        dump = "\n".join(connection.iterdump())
    (SAVED / f"{revision}.sql").write_text(dump + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_save(Path(folder, "kabal.db")))
