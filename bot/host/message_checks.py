"""`kabal doctor --chat`: each kind of message that Kabal uses, sent, edited and deleted."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import httpx
from telegram import InputMediaPhoto, Message
from telegram.constants import ChatAction
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.chat.client import Client, says, seconds_to_wait
from bot.connecting import MISSHAPEN
from bot.host import samples
from bot.host.findings import Finding, Level, Report

T = TypeVar("T")

PRIVATE_PAUSE, GROUP_PAUSE = 1.0, 3.0
_SLOW_SECONDS = 3
_LONGEST_WAIT = 60
_TRIES = 3
_CURES = {
    "chat not found": "Check the id. A user must first send /start, and a group must add the bot.",
    "initiate": "Send /start to the bot from that account.",
    "blocked": "Unblock the bot, and send it /start.",
    "kicked": "Add the bot to the group again.",
    "not a member": "Add the bot to the group again.",
    "rights": "Let the bot send that in the group's permissions.",
    "_forbidden": "Let the bot send that in the group's permissions.",
    "_restricted": "Let the bot send that in the group's permissions.",
    "topic_closed": "Reopen the group's General topic, or check another chat.",
    "flood": "Try again when that time has passed.",
}


class _Requests:
    """Makes each request at a polite pace, and reports its answer and its time."""

    def __init__(self, report: Report, pause: float) -> None:
        self.is_chat_closed = False
        self._report, self._pause, self._next_at = report, pause, 0.0

    async def make(self, subject: str, request: Callable[[], Awaitable[T]]) -> T | None:
        if self.is_chat_closed:
            return None
        for tries_left in reversed(range(_TRIES)):
            await asyncio.sleep(self._next_at - time.monotonic())
            started = time.monotonic()
            try:
                answer: T | Exception = await request()
            except (TelegramError, httpx.HTTPError) as error:
                answer = error
            except MISSHAPEN:
                answer = TelegramError("The answer is malformed")
            took = time.monotonic() - started
            self._next_at = time.monotonic() + self._pause
            if not isinstance(answer, Exception):
                self._report(_accepted(subject, took))
                return answer
            words = f"“{str(answer)[:200] or type(answer).__name__}”, in {took * 1000:.0f} ms."
            wait = seconds_to_wait(answer) if isinstance(answer, RetryAfter) else None
            if wait is None or wait > _LONGEST_WAIT or not tries_left:
                self.is_chat_closed = _closes_chat(answer)
                self._report(Finding(Level.FAILURE, subject, f"{words} {_cure(answer)}"))
                break
            self._report(Finding(Level.WARNING, subject, f"{words} Waiting, to try again."))
            self._next_at += wait
        return None


async def check_messages(client: Client, chat_id: int, report: Report, *, paced: bool) -> None:
    requests = _Requests(report, paced * (GROUP_PAUSE if chat_id < 0 else PRIVATE_PAUSE))
    sent: dict[str, Message] = {}

    async def send(kind: str, method: Callable[..., Awaitable[Message]], **content: Any) -> None:
        request = partial(method, chat_id=chat_id, disable_notification=True, **content)
        if message := await requests.make(f"Send {kind}", request):
            sent[kind] = message

    async def edit(
        kind: str, part: str, method: Callable[..., Awaitable[object]], **content: Any
    ) -> None:
        if message := sent.get(kind):
            request = partial(method, chat_id=chat_id, message_id=message.id, **content)
            await requests.make(f"Edit {part}", request)
        elif not requests.is_chat_closed:
            report(Finding(Level.SKIPPED, f"Edit {part}", f"Needs the {kind}."))

    # Drawn beforehand, so that the times are Telegram's own.
    first, second, replay = samples.picture(0), samples.picture(1), samples.animation()
    keys, text, caption = samples.buttons(client.link), samples.text, samples.caption
    media = InputMediaPhoto(second, filename="table.png", **caption("A card has been drawn."))
    try:
        typing = partial(client.send_chat_action, chat_id, ChatAction.TYPING)
        await requests.make("Typing sign", typing)
        await send("text", client.send_message, reply_markup=keys, **text("This is a text."))
        await edit("text", "text", client.edit_message_text, **text("This text was edited."))
        board = {"reply_markup": keys, **caption("This is a board.")}
        await send("board", client.send_photo, photo=first, filename="table.png", **board)
        board = {"reply_markup": keys, **caption("This caption was edited.")}
        await edit("board", "caption", client.edit_message_caption, **board)
        await edit("board", "picture", client.edit_message_media, media=media, reply_markup=keys)
        await edit("board", "buttons", client.edit_message_reply_markup)
        await send("file", client.send_document, document=samples.GAME, filename="kabal-1.txt")
        if (file := sent.get("file")) and file.document:
            await requests.make("Download file", partial(_download, client, file.document.file_id))
        gif = {"animation": replay.gif, "width": replay.width, "height": replay.height}
        await send("animation", client.send_animation, filename="kabal-1.gif", **gif)
    finally:  # also after Ctrl-C
        for kind, message in sent.items():
            await requests.make(
                f"Delete {kind}", partial(client.delete_message, chat_id, message.id)
            )


async def _download(client: Client, file_id: str) -> None:
    if await client.download(file_id, len(samples.GAME)) != samples.GAME:
        raise TelegramError("The file came back changed")


def _accepted(subject: str, took: float) -> Finding:
    words = f"Accepted in {took * 1000:.0f} ms."
    if took < _SLOW_SECONDS:
        return Finding(Level.OK, subject, words)
    cure = "That is slow: check the network. Telegram also delays a chat that is near its limit."
    return Finding(Level.WARNING, subject, f"{words} {cure}")


def _closes_chat(error: Exception) -> bool:
    is_unknown = isinstance(error, BadRequest) and says(error, "chat not found")
    return is_unknown or isinstance(error, Forbidden | ChatMigrated | RetryAfter)


def _cure(error: Exception) -> str:
    if isinstance(error, ChatMigrated):
        return f"Use {error.new_chat_id}, in KABAL_ALLOW too."
    for sign, cure in _CURES.items():
        if sign in str(error).lower():
            return cure
    if isinstance(error, BadRequest):
        return "Kabal did not expect that answer: please report this line."
    return "Check the network and any proxy, and try again."
