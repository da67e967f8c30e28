"""The chat page of `kabal try`: one person's private chat with the bot, in a browser."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.local.page.history import History
from bot.local.page.web import application
from bot.local.people import Person
from bot.local.server import LOOPBACK, LoopbackServer
from bot.local.stand_in import LocalTelegram
from bot.local.world import Retention

# A few replaced pictures are kept, since the page may still be fetching one.
RETENTION = Retention(requests=100, updates=100, messages=200, files=20)
MAX_BODY_BYTES = 25 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class LocalChat:
    api_url: str
    token: str
    page_url: str
    telegram: LocalTelegram
    person: Person


@asynccontextmanager
async def serve_page(state_dir: Path | None, port: int = 0) -> AsyncIterator[LocalChat]:
    """Serve the page on `port`, 0 for any, and the Bot API on another port.

    With a `state_dir` the chat survives a restart. The bot's id and the chat's never change; the
    token and the API's port do. Raises OSError if the port is taken or the folder is unwritable.
    """
    async with LocalTelegram(retention=RETENTION) as telegram:
        person = telegram.person("Player")
        server = LoopbackServer(application(telegram.world, person), max_body_size=MAX_BODY_BYTES)
        # The port comes first, so that a second start on it leaves the first one's history alone.
        page_url = f"http://{LOOPBACK}:{server.listen_on_loopback(port)}/"
        try:
            if state_dir:
                History(state_dir, telegram.world, person.room.chat).resume()
            yield LocalChat(telegram.api_url, telegram.token, page_url, telegram, person)
        finally:
            await server.close()
