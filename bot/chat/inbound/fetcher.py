"""Fetching what a handler needs from Telegram or the solver."""

import asyncio
import logging
import time
from typing import Any

import httpx
from telegram import ChatMember
from telegram.error import BadRequest, TelegramError

from bot.chat.client import Client, says
from bot.chat.handlers.files import read_or_problem
from bot.chat.metrics import Metrics
from bot.chat.needs import DealOfTheDay, Download, IsAdmin, Need, WinnableDeal
from bot.chat.thinker import Thinker
from bot.chat.timing import Timing
from bot.engine.file_problems import Problem, TooLarge
from bot.engine.gamefile import MAX_FILE_BYTES, GameFile

log = logging.getLogger(__name__)

_AT_ONCE = 8


class Fetcher:
    def __init__(self, client: Client, thinker: Thinker, timing: Timing, metrics: Metrics) -> None:
        self.crowded = asyncio.Event()
        """Set while other chats' updates can't be received until those in hand are done."""
        self._client, self._thinker, self._timing, self._metrics = client, thinker, timing, metrics
        self._connections = asyncio.Semaphore(_AT_ONCE)

    async def fetch(self, need: Need[Any], arrived: float) -> object:
        """None if it can't be had, or not before its update is in others' way."""
        fetching = asyncio.create_task(self._fetch(need))
        in_the_way = asyncio.create_task(self._until_in_the_way(arrived))
        try:
            await asyncio.wait([fetching, in_the_way], return_when=asyncio.FIRST_COMPLETED)
            if fetching.done():
                return fetching.result()
            log.warning("%s was given up, as other chats were waiting", type(need).__name__)
            return None
        finally:
            fetching.cancel()
            in_the_way.cancel()

    async def _until_in_the_way(self, arrived: float) -> None:
        await asyncio.sleep(arrived + self._timing.crowded - time.monotonic())
        await self.crowded.wait()

    async def _fetch(self, need: Need[Any]) -> object:
        if isinstance(need, WinnableDeal):
            return await self._thinker.winnable_deal(need.rules, need.kind)
        if isinstance(need, DealOfTheDay):
            return await self._thinker.deal_of_the_day(need.day)
        assert isinstance(need, IsAdmin | Download)
        try:
            async with asyncio.timeout(self._timing.request), self._connections:
                return await (
                    self._is_admin(need) if isinstance(need, IsAdmin) else self._read(need)
                )
        except (TelegramError, httpx.HTTPError, TimeoutError) as error:
            self._metrics.count_error(error)
            log.warning("%s could not be fetched: %s", type(need).__name__, type(error).__name__)
            return None

    async def _is_admin(self, need: IsAdmin) -> bool:
        member = await self._client.call(
            "getChatMember", chat_id=need.chat_id, user_id=need.user_id
        )
        return member["status"] in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def _read(self, need: Download) -> GameFile | Problem:
        try:
            content = await self._client.download(need.file_id, MAX_FILE_BYTES)
        except BadRequest as error:
            if not says(error, "too big"):
                raise
            content = None
        if content is None:
            return TooLarge(MAX_FILE_BYTES)
        return await asyncio.to_thread(read_or_problem, content)
