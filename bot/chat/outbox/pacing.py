"""Staying inside Telegram's flood limits."""

import asyncio
import time
from dataclasses import dataclass

from bot.storage.models import Chat


@dataclass(frozen=True, slots=True)
class Rate:
    """One message an interval, and a burst after a pause. Its whole state is one time, `paid`."""

    interval: float
    burst: int

    def ready_at(self, paid: float) -> float:
        return paid - (self.burst - 1) * self.interval

    def spend(self, paid: float, now: float) -> float:
        return max(paid, now) + self.interval


PRIVATE = Rate(1.0, 3)
GROUP = Rate(3.6, 3)
"""With the burst, that is under 20 in any minute."""
OVERALL = Rate(1 / 25, 5)


class Pacer:
    """A chat's pace is stored with it. The overall one is split evenly between the replicas."""

    def __init__(self, *, enabled: bool) -> None:
        self.replicas = 1
        self._enabled = enabled
        self._paid = 0.0

    def ready_at(self, chat: Chat) -> float:
        paced = _rate_of(chat.id).ready_at(chat.paced_until) if self._enabled else 0.0
        return max(paced, chat.paused_until)

    def spend(self, chat_id: int, paid: float, now: float) -> float:
        return _rate_of(chat_id).spend(paid, now) if self._enabled else paid

    async def take_turn(self) -> None:
        if not self._enabled:
            return
        share = Rate(OVERALL.interval * self.replicas, max(1, OVERALL.burst // self.replicas))
        now = time.monotonic()
        wait, self._paid = share.ready_at(self._paid) - now, share.spend(self._paid, now)
        if wait > 0:
            await asyncio.sleep(wait)


def _rate_of(chat_id: int) -> Rate:
    return GROUP if chat_id < 0 else PRIVATE
