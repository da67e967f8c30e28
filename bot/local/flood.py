"""Telegram's flood limits. Sends and edits share them."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from bot.local.errors import too_many_requests


@dataclass(frozen=True, slots=True)
class FloodLimits:
    """Telegram publishes only rough figures, so a bot has to cope with any of these."""

    chat_per_second: float = 1
    chat_burst: int = 5
    group_per_minute: int = 20
    private_edits_per_minute: int | None = None
    overall_per_second: int | None = 30  # Telegram states it for broadcasts only
    private_per_minute: int | None = None  # sends and edits together
    sleep_through: int = 0  # seconds of waiting that make a slow answer, not a 429; Telegram's is 8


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
        self.limits = limits
        overall = limits.overall_per_second
        self._overall = [_Bucket(overall, overall)] if overall else []
        self._chats: dict[int, _Bucket] = defaultdict(
            lambda: _Bucket(limits.chat_per_second, limits.chat_burst)
        )
        self._minutes: dict[tuple[int, str], _Minute] = {}

    def admit(self, chat_id: int, now: float, *, is_edit: bool) -> None:
        """Count one message, or raise the 429 that it earns."""
        limits = self.limits
        budgets: list[_Bucket | _Minute] = [*self._overall, self._chats[chat_id]]
        per_minute = {
            "all": limits.group_per_minute if chat_id < 0 else limits.private_per_minute,
            "edits": limits.private_edits_per_minute if is_edit and chat_id > 0 else None,
        }
        for counted, count in per_minute.items():
            if count:
                budgets.append(self._minutes.setdefault((chat_id, counted), _Minute(count)))
        if (wait := max(budget.wait(now) for budget in budgets)) > 0:
            raise too_many_requests(math.ceil(wait))
        for budget in budgets:
            budget.spend(now)
