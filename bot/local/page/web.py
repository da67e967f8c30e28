"""The page's web server. A WebSocket carries the chat to the page, and POSTs carry actions back."""

import asyncio
import contextlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, Field, ValidationError
from tornado.web import Application, Finish, RequestHandler, StaticFileHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from bot.local.content import MAX_BUTTON_DATA_BYTES, MAX_TEXT
from bot.local.errors import ApiError
from bot.local.model import Message
from bot.local.page.view import chat_list_view, chat_view, languages_view
from bot.local.page.words import PageLanguage
from bot.local.people import Person
from bot.local.rooms import Group
from bot.local.server import LOOPBACK
from bot.local.world import World

STATIC = Path(__file__).parent / "static"
MAX_TYPED = 16 * MAX_TEXT
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
# Not left to `mimetypes`: the Windows registry can call a script plain text, which stops it.
STATIC_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
}

Body = TypeVar("Body", bound=BaseModel)


class _Typed(BaseModel):
    text: Annotated[str, Field(max_length=MAX_TYPED, pattern=r"\S")]
    reply_to: int | None = None


class _Tapped(BaseModel):
    message: int
    data: Annotated[str, Field(min_length=1, max_length=MAX_BUTTON_DATA_BYTES)]


def application(
    world: World, players: Sequence[Person], group: Group, languages: Sequence[PageLanguage]
) -> Application:
    return Application(
        [
            ("/chat", _Chat),
            ("/languages", _Languages),
            ("/add-bot", _AddBot),
            ("/send", _Send),
            ("/tap", _Tap),
            ("/upload", _Upload),
            ("/files/([0-9a-f]+)", _File),
            ("/(.*)", _Static, {"path": str(STATIC), "default_filename": "index.html"}),
        ],
        log_function=lambda _: None,
        world=world,
        players=players,
        group=group,
        languages=languages,
    )


class _Guarded(RequestHandler):
    """Answers this page only, and no other site that is open in the same browser."""

    @property
    def world(self) -> World:
        world: World = self.settings["world"]
        return world

    @property
    def group(self) -> Group:
        group: Group = self.settings["group"]
        return group

    @property
    def languages(self) -> Sequence[PageLanguage]:
        languages: Sequence[PageLanguage] = self.settings["languages"]
        return languages

    def find_person(self) -> Person:
        """The player that the query names, in the chat that it names."""
        players: dict[str, Person] = {
            str(number): player for number, player in enumerate(self.settings["players"], 1)
        }
        player = players.get(self.get_query_argument("player", "1"))
        chat = self.get_query_argument("chat", "private")
        if player is None or chat not in ("private", "group"):
            raise self.refusal(400)
        return player.inside(self.group) if chat == "group" else player

    def set_default_headers(self) -> None:
        for name, value in HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        request = self.request
        # A site can point its own name at 127.0.0.1, but the browser then sends that name.
        is_our_host = request.host_name in (LOOPBACK, "localhost")
        origin = request.headers.get("Origin")
        is_plain_read = origin is None and request.method in ("GET", "HEAD")
        if not is_our_host or not (is_plain_read or origin == f"http://{request.host}"):
            raise self.refusal(403)

    def refusal(self, status: int) -> Finish:
        """Unlike an HTTPError, this puts nothing in the player's terminal."""
        self.set_status(status)
        return Finish()


class _Static(_Guarded, StaticFileHandler):
    def get_content_type(self) -> str:
        return STATIC_TYPES.get(Path(self.absolute_path or "").suffix, "application/octet-stream")


class _Languages(_Guarded):
    def get(self) -> None:
        self.set_header("Content-Type", "application/json")
        self.write(json.dumps(languages_view(self.languages)))


class _File(_Guarded):
    def get(self, file_id: str) -> None:
        file = self.world.files.get(file_id)
        if file is None:
            raise self.refusal(404)
        self.set_header("Cache-Control", "private, max-age=86400, immutable")
        if file.is_picture:
            self.set_header("Content-Type", file.mime_type)
        else:
            name = quote(file.name, safe="")
            self.set_header("Content-Type", "application/octet-stream")
            self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{name}")
        self.write(file.content)


class _Chat(_Guarded, WebSocketHandler):
    _follower: asyncio.Task[None] | None = None

    def prepare(self) -> None:
        super().prepare()
        self.person = self.find_person()

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._follower = asyncio.create_task(self._follow())

    def on_message(self, message: str | bytes) -> None:
        self.close(1003, "actions are posted")

    def on_close(self) -> None:
        if self._follower:
            self._follower.cancel()

    async def _follow(self) -> None:
        shown = ""

        def news() -> str | None:
            chat = chat_view(self.world, self.person, self.languages)
            view = json.dumps(chat | chat_list_view(self.settings["players"], self.group))
            return None if view == shown else view

        with contextlib.suppress(WebSocketClosedError):
            while True:
                shown = await self.world.changes.until(news)
                await self.write_message(shown)


class _Action(_Guarded):
    def prepare(self) -> None:
        super().prepare()
        self.person = self.find_person()
        codes = [language.code for language in self.languages]
        language = self.get_query_argument("language", codes[0])
        if language not in codes:
            raise self.refusal(400)
        self.person.set_language(language)

    def read(self, shape: type[Body]) -> Body:
        try:
            return shape.model_validate_json(self.request.body)
        except ValidationError:
            raise self.refusal(400) from None

    def bring_bot(self) -> None:
        """The bot joins the group when that is first used, and hears nothing of it till then."""
        if self.person.room is self.group and not self.group.chat.has_member(self.world.bot.id):
            self.group.add_bot(by=self.person.user)

    def bots_message(self, message_id: int) -> Message:
        """The bot may have deleted it since the page showed it."""
        gone = Message(message_id, self.person.chat_id, self.world.bot, date=0)
        return self.person.room.chat.messages.get(message_id, gone)


class _AddBot(_Action):
    def post(self) -> None:
        self.bring_bot()


class _Send(_Action):
    def post(self) -> None:
        typed = self.read(_Typed)
        self.bring_bot()
        replied = self.bots_message(typed.reply_to) if typed.reply_to else None
        for part in _split(typed.text):
            if part.strip():
                self.person.send(part, reply_to=replied)


class _Upload(_Action):
    def post(self) -> None:
        if not self.request.body:
            raise self.refusal(400)
        self.bring_bot()
        try:
            self.person.send_photo(self.request.body)
        except ApiError:
            self.person.send_document(self.get_query_argument("name", "file"), self.request.body)


class _Tap(_Action):
    async def post(self) -> None:
        """Respond when the bot has answered the tap, or no longer can."""
        tapped = self.read(_Tapped)
        tap = self.person.tap_data(self.bots_message(tapped.message), tapped.data)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self.world.TAP_ANSWER_SECONDS):
                await self.world.changes.until(lambda: tap.answered)
        self.write(
            {"answered": tap.answered, "text": tap.toast, "alert": tap.alert, "url": tap.url}
        )


def _split(text: str) -> Iterator[str]:
    """Long text goes as several messages, as it does from Telegram's apps."""
    while text:
        part = text.encode("utf-16-le")[: 2 * MAX_TEXT].decode("utf-16-le", "ignore")
        yield part
        text = text[len(part) :]
