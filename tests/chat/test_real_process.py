"""Whole games against a real `kabal run`."""

import pytest

from tests.chat.games import manual_game, news, win_by_taps
from tests.support.deals import WINS
from tests.support.process import BotProcess


@pytest.fixture
async def bot(quiet_world, tmp_path):
    async with BotProcess(quiet_world, tmp_path / "bot.log") as bot:
        yield bot
    assert "Traceback" not in bot.log
    assert quiet_world.telegram.token not in bot.log


async def test_one_game_is_won_by_typing_and_one_by_taps_alone(quiet_world, bot):
    ada, bob = quiet_world.player("Ada"), quiet_world.player("Bob")

    await manual_game(ada, "/new 610")
    moves = WINS[610, 1].lower().replace(">", " ").replace("d d d", "ddd").split(" d ")
    for number, message in enumerate(moves):
        await ada.sends(f"d {message}" if number else message)
    await bob.sends("/new 1 draw3")
    await win_by_taps(bob, 1, 3)

    assert await ada.moves() == WINS[610, 1]
    assert "You won" in news(ada)
    assert "You won" in news(bob)


async def test_a_game_killed_midway_is_there_a_week_later(quiet_world, bot):
    ada, line = quiet_world.player("Ada"), WINS[2, 1].split()
    await manual_game(ada, "/new 2 standard")
    await ada.sends(" ".join(line[:30]), " ".join(line[30:60]))
    left, record = ada.board, await ada.hears("/stats")

    await bot.kill()
    quiet_world.telegram.clock.advance(days=7)
    quiet_world.telegram.updates.restart_ids()
    await bot.start()

    (found,) = await ada.sends("/start")
    assert (found.text, found.photo) == (left.text, left.photo)
    assert await ada.hears("/stats") == record
    await ada.taps("Undo")
    assert await ada.moves() == " ".join(line[:30])
    await ada.sends(" ".join(line[30:]))
    assert "You won" in news(ada)
