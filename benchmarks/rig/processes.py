"""A bot in a process of its own, against a stand-in in this one."""

import asyncio
import os
import subprocess
import sysconfig
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from platformdirs import user_cache_path

from benchmarks.report import Invalid
from bot.local import LocalTelegram, Retention

_KABAL_RUN = (Path(sysconfig.get_path("scripts")) / "kabal", "run")
_RETENTION = Retention(requests=8, updates=1, messages=6, files=0, pictures=False)
_START_SECONDS = 60
_STOP_SECONDS = 15
_SETTLE_SECONDS = 0.05


@dataclass(frozen=True, slots=True)
class Bot:
    telegram: LocalTelegram
    process: psutil.Process

    @property
    def workers(self) -> list[psutil.Process]:
        return self.process.children(recursive=True)

    def cpu_seconds(self) -> float:
        """Of all its processes, ended ones too. The clock ticks every 10 ms."""
        return cpu_seconds([self.process, *self.workers])

    async def settled_cpu_seconds(self) -> float:
        """A bot still has work to do after its picture has arrived, and that counts too."""
        await asyncio.sleep(_SETTLE_SECONDS)
        return self.cpu_seconds()


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def stand_in() -> LocalTelegram:
    return LocalTelegram(same_offset_rule=True, retention=_RETENTION)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    # The usual temporary folder is often in memory, where a commit would cost nothing.
    cache = user_cache_path("kabal", appauthor=False, ensure_exists=True)
    with tempfile.TemporaryDirectory(prefix="benchmark-", dir=cache) as folder:
        yield Path(folder)


@contextmanager
def scratch_database() -> Iterator[str]:
    with scratch_folder() as folder:
        yield f"sqlite:///{folder / 'kabal.db'}"


@asynccontextmanager
async def polling_kabal(
    database_url: str | None = None, *, pacing: bool = False, **settings: str
) -> AsyncIterator[Bot]:
    """`kabal run` with a stand-in of its own, and by default a new SQLite database."""
    settings["KABAL_PACING"] = str(pacing)
    with scratch_database() as new_url:
        async with (
            stand_in() as telegram,
            kabal(
                telegram, database_url or new_url, lambda: telegram.updates.polling, **settings
            ) as bot,
        ):
            yield bot


@asynccontextmanager
async def kabal(
    telegram: LocalTelegram, database_url: str, is_ready: Callable[[], bool], **settings: str
) -> AsyncIterator[Bot]:
    settings = {
        "KABAL_DATABASE_URL": database_url,
        "KABAL_PACING": "false",
        "KABAL_LOG_LEVEL": "WARNING",
        **settings,
    }
    async with running(_KABAL_RUN, telegram, is_ready, **settings) as bot:
        yield bot


@asynccontextmanager
async def running(
    command: Sequence[str | Path],
    telegram: LocalTelegram,
    is_ready: Callable[[], bool],
    **settings: str,
) -> AsyncIterator[Bot]:
    """The developer's own settings stay behind, and so does any .env file."""
    environment = {
        **{name: text for name, text in os.environ.items() if not _is_a_setting(name)},
        "TELEGRAM_BOT_TOKEN": telegram.token,
        "KABAL_API_URL": telegram.api_url,
        **settings,
    }
    with scratch_folder() as folder:
        child = await asyncio.create_subprocess_exec(
            *command, env=environment, cwd=folder, stdin=subprocess.DEVNULL
        )
        ended = asyncio.create_task(child.wait())
        ended.add_done_callback(lambda _: telegram.world.changes.announce())
        try:
            await telegram.until(lambda: ended.done() or is_ready(), within=_START_SECONDS)
            if ended.done():
                raise Invalid(f"the bot ended at its start, with status {child.returncode}")
            yield Bot(telegram, psutil.Process(child.pid))
        finally:
            for stop in (child.terminate, child.kill):
                with suppress(ProcessLookupError):
                    stop()
                await asyncio.wait([ended], timeout=_STOP_SECONDS)


def _is_a_setting(name: str) -> bool:
    name = name.upper()
    return name.startswith(("KABAL_", "TELEGRAM_")) or name.endswith("_PROXY")
