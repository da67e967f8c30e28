"""What a handler may need from outside its transaction, which must never wait for the network."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import httpx
from telegram import ChatMember
from telegram.error import BadRequest, TelegramError

from bot.chat.client import Client, says
from bot.chat.jobs.solver import Dealer
from bot.chat.metrics import Metrics
from bot.chat.timing import Timing
from bot.engine import Rules
from bot.engine.file_problems import Problem, TooLarge
from bot.engine.gamefile import MAX_FILE_BYTES, GameFile, GameFileError, read_game
from bot.play.dealing import DealKind

log = logging.getLogger(__name__)

T = TypeVar("T")

_REQUESTS_AT_ONCE = 8


class Sources:
    """Where lookups are answered."""

    def __init__(self, client: Client, dealer: Dealer, timing: Timing, metrics: Metrics) -> None:
        self.dealer = dealer
        self._client, self._timing, self._metrics = client, timing, metrics
        self._connections = asyncio.Semaphore(_REQUESTS_AT_ONCE)

    async def ask_telegram(self, what: str, ask: Callable[[Client], Awaitable[T]]) -> T | None:
        try:
            async with asyncio.timeout(self._timing.request), self._connections:
                return await ask(self._client)
        except (TelegramError, httpx.HTTPError, TimeoutError) as error:
            self._metrics.count_error(error)
            log.warning("%s could not be fetched: %s", what, type(error).__name__)
            return None


class Lookup(ABC, Generic[T]):
    @abstractmethod
    async def fetch(self, sources: Sources) -> T | None:
        """None if it can't be had now."""


class LookupNeeded(Exception):
    """Rolls the transaction back. The intake fetches the lookup, and runs the handler again."""

    def __init__(self, lookup: Lookup[Any]) -> None:
        self.lookup = lookup


@dataclass(frozen=True)
class IsAdmin(Lookup[bool]):
    chat_id: int
    user_id: int

    async def fetch(self, sources: Sources) -> bool | None:
        return await sources.ask_telegram("A group's admins", self._ask)

    async def _ask(self, client: Client) -> bool:
        member = await client.get_chat_member(self.chat_id, self.user_id)
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


@dataclass(frozen=True)
class Download(Lookup[GameFile | Problem]):
    file_id: str

    async def fetch(self, sources: Sources) -> GameFile | Problem | None:
        return await sources.ask_telegram("A file", self._ask)

    async def _ask(self, client: Client) -> GameFile | Problem:
        try:
            content = await client.download(self.file_id, MAX_FILE_BYTES)
        except BadRequest as error:
            if not says(error, "too big"):
                raise
            content = None
        if content is None:
            return TooLarge(MAX_FILE_BYTES)
        return await asyncio.to_thread(read_or_problem, content)


@dataclass(frozen=True)
class WinnableDeal(Lookup[int]):
    rules: Rules
    kind: DealKind

    async def fetch(self, sources: Sources) -> int | None:
        return await sources.dealer.winnable_deal(self.rules, self.kind)


@dataclass(frozen=True)
class SeededDeal(Lookup[int]):
    """A winnable deal that is the same wherever it is asked for with this seed."""

    rules: Rules
    seed: str

    async def fetch(self, sources: Sources) -> int | None:
        return await sources.dealer.seeded_deal(self.rules, "winnable", self.seed)


def read_or_problem(data: bytes | str) -> GameFile | Problem:
    try:
        return read_game(data)
    except GameFileError as error:
        return error.problem
