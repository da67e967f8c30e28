"""Chats, and what their owners can do to them."""

from dataclasses import replace
from typing import Literal

from bot.local.model import ANONYMOUS_ADMIN, Chat, Json, Message, User
from bot.local.wire import message_json
from bot.local.world import World

TOPIC_COLOUR = 0x6FB9F0
SUPERGROUP_SHIFT = -1_000_000_000_000


class Room:
    """A chat of any type."""

    def __init__(self, world: World, chat: Chat, owner: User) -> None:
        self.chat = chat
        self._world = world
        self._owner = owner
        world.chats[chat.id] = chat

    @property
    def id(self) -> int:
        return self.chat.id

    @property
    def messages(self) -> list[Message]:
        return list(self.chat.messages.values())

    def open_topic(self, name: str) -> int:
        """Return the topic's `message_thread_id`."""
        if self.chat.type != "private" and not self.chat.is_forum:
            raise ValueError("only a forum or a private chat has topics")
        topic = self.chat.next_message_id
        self.chat.topic_is_open[topic] = True
        self._announce({"forum_topic_created": {"name": name, "icon_color": TOPIC_COLOUR}}, topic)
        return topic

    def close_topic(self, topic: int) -> None:
        self.chat.topic_is_open[topic] = False
        self._announce({"forum_topic_closed": {}}, topic)

    def reopen_topic(self, topic: int) -> None:
        self.chat.topic_is_open[topic] = True
        self._announce({"forum_topic_reopened": {}}, topic)

    def delete_topic(self, topic: int) -> None:
        del self.chat.topic_is_open[topic]
        self.chat.messages = {m.id: m for m in self.messages if m.topic != topic}
        self._world.changes.announce()

    def forbid(self, *what: Literal["photos", "documents", "text messages"]) -> None:
        """Set what the bot may not send. With no arguments it may send everything again."""
        self.chat.forbidden = set(what)

    def _announce(self, service: Json, topic: int | None = None, by: User | None = None) -> None:
        message = self._world.post(self.chat, by or self._owner, service=service, topic=topic)
        if not self.chat.shut_out:
            self._world.updates.add("message", message_json(self.chat, message))


class Group(Room):
    """A group or supergroup with the bot in it. People enter through `Person.inside`."""

    def make_admin(self, user: User) -> None:
        self.chat.statuses[user.id] = "administrator"

    def make_bot_admin(self) -> None:
        """An admin gets every message, whatever its privacy mode."""
        self._world.change_bot_status(self.chat, self._owner, "administrator")

    def kick_bot(self) -> None:
        self.chat.shut_out = f"bot was kicked from the {self.chat.type} chat"
        self._world.change_bot_status(self.chat, self._owner, "kicked")

    def add_bot(self) -> None:
        self.chat.shut_out = None
        self._world.change_bot_status(self.chat, self._owner, "member")

    def let_another_bot_post(self) -> None:
        """In privacy mode, bare commands then go to that bot."""
        self.chat.bot_posted_last = False

    def upgrade(self, *, announce: bool = True) -> None:
        """Become a supergroup, with a new id. Unannounced, the bot learns it only by an error."""
        old = self.chat
        if old.type != "group":
            raise ValueError("this is a supergroup already")
        new = replace(
            old, id=old.id + SUPERGROUP_SHIFT, type="supergroup", messages={}, next_message_id=1
        )
        old.migrated_to = new.id
        self._world.chats[new.id] = new
        if announce:
            self._announce({"migrate_to_chat_id": new.id})
        self.chat = new
        if announce:
            self._announce({"migrate_from_chat_id": old.id}, by=ANONYMOUS_ADMIN)
