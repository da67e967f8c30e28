"""One player's taps while the bot saves and checks the daily backup of a large database."""

import asyncio
import time
from collections.abc import Callable

from benchmarks.report import Invalid, Row
from benchmarks.rig.players import Player
from benchmarks.rig.processes import kabal, scratch_database, scratch_folder, stand_in
from benchmarks.rig.scripts import script
from benchmarks.rig.seeding import seed
from benchmarks.rig.tally import Tally, warm_up
from benchmarks.scale import Scale
from bot.storage.daily_backup import LOOK_SECONDS


async def measure(scale: Scale) -> list[Row]:
    with scratch_database() as url, scratch_folder() as folder:
        seed(url, scale.stored_games)

        def saved() -> list[int]:
            return [file.stat().st_size for file in folder.glob("*.db")]

        async with (
            stand_in() as telegram,
            kabal(
                telegram, url, lambda: telegram.updates.polling, KABAL_BACKUP_DIR=str(folder)
            ) as bot,
        ):
            player, busy, idle = Player(telegram), Tally(bot), Tally(bot)
            await warm_up(player, scale.warm_up_games)
            await _until(saved)
            next(folder.glob("*.db")).unlink()  # so the bot's next look makes another
            await _until(lambda: list(folder.iterdir()))
            started = time.monotonic()
            busy.times = await _play(player, lambda _: bool(saved()))
            seconds = time.monotonic() - started
            idle.times = await _play(player, lambda taps: taps >= len(busy.times))
        detail = (
            f"{busy.p95_ms:.1f} against {idle.p95_ms:.1f} ms; the slowest "
            f"{max(busy.times) * 1000:.0f} against {max(idle.times) * 1000:.0f} ms; "
            f"{len(busy.times):,} taps each; {saved()[0] / 1e6:.0f} MB in {seconds:.1f} s"
        )
    name = "A tap's 95th percentile during the daily backup, against idle"
    return [Row(name, f"{busy.p95_ms / idle.p95_ms:.2f}×", detail=detail)]


async def _until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 2 * LOOK_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise Invalid("the bot made no backup")
        await asyncio.sleep(0.01)


async def _play(player: Player, is_over: Callable[[int], bool]) -> list[float]:
    times: list[float] = []
    number = 0
    while True:
        number += 1
        await player.deal(number)
        for action in script(number):
            times.append(await player.act(action))
            if times[1:] and is_over(len(times)):
                return times
