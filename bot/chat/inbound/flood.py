"""The limit on how fast one chat may send updates."""

from collections import OrderedDict
from dataclasses import dataclass
from enum import Enum, auto

BURST = 40
PER_SECOND = 2
_CHATS_REMEMBERED = 10_000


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
        self._chats: OrderedDict[int, _Allowance] = OrderedDict()

    def admit(self, chat_id: int, now: float, date: float | None) -> Admission:
        chat = self._chats.pop(chat_id, None) or _Allowance(BURST, now, date)
        self._chats[chat_id] = chat
        if len(self._chats) > _CHATS_REMEMBERED:
            self._chats.popitem(last=False)
        # After downtime a day's messages arrive at once. Their dates show that they were no flood.
        elapsed = max(now - chat.arrived, date - chat.dated if date and chat.dated else 0)
        chat.left = min(BURST, chat.left + elapsed * PER_SECOND)
        chat.arrived, chat.dated = now, date or chat.dated
        if chat.left >= BURST / 2:
            chat.warned = False
        if chat.left >= 1:
            chat.left -= 1
            return Admission.ALLOW
        was_warned, chat.warned = chat.warned, True
        return Admission.DROP if was_warned else Admission.WARN

    def take_back(self, chat_id: int, admission: Admission) -> None:
        """For an update that came twice, or must come again, through no fault of the chat's."""
        chat = self._chats.get(chat_id)
        if chat and admission is Admission.ALLOW:
            chat.left += 1
        elif chat and admission is Admission.WARN:
            chat.warned = False
