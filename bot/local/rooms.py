"""Chats, and what their owners can do to them."""

from dataclasses import replace
from typing import Literal

from bot.local.model import (
    ANONYMOUS_ADMIN,
    CHANNEL_POST,
    Chat,
    ChatType,
    Json,
    Message,
    Restriction,
    User,
)
from bot.local.wire import CHANNEL, message_json, user_json
from bot.local.world import World

TOPIC_COLOUR = 0x6FB9F0
SUPERGROUP_SHIFT = -1_000_000_000_000


def why_shut_out(kind: ChatType, status: str) -> str:
    return (
        f"bot {'was kicked from' if status == 'kicked' else 'is not a member of'} the {kind} chat"
    )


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

    def forbid(self, *what: Literal["photos", "animations", "documents", "text messages"]) -> None:
        """Set what the bot may not send. With no arguments it may send everything again."""
        self.chat.forbidden = set(what)

    def restrict(self, restriction: Restriction | None) -> None:
        """Refuse the bot with one of Telegram's bare codes, or with None stop doing so."""
        self.chat.restriction = restriction

    def tell_bot(self, kind: str, message: Message, replied: Message | None = None) -> Message:
        """Send the update, unless privacy mode keeps the message from the bot."""
        if self._reaches_bot(message, replied):
            self._world.updates.add(kind, message_json(self.chat, message))
        self._world.changes.announce()
        return message

    def _reaches_bot(self, message: Message, replied: Message | None) -> bool:
        chat, bot = self.chat, self._world.bot
        if chat.shut_out:
            return False
        if (
            message.service
            or chat.type == "private"
            or chat.is_admin(bot.id)
            or not chat.privacy_mode
        ):
            return True
        # Whether a reply to a deleted message gets through is decided in Telegram's closed servers.
        if (
            replied
            and replied.from_bot
            and (replied.id in chat.messages or chat.hears_replies_to_deleted)
        ):
            return True
        command = next((e for e in message.entities if e.type == "bot_command"), None)
        if command is None or command.offset:
            return False
        addressee = message.text[: command.length].partition("@")[2]
        return addressee.lower() == str(bot.username).lower() if addressee else chat.bot_posted_last

    def _announce(self, service: Json, topic: int | None = None, by: User | None = None) -> None:
        message = self._world.post(self.chat, by or self._owner, service=service, topic=topic)
        self.tell_bot("message", message)


class Group(Room):
    """A group or supergroup. People enter through `Person.inside`."""

    def make_admin(self, user: User) -> None:
        self.chat.statuses[user.id] = "administrator"

    def make_bot_admin(self) -> None:
        """An admin gets every message, whatever its privacy mode."""
        self._world.change_bot_status(self.chat, self._owner, "administrator")

    def hide_members(self) -> None:
        """getChatMember is then refused unless the bot is an admin."""
        self.chat.hides_members = True

    def add(self, user: User, *, by: User | None = None) -> None:
        """Without `by`, the user joins on their own."""
        self.chat.statuses[user.id] = "member"
        self._announce({"new_chat_members": [user_json(user)]}, by=by or user)

    def remove(self, user: User, *, ban: bool = False) -> None:
        """The user leaves, or is banned by the owner."""
        self.chat.statuses[user.id] = "kicked" if ban else "left"
        self.chat.anonymous_admins.discard(user.id)
        self._announce({"left_chat_member": user_json(user)}, by=None if ban else user)

    def add_bot(self, *, by: User | None = None) -> None:
        """The bot is told twice: of its new status, and by a message with new_chat_members."""
        if not self._world.profile.can_join_groups:
            raise ValueError("this bot can't join groups")
        self.chat.shut_out = None
        self._world.change_bot_status(self.chat, by or self._owner, "member")
        self.add(self._world.bot, by=by or self._owner)

    def kick_bot(self, *, ban: bool = True) -> None:
        status = "kicked" if ban else "left"
        self._world.change_bot_status(self.chat, self._owner, status)
        self._announce({"left_chat_member": user_json(self._world.bot)})
        self.chat.shut_out = why_shut_out(self.chat.type, status)

    def channel_post(self, text: str) -> Message:
        """A post of the linked channel, as it appears here. Replies to it are its comments."""
        if self.chat.type != "supergroup" or self.chat.is_forum:
            raise ValueError("only a supergroup without topics can hold a channel's comments")
        origin = {"type": "channel", "chat": CHANNEL, "message_id": 1, "date": self._world.date()}
        post = self._world.post(self.chat, CHANNEL_POST, text=text, origin=origin)
        return self.tell_bot("message", post)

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
