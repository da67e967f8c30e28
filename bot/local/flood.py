"""Telegram's flood limits. Sends and edits share them."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from bot.local.errors import too_many_requests


@dataclass(frozen=True, slots=True)
class FloodLimits:
    chat_per_second: float = 1
    chat_burst: int = 5
    group_per_minute: int = 20
    private_edits_per_minute: int | None = None  # Telegram may hold these to 20 too
    overall_per_second: int = 30


class _Bucket:
    """A steady rate, with room for a burst after a pause."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._interval = 1 / per_second
        self._credit = (burst - 1) * self._interval
        self._full_at = 0.0

    def wait(self, now: float) -> float:
        return self._full_at - self._credit - now

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._interval


class _Minute:
    """So many in any sixty seconds."""

    def __init__(self, count: int) -> None:
        self._times = deque([-math.inf] * count, maxlen=count)

    def wait(self, now: float) -> float:
        return self._times[0] + 60 - now

    def spend(self, now: float) -> None:
        self._times.append(now)


class FloodControl:
    def __init__(self, limits: FloodLimits) -> None:
        self._limits = limits
        self._overall = _Bucket(limits.overall_per_second, limits.overall_per_second)
        self._chats: dict[int, _Bucket] = defaultdict(
            lambda: _Bucket(limits.chat_per_second, limits.chat_burst)
        )
        self._minutes: dict[int, _Minute] = {}

    def admit(self, chat_id: int, now: float, *, is_edit: bool) -> None:
        """Count one message, or raise the 429 that it earns."""
        budgets: list[_Bucket | _Minute] = [self._overall, self._chats[chat_id]]
        private_limit = self._limits.private_edits_per_minute if is_edit else None
        if per_minute := self._limits.group_per_minute if chat_id < 0 else private_limit:
            budgets.append(self._minutes.setdefault(chat_id, _Minute(per_minute)))
        if (wait := max(budget.wait(now) for budget in budgets)) > 0:
            raise too_many_requests(math.ceil(wait))
        for budget in budgets:
            budget.spend(now)
