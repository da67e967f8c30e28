"""Starting the bot from its settings, and stopping it."""

import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from urllib.parse import urlsplit

from telegram import User
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.chat.client import Client, retry_at_start
from bot.chat.inbound.webhook import Endpoint
from bot.chat.service import Service
from bot.chat.timing import Timing
from bot.errors import OperatorError
from bot.logs import redact, set_up_logging
from bot.monitoring import serve_monitoring
from bot.settings import TOKEN, Address, Settings
from bot.storage.connection import describe
from bot.storage.database import Database, DatabaseFault
from bot.storage.ownership import own
from bot.storage.schema import migrate

log = logging.getLogger(__name__)


async def serve(settings: Settings, on_ready: Callable[[], None] = lambda: None) -> None:
    """Run the bot until it is cancelled."""
    set_up_logging(settings.log_level, [settings.token, settings.webhook_secret])
    async with running(settings) as service:
        on_ready()
        await service.run()


@asynccontextmanager
async def running(settings: Settings, timing: Timing | None = None) -> AsyncIterator[Service]:
    """The bot, ready to `run`. Raises OperatorError."""
    if not settings.token:
        raise OperatorError(
            f"{TOKEN} is not set. Get a token from @BotFather and put it in .env, "
            "or play without one: kabal try"
        )
    url, timing = settings.database_url, timing or Timing(request=settings.api_timeout)
    async with AsyncExitStack() as stack:
        stack.enter_context(_in_one_line(settings))
        stack.enter_context(own(url))
        migrate(url)
        database = Database(url)
        stack.callback(database.close)
        client = _client(settings.token, settings.api_url, timing.request)
        stack.push_async_callback(client.disconnect)
        me = await _identify(client, settings)
        service = Service(
            me,
            client,
            database,
            _endpoint(settings),
            timing,
            pacing=settings.pacing,
            solver_workers=settings.solver_workers,
        )
        stack.push_async_callback(service.close)
        if address := settings.metrics_listen:
            with _listening("KABAL_METRICS_LISTEN", address):
                monitoring = serve_monitoring(address, service.diagnose, service.metrics.registry)
                await stack.enter_async_context(monitoring)
        with _listening("KABAL_LISTEN", settings.listen):
            await service.open()
        log.info("@%s is running. Its database is %s", me.username, describe(url))
        try:
            yield service
        finally:
            log.info("Stopping")


def _client(token: str, api_url: str, timeout: float) -> Client:
    """The HTTP library reads variables of its own. Its errors may quote a proxy's password."""
    try:
        return Client(token, api_url, timeout)
    except OSError as error:
        raise OperatorError(
            f"Can't load the certificates (SSL_CERT_FILE): {error.strerror}"
        ) from None
    except (ValueError, RuntimeError):
        raise OperatorError(
            "Can't use the proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY. "
            "It must be http://, or socks5:// after pip install socksio."
        ) from None


async def _identify(client: Client, settings: Settings) -> User:
    try:
        return await retry_at_start(client.get_me)
    except (InvalidToken, KeyError, TypeError, AttributeError) as error:
        # The library takes any server's 404 for a bad token, and trips over JSON of another shape.
        if str(error).partition(":")[0] == "Unauthorized":
            raise
        raise OperatorError(
            f"{_server(settings)} does not answer as the Bot API does. "
            f"Check KABAL_API_URL and {TOKEN}."
        ) from None


def _server(settings: Settings) -> str:
    return urlsplit(settings.api_url).netloc.rpartition("@")[2]


def _endpoint(settings: Settings) -> Endpoint | None:
    url, secret = settings.webhook_url, settings.webhook_secret
    return Endpoint(url, secret, *settings.listen) if url and secret else None


@contextmanager
def _listening(setting: str, address: Address) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OperatorError(f"Can't listen on {address} ({setting}): {error.strerror}") from None


@contextmanager
def _in_one_line(settings: Settings) -> Iterator[None]:
    try:
        yield
    except InvalidToken:
        raise OperatorError(f"Telegram rejected {TOKEN}. Check it with @BotFather.") from None
    except BadRequest as error:
        setting = "KABAL_WEBHOOK_URL" if settings.webhook_url else "KABAL_API_URL"
        raise OperatorError(f"Telegram refused the start. Check {setting}: {error}") from None
    except TelegramError as error:
        server = _server(settings)
        cause = redact(str(error), [settings.token]).partition("\n")[0][:200]
        raise OperatorError(f"Can't reach Telegram at {server} (KABAL_API_URL): {cause}") from None
    except DatabaseFault as fault:
        raise OperatorError(
            f"Can't use the database {describe(settings.database_url)}: {fault}"
        ) from None
