"""The chat page of `kabal try`: a few players' chats with the bot, and their group."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.local.page.history import History
from bot.local.page.web import application
from bot.local.page.words import ENGLISH, PageLanguage
from bot.local.people import Person
from bot.local.rooms import Group
from bot.local.server import LOOPBACK, LoopbackServer
from bot.local.stand_in import LocalTelegram
from bot.local.world import Retention

# A few replaced pictures are kept, since the page may still be fetching one.
RETENTION = Retention(requests=100, updates=100, messages=200, files=20)
PLAYERS = 4
MAX_BODY_BYTES = 25 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class LocalChat:
    api_url: str
    token: str
    page_url: str
    telegram: LocalTelegram
    person: Person  # the player that the page opens as
    players: Sequence[Person]
    group: Group


@asynccontextmanager
async def serve_page(
    state_dir: Path | None, port: int = 0, languages: Sequence[PageLanguage] = (ENGLISH,)
) -> AsyncIterator[LocalChat]:
    """Serve the page on `port`, 0 for any, and the Bot API on another port.

    With a `state_dir` the chats survive a restart. The bot's id and the chats' never change; the
    token and the API's port do. A browser that asks for none of the languages gets the first.
    Raises OSError if the port is taken or the folder is unwritable.
    """
    async with LocalTelegram(retention=RETENTION) as telegram:
        # Ids are given out in order, and saved chats depend on them.
        players = [telegram.person(f"Player {number + 1}") for number in range(PLAYERS)]
        group = telegram.group("Card club", owner=players[0], supergroup=True, with_bot=False)
        group.chat.bot_posted_last = True  # there is no other bot to take bare commands
        for player in players:
            player.inside(group)
        pages = application(telegram.world, players, group, languages)
        server = LoopbackServer(pages, max_body_size=MAX_BODY_BYTES)
        # The port comes first, so that a second start on it leaves the first one's history alone.
        page_url = f"http://{LOOPBACK}:{server.listen_on_loopback(port)}/"
        try:
            if state_dir:
                History(state_dir, telegram.world).resume()
            yield LocalChat(
                telegram.api_url, telegram.token, page_url, telegram, players[0], players, group
            )
        finally:
            await server.close()
