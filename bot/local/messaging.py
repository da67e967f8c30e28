"""The Bot API's methods that act in a chat."""

from dataclasses import replace
from typing import Any

from bot.local.access import (
    check_restriction,
    check_right,
    find_chat,
    find_current_chat,
    find_direct_topic,
    find_message,
    find_replied,
    find_topic,
)
from bot.local.content import read_caption, read_file, read_keyboard, read_text
from bot.local.errors import bad_request, unsupported
from bot.local.files import File
from bot.local.flood import FloodControl
from bot.local.links import read_start_link
from bot.local.markup import Marked, utf16_length
from bot.local.model import Chat, Json, Message
from bot.local.params import required
from bot.local.wire import message_json
from bot.local.world import World

DELETE_WITHIN_SECONDS = 48 * 3600
MAX_DELETED = 100
MAX_TOAST = 200
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the "
    "same as a current content and reply markup of the message"
)
TAP_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
CHAT_ACTION_SECONDS = 5
CHAT_ACTIONS = (
    "typing",
    "upload_photo",
    "record_video",
    "upload_video",
    "record_voice",
    "upload_voice",
    "upload_document",
    "choose_sticker",
    "find_location",
    "record_video_note",
    "upload_video_note",
)


class Messaging:
    def __init__(self, world: World) -> None:
        self._world = world
        self.flood: FloodControl | None = None

    def send_message(self, params: Json) -> Json:
        return self._send(params, read_text(params), None)

    def send_photo(self, params: Json) -> Json:
        photo = read_file(params.get("photo"), "photo", self._world.files)
        return self._send(params, read_caption(params), photo)

    def send_document(self, params: Json) -> Json:
        document = read_file(params.get("document"), "document", self._world.files)
        return self._send(params, read_caption(params), document)

    def send_animation(self, params: Json) -> Json:
        animation = read_file(params.get("animation"), "animation", self._world.files)
        return self._send(params, read_caption(params), animation)

    def edit_message_text(self, params: Json) -> Json:
        text, entities = read_text(params, too_long="MESSAGE_TOO_LONG")
        chat, message = self._editable(params)
        if message.file:
            raise bad_request("there is no text in the message to edit")
        return self._edit(params, chat, message, text=text, entities=entities)

    def edit_message_caption(self, params: Json) -> Json:
        text, entities = read_caption(params, too_long="MEDIA_CAPTION_TOO_LONG")
        chat, message = self._editable(params)
        if not message.file:
            raise bad_request("there is no caption in the message to edit")
        return self._edit(params, chat, message, text=text, entities=entities)

    def edit_message_media(self, params: Json) -> Json:
        media = required(params, "media", 'parameter "media" is required')
        if media.get("type") not in ("photo", "animation", "document"):
            raise unsupported(f"media of type {media.get('type')}")
        unparsable = "can't parse InputMedia: Can't parse entities"
        text, entities = read_caption(media, unparsable=unparsable)
        file = read_file(media.get("media"), media["type"], self._world.files)
        chat, message = self._editable(params)
        check_right(chat, file)
        return self._edit(params, chat, message, text=text, entities=entities, file=file)

    def edit_message_reply_markup(self, params: Json) -> Json:
        return self._edit(params, *self._editable(params))

    def delete_message(self, params: Json) -> bool:
        chat = find_current_chat(self._world, params)
        return self._delete(chat, [find_message(chat, params, "delete")])

    def delete_messages(self, params: Json) -> bool:
        ids = params.get("message_ids")
        if not ids:
            raise bad_request("message identifiers are not specified")
        if len(ids) > MAX_DELETED:
            raise bad_request("too many message identifiers specified")
        chat = find_current_chat(self._world, params)
        return self._delete(chat, [m for m in chat.messages.values() if m.id in ids])

    def answer_callback_query(self, params: Json) -> bool:
        tap = self._world.open_taps.get(params.get("callback_query_id", ""))
        if tap is None or self._world.is_too_old(tap):
            raise bad_request(TAP_TOO_OLD)
        if utf16_length(params.get("text", "")) > MAX_TOAST:
            raise bad_request("MESSAGE_TOO_LONG")
        if (url := params.get("url")) and not read_start_link(url, self._world.bot):
            raise bad_request("URL_INVALID")
        del self._world.open_taps[tap.id]
        tap.answered = True
        tap.toast = params.get("text") or None
        tap.alert = params.get("show_alert", False)
        tap.url = url or None
        return True

    def send_chat_action(self, params: Json) -> bool:
        chat = find_current_chat(self._world, params)
        find_topic(chat, params)
        if params.get("action") not in CHAT_ACTIONS:
            raise bad_request("wrong parameter action in request")
        chat.bot_types_until = self._world.clock.now() + CHAT_ACTION_SECONDS
        return True

    def _send(self, params: Json, marked: Marked, file: File | None) -> Json:
        keyboard = read_keyboard(params)
        chat = find_current_chat(self._world, params)
        topic = (find_direct_topic if chat.is_direct_messages else find_topic)(chat, params)
        if replied := find_replied(chat, params):
            topic = topic or replied.topic
        if topic and not chat.topic_is_open.get(topic, True):
            raise bad_request("TOPIC_CLOSED")
        check_right(chat, file)
        check_restriction(chat, is_new_text=file is None)
        self._admit(chat, is_edit=False)
        chat.bot_posted_last = True
        message = self._world.post(
            chat,
            self._world.bot,
            replied,
            text=marked[0],
            entities=marked[1],
            file=file,
            keyboard=keyboard,
            topic=topic,
            silent=params.get("disable_notification", False),
        )
        return message_json(chat, message)

    def _edit(self, params: Json, chat: Chat, message: Message, **changes: Any) -> Json:
        edited = replace(message, keyboard=read_keyboard(params), **changes)
        check_restriction(chat, is_new_text=False)
        self._admit(chat, is_edit=True)
        if edited == message:
            raise bad_request(NOT_MODIFIED)
        edited = self._world.store(chat, replace(edited, edit_date=self._world.date()))
        return message_json(chat, edited)

    def _delete(self, chat: Chat, messages: list[Message]) -> bool:
        may_delete_any = chat.type == "private" or chat.is_admin(self._world.bot.id)
        for message in messages:
            is_too_old = self._world.date() - message.date >= DELETE_WITHIN_SECONDS
            if is_too_old or not (message.from_bot or may_delete_any):
                whom = "" if chat.type == "supergroup" else " for everyone"
                raise bad_request(f"message can't be deleted{whom}")
        for message in messages:
            del chat.messages[message.id]
        return True

    def _editable(self, params: Json) -> tuple[Chat, Message]:
        chat = find_chat(self._world, params)
        message = find_message(chat, params, "edit")
        if not message.from_bot:
            raise bad_request("message can't be edited")
        return chat, message

    def _admit(self, chat: Chat, *, is_edit: bool) -> None:
        if self.flood:
            self.flood.admit(chat.id, self._world.clock.now(), is_edit=is_edit)
