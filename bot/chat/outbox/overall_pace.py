"""How fast the whole bot sends. Answers have no cap, unless the host or Telegram sets one."""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.chat.client import MAX_SENDS
from bot.chat.outbox.pacing import Rate

log = logging.getLogger(__name__)

BACKGROUND = Rate(1 / 23, 2)
"""With the burst, that is at most 25 in any second."""
_BACKGROUND_WORK_SECONDS = 1 / 22
_MANY_CHATS = 5
_REFUSALS_SECONDS = 5
_SETTLING_SECONDS = 2
"""Refusals of what was sent before a slowdown say nothing of the new pace."""
_SLOWDOWN = 0.7
_SLOWEST_PER_SECOND = 10
_DOUBLING_SECONDS = 60
_RECOVERY_SECONDS = 600


class OverallPace:
    """Each replica keeps to an even share of the fixed caps."""

    def __init__(self, cap: float | None, *, enabled: bool) -> None:
        self.replicas = 1
        self._cap, self._enabled = cap, enabled
        self._paid = self._background_paid = self._work_paid = 0.0
        self._line, self._connections = asyncio.Lock(), asyncio.Semaphore(MAX_SENDS)
        self._tickets: dict[int, int] = {}
        self._issued = self._served = 0
        self._accepted: deque[float] = deque()
        self._refused: dict[int, float] = {}
        self._slowed_at, self._slowed_to = -math.inf, math.inf

    @asynccontextmanager
    async def turn(self, chat_id: int) -> AsyncIterator[None]:
        """Chats get a place in the pace and a connection, in the order in which they ask."""
        self._tickets[chat_id] = self._issued
        self._issued += 1
        try:
            async with self._line:
                while (wait := self._paid - time.monotonic()) > 0:  # noqa: ASYNC110
                    await asyncio.sleep(wait)
                await self._connections.acquire()
                self._paid = time.monotonic() + self._interval()
        finally:
            del self._tickets[chat_id]
            self._served += 1
        try:
            yield
        finally:
            self._connections.release()

    def give_turn_back(self) -> None:
        """It was not used for a message."""
        self._paid -= self._interval()

    def seconds_to_turn(self, chat_id: int) -> float:
        return (self._tickets.get(chat_id, self._issued) - self._served) * self._interval()

    def take_background_turn(self) -> bool:
        """Whether a message that nobody waits for may go now."""
        if not self._enabled:
            return True
        now, share = time.monotonic(), Rate(BACKGROUND.interval * self.replicas, BACKGROUND.burst)
        if self._tickets or share.ready_at(self._background_paid) > now:
            return False
        self._background_paid = share.spend(self._background_paid, now)
        return True

    async def wait_for_spare_time(self) -> None:
        """Before a piece of work that makes such a message, so that none has to be turned away."""
        while self._enabled:
            now = time.monotonic()
            self._work_paid = max(self._work_paid, now) + _BACKGROUND_WORK_SECONDS * self.replicas
            await asyncio.sleep(self._work_paid - now)
            if not self._tickets:
                return

    def note_accepted(self) -> None:
        self._accepted.append(time.monotonic())
        self._accepted_in_last_second()

    def note_refused(self, chat_id: int) -> None:
        """429s across many chats are about the bot, and not about those chats."""
        now = time.monotonic()
        if not self._enabled or now < self._slowed_at + _SETTLING_SECONDS:
            return
        self._refused = {
            id_: at for id_, at in self._refused.items() if at > now - _REFUSALS_SECONDS
        }
        self._refused[chat_id] = now
        if len(self._refused) >= _MANY_CHATS:
            per_second = max(_SLOWEST_PER_SECOND, _SLOWDOWN * self._accepted_in_last_second())
            self._slowed_at, self._slowed_to, self._refused = now, per_second, {}
            log.warning("Telegram is refusing many chats. Slowing to %d a second", per_second)

    def _accepted_in_last_second(self) -> int:
        while self._accepted and self._accepted[0] < time.monotonic() - 1:
            self._accepted.popleft()
        return len(self._accepted)

    def _interval(self) -> float:
        per_second = self._cap / self.replicas if self._cap else math.inf
        if (since := time.monotonic() - self._slowed_at) < _RECOVERY_SECONDS:
            per_second = min(per_second, self._slowed_to * 2 ** (since / _DOUBLING_SECONDS))
        return 1 / per_second
