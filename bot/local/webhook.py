"""Pushes updates to a webhook on this machine, in Telegram's order and with its retries."""

import asyncio
import ipaddress
import json
import re
from collections import deque
from urllib.parse import urlsplit

from tornado.httpclient import HTTPClientError
from tornado.httputil import HTTPInputError
from tornado.iostream import StreamClosedError
from tornado.simple_httpclient import SimpleAsyncHTTPClient

from bot.local.errors import ApiError, bad_request
from bot.local.model import Json
from bot.local.updates import Pending
from bot.local.wire import present
from bot.local.world import World

DEFAULT_CONNECTIONS = 40
MAX_CONNECTIONS = 100
MAX_BACKOFF_SECONDS = 60
ANSWER_SECONDS = 60
CERTIFICATE_ERROR = "SSL error {error:0A000086:SSL routines::certificate verify failed}"


class Webhook:
    def __init__(self, world: World, backoff_scale: float) -> None:
        self.url = ""
        self.backoff_scale = backoff_scale
        self.certificate_is_bad = False  # setWebhook succeeds all the same, and nothing arrives
        self._world = world
        self._updates = world.updates
        self._headers: dict[str, str] = {}
        self._max_connections = DEFAULT_CONNECTIONS
        self._connections = asyncio.Semaphore(DEFAULT_CONNECTIONS)
        self._last_error: Json = {}
        self._lanes: dict[str, tuple[deque[Pending], asyncio.Task[None]]] = {}

    def start(self, url: str, secret: str, max_connections: int) -> None:
        if not _is_loopback(url):
            raise bad_request("bad webhook: the local stand-in delivers to loopback URLs only")
        if len(secret) > 256:
            raise bad_request("secret token is too long")
        if not re.fullmatch(r"[A-Za-z0-9_-]*", secret):
            raise bad_request("secret token contains unallowed characters")
        headers = {"Content-Type": "application/json"}
        if secret:
            headers["X-Telegram-Bot-Api-Secret-Token"] = secret
        max_connections = max(1, min(max_connections, MAX_CONNECTIONS))
        if (url, headers, max_connections) == (self.url, self._headers, self._max_connections):
            return
        self.stop()
        self.url, self._headers, self._max_connections = url, headers, max_connections
        self._connections = asyncio.Semaphore(max_connections)
        self._updates.end_poll(ApiError(409, "Conflict: terminated by setWebhook request"))
        self._updates.on_arrival = self._push
        for pending in self._updates.pending:
            self._push(pending)

    def stop(self) -> None:
        """Updates in flight stay unconfirmed, and come again."""
        for _, task in self._lanes.values():
            task.cancel()
        self.url, self._lanes, self._last_error = "", {}, {}
        self._updates.on_arrival = None

    def info(self) -> Json:
        return self._last_error | present(
            url=self.url,
            has_custom_certificate=False,
            pending_update_count=len(self._updates.pending),
            max_connections=self._max_connections if self.url else None,
            allowed_updates=self._updates.allowed or None,
        )

    def _push(self, pending: Pending) -> None:
        if pending.lane not in self._lanes:
            self._lanes[pending.lane] = deque(), asyncio.create_task(self._drain(pending.lane))
        self._lanes[pending.lane][0].append(pending)

    async def _drain(self, lane: str) -> None:
        queue, _ = self._lanes[lane]
        while queue:
            pending = queue.popleft()
            backoff = 0
            while self._updates.is_due(pending) and not await self._post(pending):
                await asyncio.sleep(backoff * self.backoff_scale)
                backoff = min(backoff * 2 or 2, MAX_BACKOFF_SECONDS)
            self._updates.confirm(pending)
        del self._lanes[lane]

    async def _post(self, pending: Pending) -> bool:
        reason = CERTIFICATE_ERROR if self.certificate_is_bad else await self._deliver(pending)
        if reason is None:
            return True
        self._last_error = {"last_error_date": self._world.date(), "last_error_message": reason}
        self._world.changes.announce()
        return False

    async def _deliver(self, pending: Pending) -> str | None:
        """Return why it failed, if it did."""
        async with self._connections:
            client = SimpleAsyncHTTPClient(force_instance=True)
            answer = client.fetch(
                self.url,
                method="POST",
                headers=dict(self._headers),
                body=json.dumps(pending.update),
                follow_redirects=False,
                request_timeout=ANSWER_SECONDS,
            )
            # Tornado can't abort a request, so after `stop` it is left to end in silence.
            answer.add_done_callback(asyncio.Future.exception)
            try:
                await asyncio.shield(answer)
            except HTTPClientError as error:
                return f"Wrong response from the webhook: {error.code} {error.message}"
            except (OSError, HTTPInputError, StreamClosedError) as error:
                return str(error)
            finally:
                client.close()
        return None


def _is_loopback(url: str) -> bool:
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or parts.port == 0 or "@" in parts.netloc:
            return False
        host = parts.hostname or ""
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
