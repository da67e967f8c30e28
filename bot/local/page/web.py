"""The page's web server. A WebSocket carries the chat to the page, and POSTs carry actions back."""

import asyncio
import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, Field, ValidationError
from tornado.web import Application, Finish, RequestHandler, StaticFileHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from bot.local.content import MAX_BUTTON_DATA_BYTES, MAX_TEXT
from bot.local.errors import ApiError
from bot.local.model import Message
from bot.local.page.view import LANGUAGES, chat_view
from bot.local.people import Person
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


class _Tapped(BaseModel):
    message: int
    data: Annotated[str, Field(min_length=1, max_length=MAX_BUTTON_DATA_BYTES)]


def application(world: World, person: Person) -> Application:
    return Application(
        [
            ("/chat", _Chat),
            ("/send", _Send),
            ("/tap", _Tap),
            ("/upload", _Upload),
            ("/files/([0-9a-f]+)", _File),
            ("/(.*)", _Static, {"path": str(STATIC), "default_filename": "index.html"}),
        ],
        log_function=lambda _: None,
        world=world,
        person=person,
    )


class _Guarded(RequestHandler):
    """Answers this page only, and no other site that is open in the same browser."""

    @property
    def world(self) -> World:
        world: World = self.settings["world"]
        return world

    @property
    def person(self) -> Person:
        person: Person = self.settings["person"]
        return person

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


class _File(_Guarded):
    def get(self, file_id: str) -> None:
        file = self.world.files.get(file_id)
        if file is None:
            raise self.refusal(404)
        self.set_header("Cache-Control", "private, max-age=86400, immutable")
        if file.kind == "photo":
            self.set_header("Content-Type", file.mime_type)
        else:
            name = quote(file.name, safe="")
            self.set_header("Content-Type", "application/octet-stream")
            self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{name}")
        self.write(file.content)


class _Chat(_Guarded, WebSocketHandler):
    _follower: asyncio.Task[None] | None = None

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
            view = json.dumps(chat_view(self.world, self.person))
            return None if view == shown else view

        with contextlib.suppress(WebSocketClosedError):
            while True:
                shown = await self.world.changes.until(news)
                await self.write_message(shown)


class _Action(_Guarded):
    def prepare(self) -> None:
        super().prepare()
        language = self.get_query_argument("language", "en")
        if language not in LANGUAGES:
            raise self.refusal(400)
        self.person.set_language(language)

    def read(self, shape: type[Body]) -> Body:
        try:
            return shape.model_validate_json(self.request.body)
        except ValidationError:
            raise self.refusal(400) from None


class _Send(_Action):
    def post(self) -> None:
        for part in _split(self.read(_Typed).text):
            if part.strip():
                self.person.send(part)


class _Upload(_Action):
    def post(self) -> None:
        if not self.request.body:
            raise self.refusal(400)
        try:
            self.person.send_photo(self.request.body)
        except ApiError:
            self.person.send_document(self.get_query_argument("name", "file"), self.request.body)


class _Tap(_Action):
    async def post(self) -> None:
        """Respond when the bot has answered the tap, or no longer can."""
        tapped = self.read(_Tapped)
        message = Message(tapped.message, self.person.chat_id, self.world.bot, date=0)
        tap = self.person.tap_data(message, tapped.data)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self.world.TAP_ANSWER_SECONDS):
                await self.world.changes.until(lambda: tap.answered)
        self.write({"answered": tap.answered, "text": tap.toast, "alert": tap.alert})


def _split(text: str) -> Iterator[str]:
    """Long text goes as several messages, as it does from Telegram's apps."""
    while text:
        part = text.encode("utf-16-le")[: 2 * MAX_TEXT].decode("utf-16-le", "ignore")
        yield part
        text = text[len(part) :]
