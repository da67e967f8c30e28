"""What a handler may need from outside its transaction, which must never wait for the network."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

import httpx
from telegram.error import BadRequest, TelegramError

from bot.chat.client import Client, says
from bot.chat.jobs.dealer import Dealer
from bot.chat.metrics import Metrics
from bot.chat.recent import Recent
from bot.chat.timing import Timing
from bot.engine import Rules
from bot.engine.file_problems import Problem, TooLarge
from bot.engine.gamefile import MAX_FILE_BYTES, GameFile, GameFileError, read_game
from bot.play.dealing import DealKind
from bot.storage import games
from bot.storage.database import Database

log = logging.getLogger(__name__)

T = TypeVar("T")

_REQUESTS_AT_ONCE = 8
"""Of each kind, so that slow downloads hold up no check of a member."""


class Sources:
    """Where lookups are answered."""

    def __init__(
        self, client: Client, database: Database, dealer: Dealer, timing: Timing, metrics: Metrics
    ) -> None:
        self.database, self.dealer = database, dealer
        self.kept: Recent[Lookup[Any], tuple[object, float]] = Recent()
        """Results, each with the time until which it serves."""
        self._client, self._timing, self._metrics = client, timing, metrics
        self._connections: dict[str, asyncio.Semaphore] = {}

    async def ask_telegram(self, what: str, ask: Callable[[Client], Awaitable[T]]) -> T | None:
        connections = self._connections.setdefault(what, asyncio.Semaphore(_REQUESTS_AT_ONCE))
        try:
            async with connections, asyncio.timeout(self._timing.request):
                return await ask(self._client)
        except (TelegramError, httpx.HTTPError, TimeoutError) as error:
            self._metrics.count_error(error)
            log.warning("%s could not be fetched: %s", what, type(error).__name__)
            return None


class Lookup(ABC, Generic[T]):
    @abstractmethod
    async def fetch(self, sources: Sources) -> T | None:
        """None if it can't be had now."""

    def keeps_for(self, result: T | None) -> float:
        """The seconds for which later updates get the same result without waiting."""
        return 0


class LookupNeeded(Exception):
    """Rolls the transaction back. The update waits in the database until the result is here."""

    def __init__(self, lookup: Lookup[Any]) -> None:
        self.lookup = lookup


class LookupResults:
    """Those that one update can use."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._own: dict[Lookup[Any], object] = {}

    def get_or_raise(self, lookup: Lookup[T]) -> T | None:
        if lookup in self._own:
            return cast(T | None, self._own[lookup])
        kept = self._sources.kept.get(lookup)
        if not kept or kept[1] < time.monotonic():
            raise LookupNeeded(lookup)
        return cast(T | None, kept[0])

    async def fetch(self, lookup: Lookup[Any]) -> None:
        result = await lookup.fetch(self._sources)
        if result is None and (outdated := self._sources.kept.get(lookup)):
            result = outdated[0]
        self._own[lookup] = result
        self.keep(lookup, result)

    def keep(self, lookup: Lookup[T], result: T | None) -> None:
        if seconds := lookup.keeps_for(result):
            self._sources.kept.put(lookup, (result, time.monotonic() + seconds))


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


@dataclass(frozen=True)
class GamesDeleted(Lookup[bool]):
    """All of a chat's games, a few to a transaction, so that other chats get in between."""

    chat_id: int

    async def fetch(self, sources: Sources) -> bool:
        while await sources.database.run(games.delete_some, self.chat_id):
            pass
        return True


def read_or_problem(data: bytes | str) -> GameFile | Problem:
    try:
        return read_game(data)
    except GameFileError as error:
        return error.problem
