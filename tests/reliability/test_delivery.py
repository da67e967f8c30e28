"""When the bot sends what it owes."""

import asyncio
from dataclasses import replace

from bot.local import Fault
from tests.support.solver import solver_held


async def test_a_move_made_while_a_picture_is_on_its_way_is_shown_too(world, ada):
    telegram, board, arrives = world.telegram, ada.board, asyncio.Event()
    first_edit = telegram.faults.add(Fault.delay(arrives), method="editMessageMedia")
    ada.person.tap(board, "Draw")
    await telegram.until(lambda: first_edit.hits, within=30)

    second = ada.person.tap(board, "A♠")
    await telegram.until(lambda: second.answered, within=30)
    await ada.does(arrives.set)

    shown = ada.board
    await ada.sends("/board")
    assert await ada.moves() == "D AS>F"
    assert (shown.text, shown.photo) == (ada.board.text, ada.board.photo)


async def test_the_solvers_answer_is_sent_without_waiting_for_a_sweep(world, ada):
    world.timing = replace(world.timing, sweep=3600)
    await world.restart_bot()
    await ada.taps("Draw")
    before = ada.board.photo

    with solver_held() as asked:
        tap = ada.person.tap(ada.board, "Hint")
        await asyncio.wait_for(asked.wait(), 30)
        await world.telegram.until(lambda: tap.answered, within=30)

    await world.telegram.until(lambda: ada.board.photo != before, within=30)
    assert any("💡" in label for label in ada.labels)


async def test_all_chats_together_keep_to_the_overall_pace(world):
    per_second, burst = 25, 10
    await world.restart_bot(KABAL_PACING="true", KABAL_SENDS_PER_SECOND=str(per_second))
    players = [world.player(f"Player {number}") for number in range(75)]
    began = world.telegram.clock.now()

    for player in players:
        player.person.send("/privacy")
    await world.telegram.until(lambda: all(player.messages for player in players), within=60)

    # Only "too soon" fails, and a slow machine makes nothing sooner.
    sent = [request.time - began for request in world.telegram.requests_to("sendMessage")]
    assert [n for n, seconds in enumerate(sent) if seconds < (n - burst) / per_second] == []
