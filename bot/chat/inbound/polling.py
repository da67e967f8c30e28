"""Long polling that confirms only what is stored. The library's own confirms before it handles."""

import asyncio
import logging
from contextlib import suppress

from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.chat.client import Client, retry_at_start, seconds_to_wait
from bot.chat.inbound.intake import Intake
from bot.chat.incoming import UPDATE_KINDS
from bot.chat.metrics import Metrics
from bot.chat.tasks import backoff
from bot.chat.timing import Timing

log = logging.getLogger(__name__)

_POLL_SECONDS = 30
_LONGEST_PAUSE = 20.0


class Poller:
    def __init__(self, client: Client, intake: Intake, timing: Timing, metrics: Metrics) -> None:
        self.is_receiving = True
        self._client, self._intake, self._timing, self._metrics = client, intake, timing, metrics
        self._unconfirmed: dict[int, asyncio.Task[bool]] = {}

    async def open(self) -> None:
        await retry_at_start(lambda: self._client.delete_webhook(drop_pending_updates=False))
        log.info("Receiving updates by long polling")

    async def run(self) -> None:
        """Runs until it is cancelled, or raises InvalidToken."""
        failures, timing = 0, self._timing
        while True:
            was_receiving = self.is_receiving
            pause = await self._poll()
            if self._unconfirmed:
                await asyncio.wait(self._unconfirmed.values())
            if not self.is_receiving or not all(map(_is_stored, self._unconfirmed.values())):
                longest = min(timing.longest_retry, _LONGEST_PAUSE)
                await asyncio.sleep(max(pause, backoff(failures, timing.first_retry, longest)))
                failures += 1
            elif was_receiving:  # a second poller lets the short poll pass, and ends the long one
                failures = 0

    async def close(self, within: float) -> None:
        await self._intake.tasks.finish(within)
        if offset := self._offset():
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(1):
                    await self._client.poll(offset, 0, UPDATE_KINDS)

    async def _poll(self) -> float:
        """Submit what has come, or return the pause that Telegram asks for."""
        # After a failure a short poll shows at once that the trouble is over.
        offset, wait = self._offset(), _POLL_SECONDS if self.is_receiving else 0
        try:
            updates = await self._client.poll(offset, wait, UPDATE_KINDS)
        except InvalidToken:
            raise
        except TelegramError as error:
            self.is_receiving = False
            return self._report(error)
        self.is_receiving = True
        self._unconfirmed = {each.update_id: self._intake.submit(each) for each in updates}
        return 0.0

    def _offset(self) -> int | None:
        """Confirms up to the first update not yet stored.

        With nothing to confirm there is no offset: after a quiet week Telegram's ids may start
        again lower, and an old offset would confirm those unseen.
        """
        offset = None
        for update_id in sorted(self._unconfirmed):
            if not _is_stored(self._unconfirmed[update_id]):
                break
            offset = update_id + 1
        return offset

    def _report(self, error: TelegramError) -> float:
        """Log it, and return the pause that Telegram asks for."""
        self._metrics.count_error(error)
        # The outage may be long enough for ids to start again. What comes twice is recognised.
        self._unconfirmed = {}
        if isinstance(error, Conflict):
            log.error("Another process is taking this bot's updates. Stop one of them. %s", error)
        else:
            log.warning("Polling failed, and will be retried: %s", error)
        return seconds_to_wait(error) if isinstance(error, RetryAfter) else 0.0


def _is_stored(task: asyncio.Task[bool]) -> bool:
    return task.done() and not task.cancelled() and task.result()
