from datetime import UTC, datetime, timedelta

from bot.chat.jobs import advice, reminder, replay, runner
from bot.storage.models import Job
from tests.reliability.broken_solvers import die, think_for_ever
from tests.reliability.watching import counted, take_errors, until_counted, until_shown


async def test_a_slow_solver_holds_up_no_move_and_a_full_one_says_so(world, ada, bob, monkeypatch):
    with monkeypatch.context() as slow:
        slow.setattr(advice, "solve", think_for_ever)
        slow.setattr(runner, "QUEUE_LIMIT", 0)
        await world.restart_bot(KABAL_SOLVER_WORKERS="1")
        ada.person.send("/check")
        await until_counted(world, "queue_depth", queue="solver")

        for refused in ("/check", "/new winnable", "/daily"):
            asked = bob.person.send(refused)
            await world.telegram.until(lambda asked=asked: bob.last.id > asked.id)
            assert "solver is busy" in bob.last.text
        for player in (ada, bob):
            player.person.send("d")
            await until_shown(player, "Moves 1")
        await world.stop_bot()

    assert world.count(Job) == 1
    await world.start_bot()
    await world.idle()
    assert "ask again" in ada.last.text


async def test_a_worker_that_dies_gives_a_polite_answer_and_is_replaced(world, ada, monkeypatch):
    with monkeypatch.context() as deadly:
        deadly.setattr(advice, "solve", die)
        assert "solver is busy" in await ada.hears("/check")

    await ada.sends("/check")

    assert counted(world, "solver_verdicts_total", verdict="no_answer") == 1
    assert counted(world, "solver_verdicts_total", verdict="winnable") == 1


async def test_an_answer_that_crashes_is_not_sought_for_ever(ada, monkeypatch, caplog):
    monkeypatch.setattr(advice, "verdict_text", None)

    assert "Sorry" in await ada.hears("/check")

    assert len(take_errors(caplog)) == 1


async def test_a_job_that_crashes_while_loading_is_answered_too(ada, monkeypatch, caplog):
    await ada.sends("d")
    monkeypatch.setattr(replay, "Words", None)

    assert "Sorry" in await ada.hears("/replay")

    assert len(take_errors(caplog)) == 1


async def test_a_timed_job_that_crashes_is_tried_again(world, ada, monkeypatch, caplog, skip_ahead):
    await ada.sends("/set zone utc", f"/remind {datetime.now(UTC) + timedelta(minutes=5):%H:%M}")
    with monkeypatch.context() as broken:
        broken.setattr(reminder, "_remind", None)
        await ada.does(lambda: skip_ahead(6 * 60))
    assert len(take_errors(caplog)) == 1

    (reminded,) = await ada.does(lambda: skip_ahead(3600))

    assert "is waiting" in reminded.text


async def test_a_hint_does_not_wait_for_the_chats_own_replay(world, ada, monkeypatch):
    monkeypatch.setattr(replay, "draw_replay", think_for_ever)
    await ada.sends("d")
    ada.person.send("/replay")
    await until_counted(world, "queue_depth", queue="solver")

    ada.person.send("/hint")

    await until_shown(ada, "Hint:")
    assert world.count(Job) == 1
