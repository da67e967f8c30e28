"""The limit on how fast one person may send updates to one chat."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.recent import Recent

BURST = 40
PER_SECOND = 6
"""Faster than a thumb can keep up."""

_Sender = tuple[int, int]
"""The ids of the chat and the user."""


class Admission(Enum):
    ALLOW = auto()
    WARN = auto()
    DROP = auto()


@dataclass(slots=True)
class _Allowance:
    left: float
    arrived: float
    dated: float | None
    warned: bool = False


class FloodGate:
    def __init__(self) -> None:
        self._senders: Recent[_Sender, _Allowance] = Recent()

    def admit(self, sender: _Sender, now: float, date: float | None) -> Admission:
        own = self._senders.get(sender) or _Allowance(BURST, now, date)
        self._senders.put(sender, own)
        # After downtime a day's messages arrive at once. Their dates show that they were no flood.
        elapsed = max(now - own.arrived, date - own.dated if date and own.dated else 0)
        own.left = min(BURST, own.left + elapsed * PER_SECOND)
        own.arrived, own.dated = now, date or own.dated
        if own.left >= BURST / 2:
            own.warned = False
        if own.left >= 1:
            own.left -= 1
            return Admission.ALLOW
        was_warned, own.warned = own.warned, True
        return Admission.DROP if was_warned else Admission.WARN

    def take_back(self, sender: _Sender, admission: Admission) -> None:
        """For an update that came twice or must come again, and for a tap on an outdated board."""
        own = self._senders.get(sender)
        if own and admission is Admission.ALLOW:
            own.left += 1
        elif own and admission is Admission.WARN:
            own.warned = False
