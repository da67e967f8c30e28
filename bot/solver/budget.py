"""How much a question may cost."""

import math
import time
from collections.abc import Callable
from typing import Final

_NODES_BETWEEN_CLOCK_READINGS: Final = 128


class OutOfBudget(Exception):
    """The time or the nodes are used up."""


class Budget:
    """A limit on seconds, nodes, both or neither. Without seconds the clock decides nothing."""

    def __init__(
        self,
        seconds: float | None = None,
        nodes: int | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.spent = 0
        self._nodes = math.inf if nodes is None else nodes
        self._clock = clock
        self._started = clock()
        self._seconds = math.inf if seconds is None else seconds
        self._next_check = 0.0

    @property
    def used(self) -> float:
        """The share that is gone, of the limit that is nearest."""
        if self._nodes <= 0 or self._seconds <= 0:
            return 1.0
        return max(self.spent / self._nodes, (self._clock() - self._started) / self._seconds)

    def spend(self, nodes: int = 1) -> None:
        """Count nodes, or raise OutOfBudget."""
        if self.spent >= self._next_check:
            if self.used >= 1:
                raise OutOfBudget
            self._next_check = min(self.spent + _NODES_BETWEEN_CLOCK_READINGS, self._nodes)
        self.spent += nodes
