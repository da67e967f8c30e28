"""`kabal run` in a process forked from one that has imported it, which saves a second a start."""

import multiprocessing
import os
import signal
import time

from tests.support.process import BotProcess, eventually

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["pytest", "psycopg", "httpcore", "bot.cli", "bot.app"])


def shared_clock():
    """Its `value` is the seconds by which the clock is off for the bots that are given it."""
    return _FORKS.Value("d", lock=False)


class ForkedBot(BotProcess):
    clock = None

    async def launch(self):
        assert not self.is_running
        environment = os.environ | self.world.variables | self.variables
        self._process = _Fork(environment, self.log_file, self.clock)


class _Fork:
    """What BotProcess needs of asyncio's Process."""

    def __init__(self, environment, log_file, clock):
        self._process = _FORKS.Process(
            target=_run, args=(environment, log_file, clock), daemon=True
        )
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def wait(self):
        await eventually(lambda: self.returncode is not None)
        return self.returncode


def _run(environment, log_file, clock):
    from bot.cli import main

    if clock is not None:
        true_time = time.time
        time.time = lambda: true_time() + clock.value
    os.environ.clear()
    os.environ.update(environment)
    with log_file.open("a") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    main(["run"])
