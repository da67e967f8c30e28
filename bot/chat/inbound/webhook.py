"""A webhook that answers 200 only once the update is stored."""

import asyncio
import hmac
import json
import logging
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

from telegram.error import InvalidToken, TelegramError
from tornado.httpserver import HTTPServer
from tornado.web import Application, RequestHandler, stream_request_body

from bot.chat.client import Client, retry_at_start
from bot.chat.inbound.intake import Intake
from bot.chat.incoming import UPDATE_KINDS
from bot.chat.metrics import Metrics
from bot.chat.request import parse_update
from bot.chat.timing import Timing

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 256 * 1024
MAX_WAITING = 500
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@dataclass(frozen=True, slots=True)
class Endpoint:
    url: str
    secret: str
    host: str
    port: int


class Webhook:
    def __init__(
        self, client: Client, intake: Intake, endpoint: Endpoint, timing: Timing, metrics: Metrics
    ) -> None:
        self.is_open = False
        self.intake, self.endpoint = intake, endpoint
        self._client, self._timing, self._metrics = client, timing, metrics
        self.updates_received = 0
        self._is_registered = self._is_reached = True
        application = Application(
            [(r".*", _Receiver, {"webhook": self})], log_function=lambda _: None
        )
        self._server = HTTPServer(
            application, max_body_size=MAX_BODY_BYTES, body_timeout=10, idle_connection_timeout=120
        )

    @property
    def is_receiving(self) -> bool:
        return self.is_open and self._is_registered and self._is_reached

    async def open(self) -> None:
        """Raises OSError if the address can't be listened on."""
        endpoint = self.endpoint
        self._server.listen(endpoint.port, endpoint.host)
        self.is_open = True
        set_webhook = partial(
            self._client.set_webhook,
            endpoint.url,
            secret_token=endpoint.secret,
            allowed_updates=UPDATE_KINDS,
            drop_pending_updates=False,
        )
        await retry_at_start(set_webhook)
        log.info("Receiving updates by webhook on %s:%d", endpoint.host, endpoint.port)

    async def run(self) -> None:
        """Runs until it is cancelled, or raises InvalidToken."""
        while True:
            received = self.updates_received
            await asyncio.sleep(self._timing.webhook_check)
            try:
                webhook = await self._client.get_webhook_info()
            except InvalidToken:
                raise
            except TelegramError as error:
                self._metrics.count_error(error)
                continue
            # Setting it again would start a tug of war with whoever took it.
            self._is_registered = webhook.url == self.endpoint.url
            if not self._is_registered:
                log.error("Another process has taken this bot's updates. Stop it, and restart.")
            # The last error stays after it has passed, so only updates that wait in vain tell.
            is_stuck = webhook.pending_update_count and received == self.updates_received
            self._is_reached = not (is_stuck and webhook.last_error_message)
            if not self._is_reached:
                log.error(
                    "Telegram can't deliver to KABAL_WEBHOOK_URL, and %d updates are waiting: %s",
                    webhook.pending_update_count,
                    webhook.last_error_message,
                )

    async def close(self, within: float) -> None:
        """The webhook stays set: Telegram keeps the updates, and other replicas go on."""
        self.is_open = False
        self._server.stop()
        await self.intake.tasks.finish(within)
        await asyncio.sleep(0)  # lets the last answers be written
        await self._server.close_all_connections()


@stream_request_body
class _Receiver(RequestHandler):
    """Streams, so that a stranger is refused before any of the body is read."""

    def initialize(self, webhook: Webhook) -> None:
        self._webhook, self._body = webhook, bytearray()

    def prepare(self) -> None:
        endpoint, headers = self._webhook.endpoint, self.request.headers
        length = headers.get("Content-Length", "0")
        if self.request.path != (urlsplit(endpoint.url).path or "/"):
            self._answer(HTTPStatus.NOT_FOUND)
        elif not hmac.compare_digest(
            headers.get(_SECRET_HEADER, "").encode(), endpoint.secret.encode()
        ):
            self._answer(HTTPStatus.FORBIDDEN)
        elif length.isascii() and length.isdigit() and int(length[:20]) > MAX_BODY_BYTES:
            self._answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    async def post(self) -> None:
        try:
            update = json.loads(self._body)
        except (ValueError, RecursionError):
            update = None
        intake = self._webhook.intake
        update_id = update.get("update_id") if isinstance(update, dict) else None
        if type(update_id) is not int or abs(update_id) >= 2**63:
            self._answer(HTTPStatus.BAD_REQUEST)
        elif not self._webhook.is_open or len(intake.tasks) >= MAX_WAITING:
            self._answer(HTTPStatus.SERVICE_UNAVAILABLE)
        else:
            self._webhook.updates_received += 1
            stored = await intake.submit(parse_update(update))
            self._answer(HTTPStatus.OK if stored else HTTPStatus.SERVICE_UNAVAILABLE)

    def _answer(self, status: HTTPStatus) -> None:
        self.set_status(status)
        self.finish()
