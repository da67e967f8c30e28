"""`kabal run` as a real process, in a world whose own bot has not been started.

async with BotProcess(quiet_world, tmp_path / "bot.log") as bot:
    await ada.sends("/new 1")
    await bot.kill()
    await bot.start()
"""

import asyncio
import os
import signal
import socket
import sys
import time
from pathlib import Path

_READY = "is running"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def eventually(condition, within=30):
    """Return the condition's first true value. For what the stand-in's `until` can't see."""
    deadline = time.monotonic() + within
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still false after {within} s"
        await asyncio.sleep(0.005)
    return value


class BotProcess:
    """`variables` are settings on top of the world's. Every run adds to the same log."""

    def __init__(self, world, log_file: Path, **variables):
        self.world, self.log_file, self.variables = world, log_file, variables
        self._process = None

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def is_running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def log(self):
        return self.log_file.read_text() if self.log_file.exists() else ""

    async def launch(self):
        """Start the process, and don't wait for it."""
        assert not self.is_running
        with self.log_file.open("a") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot", "run"),
                env=os.environ | self.world.variables | self.variables,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self, within=60):
        """Start it, and wait until it logs that it runs. That needs a level of INFO or DEBUG."""
        starts = self.log.count(_READY)
        await self.launch()
        await eventually(lambda: self.log.count(_READY) > starts or not self.is_running, within)
        assert self.is_running, f"the bot ended at its start:\n{self.log[-2000:]}"

    async def kill(self):
        """kill -9."""
        if self.is_running:
            self._process.kill()
            await self._process.wait()

    async def terminate(self, number=signal.SIGTERM):
        """Ask it to stop, and return its exit status."""
        self._process.send_signal(number)
        return await self.wait()

    async def wait(self, within=30):
        """Return its exit status."""
        return await asyncio.wait_for(self._process.wait(), within)
