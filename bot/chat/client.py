"""The connection to the Bot API."""

import asyncio
import warnings
from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import TypeVar

import httpx
from telegram import Bot, Update
from telegram.error import BadRequest, NetworkError, RetryAfter
from telegram.warnings import PTBUserWarning

from bot.chat.request import Request, parse_update

T = TypeVar("T")

MAX_SENDS = 32
MAX_TOASTS = 32
MAX_SIGNS = 4
_SPARE_CONNECTIONS = 24
_CONNECT_SECONDS = 10
_START_PAUSES = (0.1, 0.3, 1.0)
_START_FLOOD_WAITS = 20


def says(error: BadRequest, *phrases: str) -> bool:
    # The library changes the letter case of Telegram's descriptions.
    return any(phrase in error.message.lower() for phrase in phrases)


def seconds_to_wait(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # it warns that the type is to change
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


async def retry_at_start(request: Callable[[], Awaitable[T]]) -> T:
    """Ride out a hiccup, or replicas that all ask at once, but not an outage."""
    pauses = list(_START_PAUSES)
    for _ in range(_START_FLOOD_WAITS):
        try:
            return await request()
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
        except BadRequest:
            raise
        except NetworkError:
            if not pauses:
                raise
            await asyncio.sleep(pauses.pop(0))
    return await request()


async def _join_body(request: httpx.Request) -> None:
    """An upload is otherwise written a field at a time, each with its own trip round the loop."""
    await request.aread()


class Client(Bot):
    """The library's bot, with Kabal's timeouts, and with downloads that have a size limit."""

    def __init__(self, token: str, api_url: str, timeout: float) -> None:
        # Loading the certificates takes a while and some memory, so it is done once.
        verify = httpx.create_ssl_context()
        self._calls = Request(
            connection_pool_size=MAX_SENDS + MAX_TOASTS + MAX_SIGNS + _SPARE_CONNECTIONS,
            read_timeout=timeout,
            write_timeout=timeout,
            media_write_timeout=timeout,
            pool_timeout=timeout,
            connect_timeout=_CONNECT_SECONDS,
            httpx_kwargs={"verify": verify, "event_hooks": {"request": [_join_body]}},
        )
        self._polls = Request(
            read_timeout=timeout, connect_timeout=_CONNECT_SECONDS, httpx_kwargs={"verify": verify}
        )
        self._downloads = httpx.AsyncClient(verify=verify, timeout=timeout)
        super().__init__(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=self._calls,
            get_updates_request=self._polls,
        )

    async def poll(self, offset: int | None, wait: int, kinds: list[str]) -> Sequence[Update]:
        try:
            return await self.get_updates(offset, timeout=wait, allowed_updates=kinds)
        except (AttributeError, KeyError, TypeError, ValueError):
            # One update that the library can't parse spoils its batch, and would do so for ever.
            warnings.filterwarnings("ignore", "Please use 'Bot.get", PTBUserWarning)
            batch = await self.do_api_request("getUpdates")
            return [parse_update(raw) for raw in batch]

    async def download(self, file_id: str, limit: int) -> bytes | None:
        """None as soon as the file proves larger than the limit, whatever size was stated."""
        file = await self.get_file(file_id)
        if (file.file_size or 0) > limit:
            return None
        content = bytearray()
        async with self._downloads.stream("GET", file.file_path or "") as response:
            response.raise_for_status()
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > limit:
                    return None
        return bytes(content)

    async def disconnect(self) -> None:
        await self._calls.shutdown()
        await self._polls.shutdown()
        await self._downloads.aclose()
