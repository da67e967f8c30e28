"""Telegram's time, and waiting for its state to change."""

import asyncio
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TypeVar

T = TypeVar("T")


class Clock:
    """Real time, plus however far it has been moved."""

    def __init__(self) -> None:
        self._ahead = 0.0

    def now(self) -> float:
        return time.time() + self._ahead

    def advance(
        self, *, days: float = 0, hours: float = 0, minutes: float = 0, seconds: float = 0
    ) -> None:
        step = timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds)
        self._ahead += step.total_seconds()

    def set(self, moment: datetime) -> None:
        """It runs on from there."""
        self._ahead = moment.timestamp() - time.time()


class Changes:
    """Wakes whoever waits for the state to change."""

    def __init__(self) -> None:
        # Listeners run at once, so they see a change before any bot can.
        self.listeners: list[Callable[[], None]] = []
        self._event = asyncio.Event()

    def announce(self) -> None:
        for listener in self.listeners:
            listener()
        self._event.set()
        self._event.clear()

    async def until(self, predicate: Callable[[], T | None]) -> T:
        while not (value := predicate()):
            await self._event.wait()
        return value
