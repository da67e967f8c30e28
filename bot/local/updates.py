"""The updates that the bot has not yet confirmed, and long polling for them."""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.local.clock import Changes, Clock
from bot.local.errors import ApiError
from bot.local.model import Json

TAP_LIFE = 150
UPDATE_LIFE = 24 * 3600
MAX_BATCH = 100
MAX_POLL_SECONDS = 50
# Telegram ignores an offset further than this beyond its newest update.
OFFSET_SLACK = 10
# A poll that repeats the offset of the last one, this soon after that began, is slowed down.
ONE_UPDATE_WITHIN = 0.5
LONG_POLL_WITHIN = 3
OTHER_POLLER = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)


@dataclass(slots=True, eq=False)
class Pending:
    update: Json
    lane: str  # a webhook keeps the order only within a lane
    expires: float
    handed_out: bool = False

    @property
    def id(self) -> int:
        return int(self.update["update_id"])


class Updates:
    def __init__(self, clock: Clock, changes: Changes, keep: int | None) -> None:
        self.next_id = 700_000_001
        self.allowed: list[str] = []  # empty for all
        self.same_offset_rule = False  # Telegram always has it
        self.sent: deque[Json] = deque(maxlen=keep)
        self.on_arrival: Callable[[Pending], None] | None = None
        self._clock = clock
        self._changes = changes
        self._last_poll = 0, -math.inf  # its offset, and when it began
        self._pending: dict[Pending, None] = {}  # an ordered set
        self._poll: asyncio.Future[ApiError | None] | None = None

    @property
    def pending(self) -> list[Pending]:
        now = self._clock.now()
        return [pending for pending in self._pending if pending.expires > now]

    @property
    def all_confirmed(self) -> bool:
        now = self._clock.now()
        return all(pending.expires <= now for pending in self._pending)

    @property
    def polling(self) -> bool:
        """Whether a bot is waiting in a long poll."""
        return self._poll is not None and not self._poll.done()

    def add(self, kind: str, content: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        update = {"update_id": self.next_id, kind: content}
        self.next_id += 1
        self.sent.append(update)
        self.repeat(update)

    def repeat(self, update: Json | None = None) -> None:
        """Deliver one of `sent` again, under its old id. The default is the newest."""
        update = update or self.sent[-1]
        kind = next(key for key in update if key != "update_id")
        if kind == "callback_query":
            lane, life = f"taps {update[kind]['from']['id']}", TAP_LIFE
        else:
            lane, life = f"{kind.removeprefix('edited_')} {update[kind]['chat']['id']}", UPDATE_LIFE
        self.enqueue(Pending(update, lane, self._clock.now() + life))

    def enqueue(self, pending: Pending) -> None:
        self._pending[pending] = None
        self._changes.announce()
        self.end_poll()
        if self.on_arrival:
            self.on_arrival(pending)

    def restart_ids(self, first: int = 1000) -> None:
        """Number the next updates from `first`, as Telegram may after a week without any."""
        if not self.all_confirmed:
            raise RuntimeError("ids restart only when every update is confirmed")
        self.next_id = first

    def is_due(self, pending: Pending) -> bool:
        return pending in self._pending and pending.expires > self._clock.now()

    def confirm(self, *confirmed: Pending) -> None:
        for pending in confirmed:
            self._pending.pop(pending, None)
        self._changes.announce()

    def end_poll(self, error: ApiError | None = None) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_result(error)

    async def poll(self, offset: int, limit: int, seconds: int) -> list[Json]:
        last_offset, began = self._last_poll
        self._last_poll = offset, (now := self._clock.now())
        if self.same_offset_rule and offset == last_offset:
            if now < began + LONG_POLL_WITHIN:
                seconds = max(seconds, LONG_POLL_WITHIN)
            if now < began + ONE_UPDATE_WITHIN:
                limit = 1
        self.end_poll(ApiError(409, OTHER_POLLER))
        self._confirm_before(offset)
        if self.all_confirmed and seconds > 0:
            self._poll = poll = asyncio.get_running_loop().create_future()
            self._changes.announce()
            try:
                await asyncio.wait([poll], timeout=min(seconds, MAX_POLL_SECONDS))
            finally:
                poll.cancel()
            if not poll.cancelled() and (error := poll.result()):
                raise error
        batch = self.pending[: max(1, min(limit, MAX_BATCH))]
        for pending in batch:
            pending.handed_out = True
        return [pending.update for pending in batch]

    def _confirm_before(self, offset: int) -> None:
        kept = self.pending
        if offset < 0:
            kept = kept[offset:]
        elif offset <= max([self.next_id, *(pending.id for pending in kept)]) + OFFSET_SLACK:
            # A repeated update lies below the offset from the start, and must still be seen.
            kept = [pending for pending in kept if pending.id >= offset or not pending.handed_out]
        self.confirm(*(self._pending.keys() - set(kept)))
