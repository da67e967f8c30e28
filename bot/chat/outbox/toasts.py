"""Answering taps. A toast is not stored: within seconds it is too old to show."""

import asyncio
import logging

from telegram.constants import CallbackQueryLimit
from telegram.error import BadRequest, NetworkError, TelegramError, TimedOut

from bot.chat.client import MAX_TOASTS, Client
from bot.chat.explain import shorten
from bot.chat.metrics import Metrics
from bot.chat.tasks import Tasks

log = logging.getLogger(__name__)

_WAITING_AT_MOST = 500
_ATTEMPTS = 2
"""A dropped connection or a 5xx leaves time for one more."""
_TOAST_LENGTH = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH - 20  # emoji count double


class Toasts:
    def __init__(self, client: Client, metrics: Metrics) -> None:
        self.tasks = Tasks()
        self._client, self._metrics = client, metrics
        self._connections = asyncio.Semaphore(MAX_TOASTS)

    def show(self, tap_id: str, text: str | None, *, optional: bool = False) -> None:
        """An optional one is sent only while connections are free, so a flood delays no other."""
        if len(self.tasks) < (MAX_TOASTS // 2 if optional else _WAITING_AT_MOST):
            self.tasks.start(self._answer(tap_id, text and shorten(text, _TOAST_LENGTH)))

    async def _answer(self, tap_id: str, text: str | None) -> None:
        for _ in range(_ATTEMPTS):
            try:
                async with self._connections:
                    await self._client.answer_callback_query(tap_id, text)
                return
            except TelegramError as error:
                self._metrics.count_error(error)
                log.debug("A tap could not be answered: %s", error)
                if isinstance(error, BadRequest | TimedOut) or not isinstance(error, NetworkError):
                    return
