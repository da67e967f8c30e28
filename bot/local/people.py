"""What a person can do in a chat, and which of it reaches the bot."""

import secrets
from dataclasses import replace
from typing import Any, Literal

from bot.local.content import MAX_CAPTION, MAX_TEXT, document
from bot.local.files import File, read_photo
from bot.local.links import read_start_link
from bot.local.markup import finish, utf16_length
from bot.local.model import ANONYMOUS_ADMIN, AS_CHANNEL, Button, Json, Message, Tap, User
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
        comments_of: Message | None = None,
        anonymous: bool = False,
        as_channel: bool = False,
    ) -> None:
        self.id = user_id
        self.room = room
        self.topic = topic
        self._post_commented = comments_of
        self._disguise = ANONYMOUS_ADMIN if anonymous else AS_CHANNEL if as_channel else None
        self._world = world

    @property
    def user(self) -> User:
        return self._world.users[self.id]

    @property
    def chat_id(self) -> int:
        return self.room.id

    @property
    def messages(self) -> list[Message]:
        """What this chat, topic or thread shows now, oldest first, without service messages."""
        shown = [m for m in self.room.messages if m.topic == self.topic and not m.service]
        post = self._post_commented
        return [m for m in shown if m.thread == post.id] if post else shown

    @property
    def last_from_bot(self) -> Message | None:
        return next((message for message in reversed(self.messages) if message.from_bot), None)

    @property
    def menu(self) -> list[Json]:
        """The commands that the app lists here."""
        return self._world.profile.menu(self.room.chat, self.user)

    @property
    def in_private(self) -> "Person":
        return Person(
            self._world, self.id, Room(self._world, self._world.chats[self.id], self.user)
        )

    def inside(
        self,
        room: Room,
        *,
        topic: int | None = None,
        comments_of: Message | None = None,
        anonymous: bool = False,
        as_channel: bool = False,
    ) -> "Person":
        """The same user in a group, topic or post's comments. To be anonymous makes an admin."""
        chat = room.chat
        status = chat.statuses.setdefault(self.id, "member")
        if anonymous and isinstance(room, Group):
            chat.anonymous_admins.add(self.id)
            if status == "member":
                room.make_admin(self.user)
        if chat.is_direct_messages:
            topic = self.id
            chat.readers[topic] = self.user
        return Person(
            self._world,
            self.id,
            room,
            topic,
            comments_of=comments_of,
            anonymous=anonymous,
            as_channel=as_channel,
        )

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
        chat = self.room.chat
        replied = chat.messages.get(message.reply_to or 0)
        return self.room.tell_bot("edited_message", self._world.store(chat, edited), replied)

    def forward(self, message: Message) -> Message:
        """Forward a message of any chat to this one. It keeps its buttons only if all are links."""
        origin = {"type": "user", "sender_user": user_json(message.sender), "date": message.date}
        return self._post(
            message.text,
            message.file,
            None,
            entities=message.entities,
            keyboard=message.keyboard if all(button.url for button in message.buttons) else (),
            origin=message.origin or origin,
        )

    def follow(self, link: Button | str) -> Message:
        """Open a link to the bot: `start` in the private chat, and `startgroup` in this group."""
        bot = self._world.bot
        url = link.url or "" if isinstance(link, Button) else link
        start = read_start_link(url, bot)
        if start is None:
            raise ValueError(f"{url!r} does not start this bot")
        if not start.for_group:
            return self.in_private.send(f"/start {start.parameter}")
        if not isinstance(self.room, Group):
            raise ValueError("a startgroup link needs a group")
        if not self.room.chat.has_member(bot.id):
            self.room.add_bot(by=self.user)
        return self.send(f"/start@{bot.username} {start.parameter}")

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

    def _post(
        self, text: str, file: File | None, reply_to: Message | None, **content: Any
    ) -> Message:
        text, entities = finish(text)
        if not (text or file):
            raise ValueError("Telegram sends no empty message")
        if utf16_length(text) > (MAX_CAPTION if file else MAX_TEXT):
            raise ValueError("the text is too long for one message")
        chat = self.room.chat
        if not chat.has_member(self.id):
            raise ValueError(f"{self.user.name} is no longer in this chat")
        if chat.shut_out == NOT_STARTED:
            chat.shut_out = None
        replied = reply_to or self._post_commented
        content = {"text": text, "entities": entities, "file": file, "topic": self.topic} | content
        message = self._world.post(chat, self._disguise or self.user, replied, **content)
        return self.room.tell_bot("message", message, replied)
