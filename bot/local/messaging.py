"""The Bot API's methods that act in a chat."""

from dataclasses import replace
from typing import Any

from bot.local.content import read_caption, read_file, read_keyboard, read_text
from bot.local.errors import ApiError, bad_request, unsupported
from bot.local.files import File
from bot.local.flood import FloodControl
from bot.local.markup import Marked, utf16_length
from bot.local.model import Chat, Json, Message
from bot.local.params import required
from bot.local.wire import member_json, message_json
from bot.local.world import World

DELETE_WITHIN_SECONDS = 48 * 3600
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
        if media.get("type") not in ("photo", "document"):
            raise unsupported(f"media of type {media.get('type')}")
        unparsable = "can't parse InputMedia: Can't parse entities"
        text, entities = read_caption(media, unparsable=unparsable)
        file = read_file(media.get("media"), media["type"], self._world.files)
        chat, message = self._editable(params)
        _check_right(chat, file)
        return self._edit(params, chat, message, text=text, entities=entities, file=file)

    def edit_message_reply_markup(self, params: Json) -> Json:
        return self._edit(params, *self._editable(params))

    def delete_message(self, params: Json) -> bool:
        chat = self._current_chat(params)
        message = _find(chat, params, "delete")
        is_admin = chat.statuses.get(self._world.bot.id) == "administrator"
        is_allowed = message.from_bot or chat.type == "private" or is_admin
        if not is_allowed or self._world.date() - message.date >= DELETE_WITHIN_SECONDS:
            whom = "" if chat.type == "supergroup" else " for everyone"
            raise bad_request(f"message can't be deleted{whom}")
        del chat.messages[message.id]
        return True

    def answer_callback_query(self, params: Json) -> bool:
        tap = self._world.open_taps.get(params.get("callback_query_id", ""))
        if tap is None or self._world.is_too_old(tap):
            raise bad_request(TAP_TOO_OLD)
        if utf16_length(params.get("text", "")) > MAX_TOAST:
            raise bad_request("MESSAGE_TOO_LONG")
        del self._world.open_taps[tap.id]
        tap.answered = True
        tap.toast = params.get("text") or None
        tap.alert = params.get("show_alert", False)
        return True

    def send_chat_action(self, params: Json) -> bool:
        chat = self._current_chat(params)
        _topic(chat, params)
        if params.get("action") not in CHAT_ACTIONS:
            raise bad_request("wrong parameter action in request")
        chat.bot_types_until = self._world.clock.now() + CHAT_ACTION_SECONDS
        return True

    def get_chat_member(self, params: Json) -> Json:
        chat = self._current_chat(params)
        user = self._world.users.get(required(params, "user_id", "invalid user_id specified"))
        if user is None:
            raise bad_request("member not found")
        return member_json(chat, user, chat.statuses.get(user.id, "left"))

    def _send(self, params: Json, marked: Marked, file: File | None) -> Json:
        keyboard = read_keyboard(params)
        chat = self._current_chat(params)
        topic = _topic(chat, params)
        if replied := _replied(chat, params):
            topic = topic or replied.topic
        if topic and not chat.topic_is_open[topic]:
            raise bad_request("TOPIC_CLOSED")
        _check_right(chat, file)
        self._admit(chat, is_edit=False)
        chat.bot_posted_last = True
        message = self._world.post(
            chat,
            self._world.bot,
            text=marked[0],
            entities=marked[1],
            file=file,
            keyboard=keyboard,
            topic=topic,
            reply_to=replied.id if replied else None,
        )
        return message_json(chat, message)

    def _edit(self, params: Json, chat: Chat, message: Message, **changes: Any) -> Json:
        edited = replace(message, keyboard=read_keyboard(params), **changes)
        self._admit(chat, is_edit=True)
        if edited == message:
            raise bad_request(NOT_MODIFIED)
        edited = self._world.store(chat, replace(edited, edit_date=self._world.date()))
        return message_json(chat, edited)

    def _editable(self, params: Json) -> tuple[Chat, Message]:
        chat = self._chat(params)
        message = _find(chat, params, "edit")
        if not message.from_bot:
            raise bad_request("message can't be edited")
        return chat, message

    def _chat(self, params: Json) -> Chat:
        chat = self._world.chats.get(required(params, "chat_id", "chat_id is empty"))
        if chat is None:
            raise bad_request("chat not found")
        if chat.shut_out:
            raise ApiError(403, f"Forbidden: {chat.shut_out}")
        return chat

    def _current_chat(self, params: Json) -> Chat:
        chat = self._chat(params)
        if chat.migrated_to:
            reason = "group chat was upgraded to a supergroup chat"
            raise bad_request(reason, migrate_to_chat_id=chat.migrated_to)
        return chat

    def _admit(self, chat: Chat, *, is_edit: bool) -> None:
        if self.flood:
            self.flood.admit(chat.id, self._world.clock.now(), is_edit=is_edit)


def _find(chat: Chat, params: Json, verb: str) -> Message:
    message_id = required(params, "message_id", "message identifier is not specified")
    if message_id not in chat.messages:
        raise bad_request(f"message to {verb} not found")
    return chat.messages[message_id]


def _topic(chat: Chat, params: Json) -> int | None:
    topic: int | None = params.get("message_thread_id") or None
    if topic and topic not in chat.topic_is_open:
        raise bad_request("message thread not found")
    return topic


def _replied(chat: Chat, params: Json) -> Message | None:
    if not (reply := params.get("reply_parameters")):
        return None
    message = chat.messages.get(reply.get("message_id"))
    if message is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _check_right(chat: Chat, file: File | None) -> None:
    what = f"{file.kind}s" if file else "text messages"
    if what in chat.forbidden:
        raise bad_request(f"not enough rights to send {what} to the chat")
