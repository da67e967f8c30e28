"""One line to a chat that Kabal doesn't serve, and so stores nothing for."""

import logging
import time

from telegram.error import TelegramError

from bot.chat.client import Client
from bot.chat.metrics import Metrics
from bot.chat.outbox.overall_pace import OverallPace
from bot.chat.recent import Recent
from bot.chat.tasks import Tasks

log = logging.getLogger(__name__)

_AGAIN_AFTER_SECONDS = 3600
_AT_ONCE = 4


class Notices:
    def __init__(self, client: Client, overall: OverallPace, metrics: Metrics) -> None:
        self.tasks = Tasks()
        self._client, self._overall, self._metrics = client, overall, metrics
        self._told: Recent[tuple[int, int | None, str], float] = Recent()

    def send(self, chat_id: int, topic_id: int, direct_topic_id: int | None, text: str) -> None:
        """At most now and then for each chat, and only when no player is kept waiting by it."""
        told, now = (chat_id, direct_topic_id, text), time.monotonic()
        if now < (self._told.get(told) or 0) or len(self.tasks) >= _AT_ONCE:
            return
        if self._overall.take_background_turn():
            self._told.put(told, now + _AGAIN_AFTER_SECONDS)
            self.tasks.start(self._send(chat_id, topic_id, direct_topic_id, text))

    async def _send(
        self, chat_id: int, topic_id: int, direct_topic_id: int | None, text: str
    ) -> None:
        try:
            await self._client.send_message(
                chat_id,
                text,
                disable_notification=True,
                message_thread_id=topic_id or None,
                direct_messages_topic_id=direct_topic_id,
            )
        except TelegramError as error:
            self._metrics.count_error(error)
            log.debug("Chat %d could not be told that it is not served: %s", chat_id, error)
