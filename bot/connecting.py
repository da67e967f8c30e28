"""From the settings to a client that Telegram knows, with each failure in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
from telegram import User
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.chat.client import Client, retry_at_start
from bot.chat.request import ForeignAnswer
from bot.errors import OperatorError
from bot.logs import redact
from bot.settings import TOKEN, Settings
from bot.variables import proxies_set

MISSHAPEN = (AttributeError, KeyError, TypeError)
"""What the library raises over JSON of another shape than the Bot API's."""


def require_token(settings: Settings) -> str:
    if not settings.token:
        raise OperatorError(
            f"{TOKEN} is not set. Get a token from @BotFather and put it in .env, "
            "or play without one: kabal try"
        )
    return settings.token


def make_client(settings: Settings, timeout: float) -> Client:
    """The HTTP library reads variables of its own. Its errors may quote a proxy's password."""
    try:
        return Client(require_token(settings), settings.api_url, timeout)
    except OSError as error:
        raise OperatorError(
            f"Can't load the certificates (SSL_CERT_FILE): {error.strerror}"
        ) from None
    except (ValueError, RuntimeError, httpx.InvalidURL):
        raise OperatorError(
            "Can't use the proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY. "
            "It must look like http://host:port or socks5://host:port."
        ) from None


async def identify(client: Client, settings: Settings) -> User:
    try:
        return await retry_at_start(client.get_me)
    except (ForeignAnswer, *MISSHAPEN):
        raise OperatorError(
            f"{_server(settings)} does not answer as the Bot API does. "
            f"Check KABAL_API_URL and {TOKEN}."
        ) from None


@contextmanager
def telegram_errors_in_one_line(settings: Settings) -> Iterator[None]:
    try:
        yield
    except InvalidToken:
        raise OperatorError(f"Telegram rejected {TOKEN}. Check it with @BotFather.") from None
    except TelegramError as error:
        cause = redact(str(error), [settings.token]).partition("\n")[0][:200]
        if isinstance(error, BadRequest):
            setting = "KABAL_WEBHOOK_URL" if settings.webhook_url else "KABAL_API_URL"
            raise OperatorError(f"Telegram refused the start. Check {setting}: {cause}") from None
        server = _server(settings)
        raise OperatorError(
            f"Can't reach Telegram at {server} (KABAL_API_URL): {cause.rstrip('.: ')}. {_way_out()}"
        ) from None


def _way_out() -> str:
    if proxies := proxies_set():
        return f"Check the network, and the proxy in {' or '.join(proxies)}."
    return "Check the network. If it needs a proxy, set ALL_PROXY."


def _server(settings: Settings) -> str:
    return urlsplit(settings.api_url).netloc.rpartition("@")[2]
