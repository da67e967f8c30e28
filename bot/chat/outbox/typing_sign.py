"""Showing "typing…" in a chat that has to wait. Like a toast, it is not stored."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot.chat.client import MAX_SIGNS, Client
from bot.chat.metrics import Metrics
from bot.chat.outbox import queries
from bot.chat.tasks import Tasks
from bot.chat.timing import Timing
from bot.storage.database import Database, DatabaseFault

log = logging.getLogger(__name__)


class TypingSign:
    def __init__(
        self, client: Client, database: Database, timing: Timing, metrics: Metrics
    ) -> None:
        self._client, self._database = client, database
        self._timing, self._metrics = timing, metrics
        self._connections = asyncio.Semaphore(MAX_SIGNS)
        self._tasks = Tasks()

    @contextmanager
    def shown(self, chat_id: int, topic_id: int) -> Iterator[None]:
        """For as long as the block lasts, unless that is too short to be noticed."""
        showing = self._tasks.start(self._show(chat_id, topic_id))
        try:
            yield
        finally:
            showing.cancel()

    async def _show(self, chat_id: int, topic_id: int) -> None:
        await asyncio.sleep(self._timing.typing_after)
        try:
            while not await self._database.read(queries.is_paused, chat_id, time.time()):
                async with self._connections:
                    await self._client.send_chat_action(
                        chat_id, ChatAction.TYPING, topic_id or None
                    )
                await asyncio.sleep(self._timing.typing_again)
        except TelegramError as error:
            self._metrics.count_error(error)
            log.debug("Chat %d can't be shown that the bot is at work: %s", chat_id, error)
        except DatabaseFault as fault:
            log.debug("A chat's pause can't be read: %s", fault)
