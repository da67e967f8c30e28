"""From starting the process until it asks for updates, and until its first picture."""

import statistics
import time

from benchmarks.report import Row
from benchmarks.rig.players import Player
from benchmarks.rig.processes import kabal, scratch_database, stand_in
from benchmarks.scale import Scale
from bot.local import LocalTelegram


async def measure(scale: Scale) -> list[Row]:
    with scratch_database() as url:
        # A new stand-in for each start would repeat update ids that the bot has already seen.
        async with stand_in() as telegram:
            first, _ = await _start(telegram, url)
            later = [await _start(telegram, url) for _ in range(scale.starts)]
    polling, picture = map(statistics.median, zip(*later, strict=True))
    detail = (
        f"median of {scale.starts}; {picture:.2f} s to the first picture; "
        f"{first:.2f} s when the database must be created"
    )
    return [Row("Start-up, until the first poll", f"{polling:.2f} s", detail=detail)]


async def _start(telegram: LocalTelegram, database_url: str) -> tuple[float, float]:
    start = time.perf_counter()
    async with kabal(telegram, database_url, lambda: telegram.updates.polling):
        polling = time.perf_counter() - start
        await Player(telegram).deal(1)
        return polling, time.perf_counter() - start
