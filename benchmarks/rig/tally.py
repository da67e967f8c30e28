"""The taps of one side of a ratio, gathered over rounds that alternate with the other side's."""

import statistics
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from benchmarks.report import Row
from benchmarks.rig.players import Player
from benchmarks.rig.processes import Bot

T = TypeVar("T")

_FIRST_WARM_UP_DEAL = 9001


@dataclass(slots=True)
class Tally:
    bot: Bot
    times: list[float] = field(default_factory=list)
    cpu_seconds: float = 0

    async def add(self, taps: Awaitable[list[float]]) -> None:
        """CPU is read around a whole round, as one tap is shorter than a tick of that clock."""
        before = await self.bot.settled_cpu_seconds()
        self.times += await taps
        self.cpu_seconds += await self.bot.settled_cpu_seconds() - before

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / len(self.times)

    @property
    def median_ms(self) -> float:
        return 1000 * statistics.median(self.times)

    @property
    def p95_ms(self) -> float:
        return 1000 * statistics.quantiles(self.times, n=20, method="inclusive")[-1]


def in_turn(sides: Sequence[T], round_number: int) -> Sequence[T]:
    """Each side goes first every other round, so that steady drift favours neither."""
    return sides[::-1] if round_number % 2 else sides


async def warm_up(player: Player, games: int) -> int:
    """Have sprites made and statements compiled, on deals that no round uses. Returns the taps."""
    deals = range(_FIRST_WARM_UP_DEAL, _FIRST_WARM_UP_DEAL + games)
    return sum([len(await player.play_deal(number)) for number in deals])


def growth_row(measure: str, large: Tally, small: Tally, note: str) -> Row:
    """For a cost that should not grow. Time sees waits for the disk, and CPU sees later work."""
    in_time, in_cpu = large.median_ms / small.median_ms, large.cpu_ms / small.cpu_ms
    detail = (
        f"median {large.median_ms:.2f} against {small.median_ms:.2f} ms; "
        f"CPU {large.cpu_ms:.2f} against {small.cpu_ms:.2f} ms; "
        f"{len(large.times):,} taps each; {note}"
    )
    return Row(measure, f"{in_time:.2f}× time, {in_cpu:.2f}× CPU", detail)
