"""The Bot API over HTTP, on loopback: routing, the log of requests, and injected faults."""

import asyncio
import json
import logging
import re
import socket
from collections.abc import Awaitable, Callable
from http.client import responses
from itertools import pairwise
from typing import Any, cast
from urllib.parse import unquote
from weakref import WeakSet

from tornado.http1connection import HTTP1Connection
from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPHeaders, HTTPServerRequest, ResponseStartLine
from tornado.iostream import IOStream

from bot.local.api import BotApi
from bot.local.errors import ApiError, RawAnswer
from bot.local.faults import Fault, Faults, Wait, pause
from bot.local.files import MAX_UPLOAD_BYTES
from bot.local.model import Request
from bot.local.params import decode
from bot.local.world import World

LOOPBACK = "127.0.0.1"
DOWNLOAD = "download"  # the method that a file's download has in the log and in fault rules
_ROUTE = re.compile(r"/(?P<file>file/)?bot(?P<token>[^/]+(?:/test)?)/(?P<name>.*)")
_TRICKLE_PIECES = 20

log = logging.getLogger(__name__)


class LoopbackServer(HTTPServer):
    def initialize(self, *args: Any, **kwargs: Any) -> None:
        super().initialize(*args, **kwargs)
        self._streams: WeakSet[IOStream] = WeakSet()

    def listen_on_loopback(self, port: int) -> int:
        """Return the port, which is a free one for 0. Raises OSError if it is taken."""
        listener = socket.create_server((LOOPBACK, port), backlog=1024)
        listener.setblocking(False)
        self.add_socket(listener)
        return int(listener.getsockname()[1])

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        stream.set_nodelay(True)
        self._streams.add(stream)
        super().handle_stream(stream, address)

    async def close(self) -> None:
        self.stop()
        await self.close_all_connections()
        # Tornado forgets a connection once it has become a WebSocket.
        for stream in list(self._streams):
            stream.close()


class _Exchange:
    """One request's connection. Tornado's RequestHandler would cost more than the work itself."""

    def __init__(self, http: HTTPServerRequest) -> None:
        self.http = http
        self.closed = asyncio.Event()
        self.cancel_on_close: asyncio.Task[Any] | None = None
        self.trickle_seconds = 0.0
        self._connection = cast(HTTP1Connection, http.connection)
        self._connection.set_close_callback(self._on_close)

    async def answer(self, outcome: object) -> int:
        """Send a result, an error or a file's bytes. Return the status, 0 if nobody listens."""
        if self._connection.stream.closed():
            return 0
        status, headers = 200, HTTPHeaders()
        headers["Content-Type"] = "application/json"
        if isinstance(outcome, bytes):
            body, headers["Content-Type"] = outcome, "application/octet-stream"
        elif isinstance(outcome, RawAnswer):
            status, body = outcome.status, outcome.body.encode()
            if body.startswith(b"<"):
                headers["Content-Type"] = "text/html"
        elif isinstance(outcome, ApiError):
            status, body = outcome.code, json.dumps(outcome.body()).encode()
            if "retry_after" in outcome.parameters:
                headers["Retry-After"] = str(outcome.parameters["retry_after"])
        else:
            body = json.dumps({"ok": True, "result": outcome}).encode()
        headers["Content-Length"] = str(len(body))
        start = ResponseStartLine("HTTP/1.1", status, responses.get(status, "Unknown"))
        if self.http.method == "HEAD":
            body = b""
        self._connection.write_headers(start, headers, None if self.trickle_seconds else body)
        if self.trickle_seconds and not await self._trickle(body):
            return 0
        self._connection.finish()
        return status

    async def _trickle(self, body: bytes) -> bool:
        cuts = [len(body) * piece // _TRICKLE_PIECES for piece in range(_TRICKLE_PIECES + 1)]
        for start, end in pairwise(cuts):
            await asyncio.sleep(self.trickle_seconds / _TRICKLE_PIECES)
            if self._connection.stream.closed():
                return False
            self._connection.write(body[start:end])
        return True

    def drop(self) -> None:
        self._connection.close()

    def _on_close(self) -> None:
        self.closed.set()
        if self.cancel_on_close:
            self.cancel_on_close.cancel()


class ApiServer:
    def __init__(self, world: World, api: BotApi, faults: Faults, token: str) -> None:
        self.token = token
        self.latency = 0.0
        self._world = world
        self._api = api
        self._faults = faults
        self._tasks: set[asyncio.Task[None]] = set()
        self._http = LoopbackServer(self._accept, max_body_size=MAX_UPLOAD_BYTES)

    def listen(self, port: int) -> int:
        return self._http.listen_on_loopback(port)

    async def close(self) -> None:
        await self._http.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _accept(self, http: HTTPServerRequest) -> None:
        task = asyncio.create_task(self._serve(_Exchange(http)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _serve(self, exchange: _Exchange) -> None:
        route = _ROUTE.fullmatch(unquote(exchange.http.path))
        if not route:
            await exchange.answer(ApiError(404, "Not Found"))
            return
        method = DOWNLOAD if route["file"] else self._api.spelling(route["name"])
        request = Request(method, {}, self._world.clock.now())
        self._world.requests.append(request)
        self._world.request_counts[method] += 1
        try:
            if route["token"] != self.token:
                raise ApiError(401, "Unauthorized")
            request.params = {"path": route["name"]} if route["file"] else decode(exchange.http)
            result = await self._carry_out(request, exchange)
            request.status = await exchange.answer(result)
        except RawAnswer as raw:
            request.status, request.description = await exchange.answer(raw), raw.body
        except ApiError as error:
            request.status, request.description = await exchange.answer(error), error.description
        except Exception:
            log.exception("The stand-in failed on %s", method)
            request.status = await exchange.answer(ApiError(500, "Internal Server Error"))
        finally:
            request.status = request.status or 0
            self._world.changes.announce()

    async def _carry_out(self, request: Request, exchange: _Exchange) -> object:
        work: Wait = self.latency if request.chat_id else 0
        if request.method == "getUpdates":
            # Every other request still takes effect when its sender has gone.
            exchange.cancel_on_close = asyncio.current_task()
        fault = self._faults.choose(request)
        if fault or work:
            self._world.changes.announce()
        if fault is None:
            return await self._take_effect(request, work)
        if fault.kind == "slow":
            work = fault.wait
        if fault.kind == "trickle" and not isinstance(fault.wait, asyncio.Event):
            exchange.trickle_seconds = fault.wait
        return await _suffer(fault, exchange, lambda: self._take_effect(request, work))

    async def _take_effect(self, request: Request, work: Wait) -> object:
        if request.method == DOWNLOAD:
            file = self._world.files.get(request.params.get("path", "").rpartition("/")[2])
            if file is None:
                raise ApiError(404, "Not Found")
            request.result = file.content
        else:
            request.result = await self._api.call(request.method, request.params, work)
        request.took_effect = True
        self._world.changes.announce()
        return request.result


async def _suffer(
    fault: Fault, exchange: _Exchange, take_effect: Callable[[], Awaitable[object]]
) -> object:
    if fault.after:
        try:
            outcome = await take_effect()
        except ApiError:
            await _strike(fault, exchange)
            raise
        await _strike(fault, exchange)
        return outcome
    await _strike(fault, exchange)
    return None if fault.kind in ("drop", "hang") else await take_effect()


async def _strike(fault: Fault, exchange: _Exchange) -> None:
    if fault.answer:
        raise fault.answer.with_traceback(None)
    if fault.kind in ("drop", "late"):
        exchange.drop()
    if fault.kind in ("delay", "late"):
        await pause(fault.wait)
    if fault.kind == "hang":
        await exchange.closed.wait()
