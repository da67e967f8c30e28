"""Fail step 1 of a turn, then step 2, and so on, until a turn meets no fault."""

import itertools
import threading

import pytest
from sqlalchemy import Engine, event, exc
from sqlalchemy.engine.default import DefaultDialect

from bot.local import Fault
from bot.storage import updates
from bot.storage.database import Database
from tests.reliability.tables import shows_its_table, stored_view
from tests.reliability.watching import settle, take_errors

TURNS = {
    "tap": lambda player: player.person.tap(player.board, "Draw"),
    "typed": lambda player: player.person.send("d"),
}


class FailingDatabase:
    """A step is a statement, a commit, or the answer to a commit that has taken effect."""

    def __init__(self):
        self.to_pass = self.to_fail = self.failed = 0
        self.this_thread = threading.local()

    def step(self):
        if self.to_pass:
            self.to_pass -= 1
        elif self.failed < self.to_fail:
            self.failed += 1
            raise exc.OperationalError(None, None, OSError("disk I/O error"))

    def before_statement(self, _connection, _cursor, statement, *_):
        is_claim = "pg_try_advisory_lock" in statement or "pg_advisory_unlock" in statement
        if is_claim or self.is_in_the_turn():
            self.step()

    def is_in_the_turn(self):
        return getattr(self.this_thread, "is_in_the_turn", False)


@pytest.fixture
def failing(monkeypatch):
    database, run, commit = FailingDatabase(), Database.run, DefaultDialect.do_commit

    async def run_marked(self, work, *args):
        def marked(session):
            # The sweep's steps come at any time, and would upset the count.
            database.this_thread.is_in_the_turn = work is not updates.prune
            return work(session, *args)

        return await run(self, marked)

    def commit_in_two_steps(dialect, connection):
        counts, database.this_thread.is_in_the_turn = database.is_in_the_turn(), False
        if counts:
            database.step()
        commit(dialect, connection)
        if counts:
            database.step()

    monkeypatch.setattr(Database, "run", run_marked)
    monkeypatch.setattr(DefaultDialect, "do_commit", commit_in_two_steps)
    event.listen(Engine, "before_cursor_execute", database.before_statement)
    yield database
    event.remove(Engine, "before_cursor_execute", database.before_statement)


@pytest.mark.parametrize(
    ("database_url", "turn", "failures"),
    [("sqlite", "tap", 1), ("sqlite", "typed", 3), ("postgresql", "tap", 2)],
    indirect=["database_url"],
)
async def test_each_database_step(failing, world, ada, skip_ahead, caplog, turn, failures):
    for step in itertools.count():
        failing.to_pass, failing.to_fail, failing.failed = step, failures, 0
        TURNS[turn](ada)
        await settle(world, skip_ahead)
        failing.to_fail = 0

        assert stored_view(ada).move_count == step + 1
        assert shows_its_table(ada)
        if not failing.failed:
            break

    assert step > 15
    assert all("will come again" in error for error in take_errors(caplog))


async def test_each_call_to_telegram(world, ada, skip_ahead):
    faults = [(Fault.error(502), 3), (Fault.error(500, after=True), 1), (Fault.drop(after=True), 2)]
    played = 0
    for turn, (fault, times) in itertools.product(TURNS.values(), faults):
        for step in itertools.count():
            rule = world.telegram.faults.add(fault, skip=step, times=times)
            turn(ada)
            await settle(world, skip_ahead)
            world.telegram.faults.clear()
            played += 1

            assert stored_view(ada).move_count == played
            assert shows_its_table(ada)
            if not rule.hits:
                break
        assert step >= 2
