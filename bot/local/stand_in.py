"""The stand-in, put together."""

import asyncio
import itertools
import secrets
from collections.abc import Callable
from typing import Self, TypeVar

from bot.local.api import BotApi
from bot.local.faults import Faults
from bot.local.flood import FloodControl, FloodLimits
from bot.local.messaging import Messaging
from bot.local.model import Chat, ChatType, Request, User
from bot.local.people import NOT_STARTED, Person
from bot.local.rooms import SUPERGROUP_SHIFT, Group, Room, why_shut_out
from bot.local.server import DOWNLOAD, LOOPBACK, ApiServer
from bot.local.webhook import Webhook
from bot.local.world import Retention, World

T = TypeVar("T")

BOT = User(7_000_000_001, "Kabal", username="KabalBot", is_bot=True)
FIRST_ID = 5_000_000_001  # past 32 bits, as real ids are


class LocalTelegram:
    """Serves the Bot API for one bot, inside `async with`.

    `latency` is the seconds that Telegram takes over each request in a chat, during which edits
    can overlap. `webhook_backoff` scales the waits between a webhook's retries: 0, 2, 4, 8… s.
    In the `test_environment` the token ends in "/test", as a host has to give it.
    """

    def __init__(
        self,
        *,
        port: int = 0,
        token: str | None = None,
        bot: User = BOT,
        flood_limits: FloodLimits | None = None,
        retention: Retention | None = None,
        latency: float = 0,
        webhook_backoff: float = 1,
        same_offset_rule: bool = False,
        test_environment: bool = False,
    ) -> None:
        self.bot = bot
        self.token = token or f"{bot.id}:{secrets.token_urlsafe(26)}"
        self.token += "/test" if test_environment else ""
        self.port = port
        self.world = World(bot, retention or Retention())
        self.clock = self.world.clock
        self.updates = self.world.updates
        self.updates.same_offset_rule = same_offset_rule
        self.profile = self.world.profile
        self.request_counts = self.world.request_counts
        self.faults = Faults()
        self.webhook = Webhook(self.world, webhook_backoff)
        self._ids = itertools.count(FIRST_ID)
        self._messaging = Messaging(self.world)
        self.limit_floods(flood_limits)
        api = BotApi(self.world, self._messaging, self.webhook)
        self._server = ApiServer(self.world, api, self.faults, self.token)
        self._server.latency = latency

    async def __aenter__(self) -> Self:
        self.port = self._server.listen(self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self.webhook.stop()
        await self._server.close()

    @property
    def api_url(self) -> str:
        """Methods are at `api_url/botTOKEN/`, and files at `api_url/file/botTOKEN/`."""
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def requests(self) -> list[Request]:
        """The calls to the Bot API, in order of arrival."""
        return [request for request in self.world.requests if request.method != DOWNLOAD]

    def requests_to(self, method: str) -> list[Request]:
        """The calls to one method, or with "download" the downloads of files."""
        return [request for request in self.world.requests if request.method == method]

    def limit_floods(self, limits: FloodLimits | None) -> None:
        self._messaging.flood = FloodControl(limits) if limits else None

    def revoke_token(self) -> None:
        self._server.token = ""
        self.updates.end_poll()

    def person(
        self, name: str, *, language_code: str | None = "en", username: str | None = None
    ) -> Person:
        """A new user, in their private chat with the bot."""
        user = User(next(self._ids), name, language_code, username)
        self.world.users[user.id] = user
        statuses = {user.id: "member", self.bot.id: "member"}
        chat = Chat(user.id, "private", name, statuses=statuses, shut_out=NOT_STARTED)
        return Person(self.world, user.id, Room(self.world, chat, user))

    def group(
        self,
        title: str,
        *,
        owner: Person,
        supergroup: bool = False,
        forum: bool = False,
        privacy_mode: bool | None = None,
        hears_replies_to_deleted: bool = False,
        with_bot: bool = True,
    ) -> Group:
        """A new group, by default with the bot already in it. A forum is a supergroup with topics.

        Privacy mode is the profile's unless given. Nothing public says whether it lets through a
        reply to a message that the bot has just deleted, so a bot has to work either way.
        """
        kind: ChatType = "supergroup" if supergroup or forum else "group"
        chat = Chat(
            -next(self._ids) + (SUPERGROUP_SHIFT if kind == "supergroup" else 0),
            kind,
            title,
            is_forum=forum,
            statuses={owner.id: "creator", self.bot.id: "member" if with_bot else "left"},
            shut_out=None if with_bot else why_shut_out(kind, "left"),
            privacy_mode=self.profile.privacy_mode if privacy_mode is None else privacy_mode,
            hears_replies_to_deleted=hears_replies_to_deleted,
        )
        return Group(self.world, chat, owner.user)

    def direct_messages(self, title: str, *, owner: Person) -> Group:
        """The direct messages of a channel where the bot is an admin. Each reader has a topic."""
        group = self.group(title, owner=owner, supergroup=True)
        group.chat.is_direct_messages = True
        group.make_admin(self.bot)
        return group

    async def until(self, predicate: Callable[[], T | None], *, within: float = 10) -> T:
        """Return the predicate's first true value. It is asked again after every change here."""
        try:
            async with asyncio.timeout(within):
                return await self.world.changes.until(predicate)
        except TimeoutError:
            last = [(r.method, r.status, r.description) for r in self.requests[-8:]]
            raise TimeoutError(
                f"still false after {within} s, with {len(self.updates.pending)} updates "
                f"unconfirmed; the last requests were {last}"
            ) from None
