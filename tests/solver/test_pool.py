import asyncio
import os
import signal
import sys
import time
from pathlib import Path

import psutil
import pytest

from bot.engine import deal
from bot.solver import solve
from bot.solver.pool import PoolFull, SolverPool, Urgency, WorkerLost
from bot.solver.worker import MEMORY_LIMIT

PATIENCE = 120
FOREVER = 3600
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture
async def pool():
    pool = SolverPool(workers=1, queue_limit=1)
    yield pool
    await pool.close()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 - another process has no event to wait on
            await asyncio.sleep(0.01)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_results_and_errors_come_back_from_one_lasting_worker(pool):
    pid = await pool.run(os.getpid, limit=PATIENCE)

    assert await pool.run(solve, deal(1), seconds=None, limit=PATIENCE) == solve(deal(1))
    with pytest.raises(ValueError, match="deal numbers"):
        await pool.run(deal, 0, limit=PATIENCE)
    assert await pool.run(print, "stray output", limit=PATIENCE) is None
    assert await pool.run(os.getpid, limit=PATIENCE) == pid != os.getpid()


@posix_only
async def test_a_worker_is_light_polite_and_knows_no_secret(pool, monkeypatch):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "123:secret")
    modules = await pool.run(eval, "list(__import__('sys').modules)", limit=PATIENCE)
    pid = await pool.run(os.getpid, limit=PATIENCE)

    assert not {"telegram", "sqlalchemy", "click", "bot.cli"} & set(modules)
    assert await pool.run(os.getenv, "TELEGRAM_BOT_TOKEN", limit=PATIENCE) is None
    assert await pool.run(os.nice, 0, limit=PATIENCE) >= 10
    os.kill(pid, signal.SIGINT)
    assert await pool.run(os.getpid, limit=PATIENCE) == pid


async def test_a_full_queue_refuses_and_cancelling_makes_room(pool):
    pid = await pool.run(os.getpid, limit=PATIENCE)
    calls = [asyncio.create_task(pool.run(time.sleep, FOREVER, limit=FOREVER)) for _ in range(2)]
    await until(lambda: pool.depth == 2)

    with pytest.raises(PoolFull):
        await pool.run(abs, -1, limit=PATIENCE)
    for call in calls:
        call.cancel()
    await asyncio.wait(calls)

    assert pool.depth == 0
    assert await pool.run(abs, -1, limit=PATIENCE) == 1
    await until(lambda: is_gone(pid))


@pytest.mark.parametrize(
    ("call", "limit"),
    [
        ((os._exit, 1), PATIENCE),
        ((time.sleep, FOREVER), 0.01),
        pytest.param(
            (bytearray, MEMORY_LIMIT),
            PATIENCE,
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces it"),
        ),
    ],
    ids=["dies", "overruns", "outgrows"],
)
async def test_the_pool_recovers_from_a_lost_worker(pool, call, limit):
    with pytest.raises(WorkerLost):
        await pool.run(*call, limit=limit)
    assert await pool.run(abs, -1, limit=PATIENCE) == 1


async def test_a_worker_that_died_while_idle_costs_no_answer(pool):
    pid = await pool.run(os.getpid, limit=PATIENCE)
    psutil.Process(pid).kill()
    await until(lambda: not psutil.pid_exists(pid))

    assert await pool.run(os.getpid, limit=PATIENCE) != pid


async def test_closing_ends_workers_and_calls(pool):
    pid = await pool.run(os.getpid, limit=PATIENCE)
    calls = [asyncio.create_task(pool.run(time.sleep, FOREVER, limit=FOREVER)) for _ in range(2)]
    await until(lambda: pool.depth == 2)

    await pool.close()

    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [WorkerLost, WorkerLost]
    assert is_gone(pid)


async def test_a_busy_worker_does_not_outlive_a_killed_parent(tmp_path):
    busy = tmp_path / "busy"
    work = f"open({str(busy)!r}, 'w').close()\nwhile True: pass"
    program = (
        "import asyncio; from bot.solver.pool import SolverPool; "
        f"asyncio.run(SolverPool(1, 0).run(exec, {work!r}, limit={FOREVER}))"
    )
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, cwd=Path(__file__).parents[2]
    )
    try:
        await until(busy.exists)
        (worker,) = psutil.Process(parent.pid).children()
    finally:
        parent.kill()
        await parent.wait()

    await until(lambda: is_gone(worker.pid))
    assert is_gone(worker.pid)


async def test_a_hint_passes_slow_calls_and_the_rest_go_by_urgency():
    pool, ended = SolverPool(2, 3), []

    async def call(name, urgency):
        await pool.run(abs, 0, limit=60, urgency=urgency)
        ended.append(name)

    slow = asyncio.create_task(pool.run(time.sleep, 600, limit=600, urgency=Urgency.ANSWER))
    order = {"restock": Urgency.IDLE, "review": Urgency.REVIEW, "deal": Urgency.DEAL}
    waiting = [asyncio.create_task(call(*each)) for each in order.items()]
    await asyncio.sleep(0)
    try:
        await call("hint", Urgency.HINT)
        slow.cancel()
        await asyncio.gather(*waiting)
    finally:
        await pool.close()

    assert ended == ["hint", "deal", "review", "restock"]
