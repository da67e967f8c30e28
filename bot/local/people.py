"""What a person can do in a chat, and which of it reaches the bot."""

import secrets
from dataclasses import replace
from typing import Literal

from bot.local.content import MAX_CAPTION, MAX_TEXT, document
from bot.local.files import File, read_photo
from bot.local.markup import finish, utf16_length
from bot.local.model import ANONYMOUS_ADMIN, Button, Message, Tap, User
from bot.local.rooms import Group, Room
from bot.local.wire import chat_json, message_json, user_json
from bot.local.world import World

NOT_STARTED = "bot can't initiate conversation with a user"
BLOCKED = "bot was blocked by the user"


class Person:
    """A user in one chat or topic: their private chat with the bot, unless made by `inside`."""

    def __init__(
        self,
        world: World,
        user_id: int,
        room: Room,
        topic: int | None = None,
        *,
        anonymous: bool = False,
    ) -> None:
        self.id = user_id
        self.room = room
        self.topic = topic
        self._anonymous = anonymous
        self._world = world

    @property
    def user(self) -> User:
        return self._world.users[self.id]

    @property
    def chat_id(self) -> int:
        return self.room.id

    @property
    def messages(self) -> list[Message]:
        """What this chat or topic shows now, oldest first, without service messages."""
        return [m for m in self.room.messages if m.topic == self.topic and not m.service]

    @property
    def last_from_bot(self) -> Message | None:
        return next((message for message in reversed(self.messages) if message.from_bot), None)

    def inside(self, room: Room, *, topic: int | None = None, anonymous: bool = False) -> "Person":
        """The same user in a group or topic. To be anonymous makes them an admin there."""
        status = room.chat.statuses.setdefault(self.id, "member")
        if anonymous and isinstance(room, Group):
            room.chat.anonymous_admins.add(self.id)
            if status == "member":
                room.make_admin(self.user)
        return Person(self._world, self.id, room, topic, anonymous=anonymous)

    def set_language(self, language_code: str | None) -> None:
        self._world.users[self.id] = replace(self.user, language_code=language_code)

    def send(self, text: str, *, reply_to: Message | None = None) -> Message:
        return self._post(text, None, reply_to)

    def send_document(
        self,
        name: str,
        content: bytes,
        *,
        caption: str = "",
        stated_size: int | Literal["true"] | None = "true",
        reply_to: Message | None = None,
    ) -> Message:
        """`stated_size` is what the bot is told: the truth, any number, or nothing."""
        size = len(content) if stated_size == "true" else stated_size
        return self._post(caption, document(name, content, size), reply_to)

    def send_photo(
        self, content: bytes, *, caption: str = "", reply_to: Message | None = None
    ) -> Message:
        return self._post(caption, read_photo(content), reply_to)

    def send_sticker(self, *, reply_to: Message | None = None) -> Message:
        return self._post("", File("sticker", b"", None, width=512, height=512), reply_to)

    def edit(self, message: Message, text: str) -> Message:
        text, entities = finish(text)
        edited = replace(message, text=text, entities=entities, edit_date=self._world.date())
        return self._tell_bot("edited_message", self._world.store(self.room.chat, edited))

    def delete(self, message: Message) -> None:
        """Telegram tells a bot nothing of this."""
        del self._world.chats[message.chat_id].messages[message.id]
        self._world.changes.announce()

    def tap(self, message: Message, button: Button | str, *, inaccessible: bool = False) -> Tap:
        """Press a button, or the one with this label, as that snapshot of the message shows it."""
        if isinstance(button, str):
            button = message.button(button)
        if button.data is None:
            raise ValueError(f"{button.text!r} is a link, which tells the bot nothing")
        return self.tap_data(message, button.data, inaccessible=inaccessible)

    def tap_data(self, message: Message, data: str, *, inaccessible: bool = False) -> Tap:
        """Send any data at all, as a modified client can. A deleted message is inaccessible."""
        chat = self._world.chats[message.chat_id]
        tap = Tap(str(secrets.randbits(62)), chat.id, message.id, data, self._world.clock.now())
        self._world.open_tap(tap)
        if inaccessible or message.id not in chat.messages:
            shown = {"chat": chat_json(chat), "message_id": message.id, "date": 0}
        else:
            shown = message_json(chat, chat.messages[message.id])
        query = {
            "id": tap.id,
            "from": user_json(self.user),
            "message": shown,
            "chat_instance": str(chat.id),
            "data": data,
        }
        self._world.updates.add("callback_query", query)
        return tap

    def block_bot(self) -> None:
        private = self._world.chats[self.id]
        private.shut_out = BLOCKED
        self._world.change_bot_status(private, self.user, "kicked")

    def unblock_bot(self) -> None:
        private = self._world.chats[self.id]
        private.shut_out = None
        self._world.change_bot_status(private, self.user, "member")

    def _post(self, text: str, file: File | None, reply_to: Message | None) -> Message:
        text, entities = finish(text)
        if not (text or file):
            raise ValueError("Telegram sends no empty message")
        if utf16_length(text) > (MAX_CAPTION if file else MAX_TEXT):
            raise ValueError("the text is too long for one message")
        chat = self.room.chat
        if chat.shut_out == NOT_STARTED:
            chat.shut_out = None
        message = self._world.post(
            chat,
            ANONYMOUS_ADMIN if self._anonymous else self.user,
            text=text,
            entities=entities,
            file=file,
            topic=self.topic,
            reply_to=reply_to.id if reply_to else None,
        )
        return self._tell_bot("message", message)

    def _tell_bot(self, kind: str, message: Message) -> Message:
        if self._reaches_bot(message):
            self._world.updates.add(kind, message_json(self.room.chat, message))
        self._world.changes.announce()
        return message

    def _reaches_bot(self, message: Message) -> bool:
        chat, bot = self.room.chat, self._world.bot
        if chat.shut_out:
            return False
        is_admin = chat.statuses[bot.id] == "administrator"
        if chat.type == "private" or is_admin or not chat.privacy_mode:
            return True
        replied = chat.messages.get(message.reply_to or 0)
        if replied and replied.from_bot:
            return True
        command = next((e for e in message.entities if e.type == "bot_command"), None)
        if command is None or command.offset:
            return False
        addressee = message.text[: command.length].partition("@")[2]
        return addressee.lower() == str(bot.username).lower() if addressee else chat.bot_posted_last
