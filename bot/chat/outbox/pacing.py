"""How fast one chat is written to. Telegram publishes no exact limit, so refusals teach it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.storage.models import Chat

_MINUTE = 60
_SLOWEST = 4.5
"""Seconds between messages. A longer penalty is waited out, but not learnt from."""
_HALF_LIFE = 2 * 24 * 3600
"""Of what has been learnt. The pace creeps up until a short refusal teaches it again."""
_MANY_IN_A_MINUTE = 15
_LONG_WAIT = 3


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


class LearntPace(NamedTuple):
    kind: str
    seconds: float
    learnt_at: float


@dataclass(frozen=True, slots=True)
class ChatPace:
    """It is stored with the chat, so it lasts through restarts and holds for every replica."""

    paid_until: float
    paused_until: float
    recent_sends: tuple[float, ...]
    clock: float = field(default=0.0, compare=False)
    """The clock's reading that these times go by."""

    @staticmethod
    def of(chat: Chat, now: float) -> "ChatPace":
        recent = tuple(chat.recent_sends or ())
        return ChatPace(chat.paced_until, chat.paused_until, recent, chat.paced_at or 0).at(now)

    def at(self, now: float) -> "ChatPace":
        """If the clock has been set back, the times go back with it."""
        back = self.clock - now if was_set_back(self.clock, now) else 0
        recent = tuple(sent - back for sent in self.recent_sends)
        return ChatPace(self.paid_until - back, self.paused_until - back, recent, now)


def was_set_back(earlier: float | None, now: float) -> bool:
    return (earlier or 0) > now + 1  # replicas' clocks differ a little


class Pacer:
    def __init__(self, *, enabled: bool) -> None:
        self.learnt_paces: dict[str, LearntPace] = {}
        self._enabled = enabled

    def ready_at(self, chat_id: int, pace: ChatPace, now: float) -> float:
        paced = self.rate_of(chat_id, now).ready_at(pace.paid_until) if self._enabled else 0.0
        return max(paced, pace.paused_until)

    def after_sending(self, chat_id: int, pace: ChatPace, now: float) -> ChatPace:
        if not self._enabled:
            return pace
        paid_until = self.rate_of(chat_id, now).spend(pace.paid_until, now)
        recent = (*_last_minute(pace, now), round(now, 1))
        return replace(pace, paid_until=paid_until, recent_sends=recent)

    def learn(self, chat_id: int, pace: ChatPace, now: float, wait: float) -> LearntPace | None:
        """From a refusal: the last minute's messages had to last until its end."""
        rate, sends = self.rate_of(chat_id, now), _last_minute(pace, now)
        if len(sends) <= rate.burst + 1:
            return None
        # A chat that took its time was refused for the whole bot's sake, not for its own.
        was_flat_out = now - sends[0] <= len(sends) * rate.interval
        if not was_flat_out and (len(sends) < _MANY_IN_A_MINUTE or wait < _LONG_WAIT):
            return None
        seconds = min((now + wait - sends[0]) / (len(sends) - rate.burst), _SLOWEST)
        if seconds <= rate.interval:
            return None
        learnt = self.learnt_paces[_kind_of(chat_id)] = LearntPace(_kind_of(chat_id), seconds, now)
        return learnt

    def rate_of(self, chat_id: int, now: float) -> Rate:
        usual = GROUP if chat_id < 0 else PRIVATE
        if not (learnt := self.learnt_paces.get(_kind_of(chat_id))):
            return usual
        remembered: float = 0.5 ** (max(0.0, now - learnt.learnt_at) / _HALF_LIFE)
        slower = max(0.0, learnt.seconds - usual.interval) * remembered
        return Rate(usual.interval + slower, usual.burst)


def _kind_of(chat_id: int) -> str:
    return "group" if chat_id < 0 else "private"


def _last_minute(pace: ChatPace, now: float) -> list[float]:
    return [sent for sent in pace.recent_sends if sent > now - _MINUTE]
