"""One item as requests to Telegram, with the ways round a chat that won't take it as it is."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from typing import TypedDict

from telegram import (
    BotCommandScopeChat,
    InputFile,
    InputMediaPhoto,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
from telegram.constants import MessageLimit
from telegram.error import BadRequest

from bot.chat.board.compose import compose, picture
from bot.chat.board.drawings import DRAWINGS
from bot.chat.board.view import BoardView
from bot.chat.client import Client, says
from bot.chat.menu import menu_in
from bot.chat.outbox.failures import FEW_ATTEMPTS, was_overtaken
from bot.chat.outbox.formatting import formatted, markup
from bot.chat.outbox.items import BoardItem, BoardLost, Dispatch, MessageItem, Sent
from bot.chat.outbox.message import Animation, CommandMenu, File, OutgoingMessage, Picture
from bot.chat.outbox.seat import Show
from bot.chat.tasks import log_crash

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_BLANK = OutgoingMessage("…")
"""For a message too old to delete. It may name a player, and nothing keeps track of it."""


class _Address(TypedDict):
    chat_id: int
    message_thread_id: int | None
    reply_parameters: ReplyParameters | None
    disable_notification: bool


class Sender:
    """Raises the library's errors for what it has no way round."""

    def __init__(self, client: Client, dispatch: Dispatch) -> None:
        self._client, self._item, self._chat_id = client, dispatch.item, dispatch.chat_id
        rings = isinstance(dispatch.item, MessageItem) and dispatch.item.rings
        self._is_last_attempt = dispatch.failures + 1 >= FEW_ATTEMPTS
        thread_id = dispatch.thread_id
        self._address = _Address(
            chat_id=dispatch.chat_id,
            message_thread_id=dispatch.topic_id or None,
            reply_parameters=ReplyParameters(thread_id, allow_sending_without_reply=True)
            if thread_id
            else None,
            disable_notification=not rings,
        )

    async def send(self) -> Sent | BoardLost:
        item = self._item
        if isinstance(item, BoardItem):
            if item.view.win:
                item = replace(item, view=replace(item.view, bot_name=self._client.username))
            if item.change is Show.NEW_MESSAGE or not item.message_id:
                return await self._send_board(item.view)
            return Sent() if await self._edit_board(item, item.message_id) else BoardLost()
        if item.message and isinstance(menu := item.message.attachment, CommandMenu):
            await self._set_menu(menu.language)
        elif item.message and item.message_id:
            await self._edit_message(item.message_id, item.message)
        elif item.message:
            return Sent((await self._send_message(item.message)).message_id)
        elif item.message_id:
            await self._remove(item.message_id)
        return Sent()

    async def _send_board(self, view: BoardView) -> Sent:
        photo = None if view.as_text else _picture_of(view)
        if photo and (sent := await self._if_taken(self._send_photo(photo, _caption_of(view)))):
            return Sent(sent.message_id)
        return Sent((await self._send_text(_text_of(view))).message_id, as_text=True)

    async def _edit_board(self, item: BoardItem, message_id: int) -> bool:
        if item.message_is_text:
            return await self._edit_text(message_id, _text_of(item.view))
        if item.change is Show.WORDS:
            return await self._edit_caption(message_id, _caption_of(item.view))
        photo = _picture_of(item.view)
        return bool(photo and await self._edit_photo(message_id, photo, _caption_of(item.view)))

    async def _send_message(self, message: OutgoingMessage) -> Message:
        """A text stands in for an attachment that is not taken."""
        sent, text = None, message.text
        match message.attachment:
            case Picture() as attached:
                sent = await self._if_taken(self._send_photo(await _draw(attached), message))
            case File(_, content, refused) as attached:
                sent = await self._if_taken(self._send_file(attached, message))
                text = content if len(content) <= MessageLimit.MAX_TEXT_LENGTH else refused
            case Animation(refused=text) as attached:
                sent = await self._if_taken(self._send_animation(attached, message))
        return sent or await self._send_text(replace(message, text=text))

    async def _edit_message(self, message_id: int, message: OutgoingMessage) -> None:
        if isinstance(message.attachment, Picture):
            photo = await _draw(message.attachment)
            if await self._edit_photo(message_id, photo, message):
                return
        # Only Telegram's refusal tells whether the message is a text or has a picture.
        if not await self._edit_text(message_id, message):
            await self._edit_caption(message_id, message)

    async def _set_menu(self, language: str | None) -> None:
        scope = BotCommandScopeChat(self._chat_id)
        if language:
            await self._client.set_my_commands(menu_in(language), scope)
        else:
            await self._client.delete_my_commands(scope)

    async def _remove(self, message_id: int) -> None:
        try:
            await self._client.delete_message(self._chat_id, message_id)
        except BadRequest as error:
            if not says(error, "not found"):
                await self._edit_message(message_id, _BLANK)

    async def _if_taken(self, send: Awaitable[Message]) -> Message | None:
        """None if the chat allows no such attachment, or Telegram keeps refusing this one."""
        try:
            return await send
        except BadRequest as error:
            if self._is_last_attempt or says(error, "not enough rights", "_forbidden"):
                return None
            raise

    async def _send_text(self, message: OutgoingMessage) -> Message:
        text, entities = formatted(message)
        return await self._client.send_message(
            text=text,
            entities=entities,
            link_preview_options=_NO_PREVIEW,
            reply_markup=markup(message),
            **self._address,
        )

    async def _send_photo(self, photo: bytes, message: OutgoingMessage) -> Message:
        caption, entities = formatted(message)
        return await self._client.send_photo(
            photo=InputFile(photo, "kabal.png"),
            caption=caption,
            caption_entities=entities,
            reply_markup=markup(message),
            **self._address,
        )

    async def _send_file(self, file: File, message: OutgoingMessage) -> Message:
        caption, entities = formatted(message)
        return await self._client.send_document(
            document=InputFile(file.content.encode(), file.name),
            caption=caption,
            caption_entities=entities,
            reply_markup=markup(message),
            **self._address,
        )

    async def _send_animation(self, animation: Animation, message: OutgoingMessage) -> Message:
        caption, entities = formatted(message)
        return await self._client.send_animation(
            animation=InputFile(animation.gif, "kabal.gif"),
            width=animation.width,
            height=animation.height,
            caption=caption,
            caption_entities=entities,
            reply_markup=markup(message),
            **self._address,
        )

    async def _edit_text(self, message_id: int, message: OutgoingMessage) -> bool:
        text, entities = formatted(message)
        return await _try_edit(
            self._client.edit_message_text(
                text,
                self._chat_id,
                message_id,
                entities=entities,
                link_preview_options=_NO_PREVIEW,
                reply_markup=markup(message),
            )
        )

    async def _edit_caption(self, message_id: int, message: OutgoingMessage) -> bool:
        caption, entities = formatted(message)
        return await _try_edit(
            self._client.edit_message_caption(
                self._chat_id,
                message_id,
                caption=caption,
                caption_entities=entities,
                reply_markup=markup(message),
            )
        )

    async def _edit_photo(self, message_id: int, photo: bytes, message: OutgoingMessage) -> bool:
        caption, entities = formatted(message)
        file = InputFile(photo, "kabal.png", attach=True)
        media = InputMediaPhoto(file, caption=caption, caption_entities=entities)
        return await _try_edit(
            self._client.edit_message_media(
                media, self._chat_id, message_id, reply_markup=markup(message)
            )
        )


async def _try_edit(edit: Awaitable[object]) -> bool:
    """False if that message can't be made to show this."""
    try:
        await edit
    except BadRequest as error:
        if was_overtaken(error):
            raise
        return says(error, "not modified")
    return True


def _caption_of(view: BoardView) -> OutgoingMessage:
    text, keyboard = compose(view, as_text=False)
    return OutgoingMessage(text, headings=True, keyboard=keyboard)


def _text_of(view: BoardView) -> OutgoingMessage:
    text, keyboard = compose(view, as_text=True)
    return OutgoingMessage(text, keyboard=keyboard)


def _picture_of(view: BoardView) -> bytes | None:
    """None if drawing crashes. The player then gets the board in words."""
    try:
        return picture(view)
    except Exception as error:
        log_crash("Drawing a board", error)
        return None


async def _draw(attached: Picture) -> bytes:
    return await asyncio.to_thread(DRAWINGS[attached.drawing], attached.data)
