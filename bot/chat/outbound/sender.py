"""One parcel as requests to Telegram, with the ways round a chat that won't take it as it is."""

import asyncio
from typing import Any, cast

from telegram import InputFile, InputMediaPhoto, MessageEntity
from telegram.constants import MessageLimit
from telegram.error import BadRequest

from bot.chat.board.compose import compose, picture
from bot.chat.client import Client, says
from bot.chat.letter import Chart, Letter
from bot.play.owed import BoardLost, OwedBoard, Parcel, Sent
from bot.play.sitting import Show
from render import ChartGroup, draw_chart

_NO_PREVIEW = {"is_disabled": True}


class Sender:
    """Raises the library's errors for what it has no way round."""

    def __init__(self, client: Client, parcel: Parcel) -> None:
        self._client, self._parcel = client, parcel

    async def send(self) -> Sent | BoardLost:
        item = self._parcel.item
        if isinstance(item, OwedBoard):
            if item.change is Show.NEW_MESSAGE:
                return await self._send_board(item)
            return Sent() if await self._edit_board(item) else BoardLost()
        if item.content is None:
            await self._retire(item.message_id)
        elif item.message_id:
            letter = cast(Letter, item.content)
            await self._edit("editMessageText", item.message_id, **_as_text(letter))
        else:
            return await self._send_letter(cast(Letter, item.content))
        return Sent()

    async def _edit_board(self, owed: OwedBoard) -> bool:
        text, keyboard = compose(owed.view, as_text=owed.message_is_text)
        if owed.message_is_text:
            letter: Letter = {"text": text, "keyboard": keyboard}
            return await self._edit("editMessageText", owed.message_id, **_as_text(letter))
        markup = {"inline_keyboard": keyboard}
        if owed.change is Show.WORDS:
            words = _as_caption({"text": text, "headings": True, "keyboard": keyboard})
            return await self._edit("editMessageCaption", owed.message_id, **words)
        photo = InputFile(picture(owed.view), "table.png", attach=True)
        media = InputMediaPhoto(photo, caption=text, caption_entities=_headings(text))
        return await self._edit(
            "editMessageMedia", owed.message_id, media=media, reply_markup=markup
        )

    async def _send_board(self, owed: OwedBoard) -> Sent:
        if not owed.view.as_text:
            text, keyboard = compose(owed.view, as_text=False)
            words = _as_caption({"text": text, "headings": True, "keyboard": keyboard})
            photo = InputFile(picture(owed.view), "table.png")
            if sent := await self._send_if_allowed("sendPhoto", photo=photo, **words):
                return sent
        text, keyboard = compose(owed.view, as_text=True)
        sent = await self._send("sendMessage", **_as_text({"text": text, "keyboard": keyboard}))
        return Sent(sent.message_id, as_text=True)

    async def _send_letter(self, letter: Letter) -> Sent:
        sent = None
        if chart := letter.get("chart"):
            photo = InputFile(await asyncio.to_thread(_draw, chart), "statistics.png")
            sent = await self._send_if_allowed("sendPhoto", photo=photo, **_as_caption(letter))
        elif attachment := letter.get("attachment"):
            content = attachment["content"]
            file = InputFile(content.encode(), attachment["name"])
            sent = await self._send_if_allowed("sendDocument", document=file, **_as_caption(letter))
            fits = len(content) <= MessageLimit.MAX_TEXT_LENGTH
            letter = {"text": content if fits else attachment["refused"]}
        return sent or await self._send("sendMessage", **_as_text(letter))

    async def _retire(self, message_id: int | None) -> None:
        try:
            await self._client.call(
                "deleteMessage", chat_id=self._parcel.chat_id, message_id=message_id
            )
        except BadRequest as error:
            if not says(error, "not found"):
                await self._edit("editMessageReplyMarkup", message_id)

    async def _send(self, method: str, **parameters: Any) -> Sent:
        message = await self._client.call(
            method,
            chat_id=self._parcel.chat_id,
            message_thread_id=self._parcel.topic_id or None,
            disable_notification=True,  # everything sent answers someone who is looking
            **parameters,
        )
        return Sent(message["message_id"])

    async def _send_if_allowed(self, method: str, **parameters: Any) -> Sent | None:
        try:
            return await self._send(method, **parameters)
        except BadRequest as error:
            if says(error, "not enough rights", "_forbidden"):
                return None
            raise

    async def _edit(self, method: str, message_id: int | None, **parameters: Any) -> bool:
        """False if that message can't be made to show this."""
        try:
            await self._client.call(
                method, chat_id=self._parcel.chat_id, message_id=message_id, **parameters
            )
        except BadRequest as error:
            if was_overtaken(error):
                raise
            return says(error, "not modified")
        return True


def was_overtaken(error: BadRequest) -> bool:
    """By an earlier edit that was given up on. Trying again will do."""
    return says(error, "canceled by new edit")


def _as_text(letter: Letter) -> dict[str, Any]:
    text, keyboard = letter["text"], letter.get("keyboard")
    return {
        "text": text,
        "entities": (_headings(text) or None) if letter.get("headings") else None,
        "link_preview_options": _NO_PREVIEW,
        "reply_markup": {"inline_keyboard": keyboard} if keyboard else None,
    }


def _as_caption(letter: Letter) -> dict[str, Any]:
    words = _as_text(letter)
    return {
        "caption": words["text"],
        "caption_entities": words["entities"],
        "reply_markup": words["reply_markup"],
    }


def _headings(text: str) -> list[MessageEntity]:
    entities, offset = [], 0
    for paragraph in text.split("\n\n"):
        heading, _, body = paragraph.partition("\n")
        if body:
            entities.append(MessageEntity(MessageEntity.BOLD, offset, _utf16_length(heading)))
        offset += _utf16_length(paragraph) + 2
    return entities


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _draw(chart: Chart) -> bytes:
    groups = tuple(
        ChartGroup(bar["label"], bar["won"], bar["played"], tuple(bar["recent"]), bar["detail"])
        for bar in chart["bars"]
    )
    return draw_chart(chart["title"], groups)
