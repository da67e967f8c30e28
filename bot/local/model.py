"""The nouns of a chat."""

from dataclasses import dataclass, field
from typing import Any, Literal

from bot.local.files import File

Json = dict[str, Any]
ChatType = Literal["private", "group", "supergroup"]
Restriction = Literal["CHAT_RESTRICTED", "CHAT_WRITE_FORBIDDEN", "CHAT_SEND_PLAIN_FORBIDDEN"]


@dataclass(frozen=True, slots=True)
class User:
    id: int
    name: str
    language_code: str | None = None
    username: str | None = None
    is_bot: bool = False


# Who a message is from when a chat has sent it.
ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
AS_CHANNEL = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
CHANNEL_POST = User(777000, "Telegram")


@dataclass(frozen=True, slots=True)
class Entity:
    """A marked stretch of text, measured in UTF-16 code units."""

    type: str
    offset: int
    length: int
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True, slots=True)
class Message:
    """A message at one moment. An edit makes a new value with the same id."""

    id: int
    chat_id: int
    sender: User
    date: int
    text: str = ""  # or the caption, without markup
    entities: tuple[Entity, ...] = ()
    file: File | None = None
    keyboard: Keyboard = ()
    topic: int | None = None
    reply_to: int | None = None
    edit_date: int | None = None
    service: Json | None = None
    thread: int | None = None  # the first of a chain of replies, such as a channel's post
    silent: bool = False  # sent with disable_notification
    origin: Json | None = None  # of a forwarded message

    @property
    def from_bot(self) -> bool:
        return self.sender.is_bot and self.sender not in (ANONYMOUS_ADMIN, AS_CHANNEL)

    @property
    def photo(self) -> bytes | None:
        return self.file.content if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> bytes | None:
        return self.file.content if self.file and self.file.kind == "document" else None

    @property
    def animation(self) -> bytes | None:
        return self.file.content if self.file and self.file.kind == "animation" else None

    def marked(self, entity_type: str) -> list[str]:
        """The stretches of text of one type, such as "code" or "bot_command"."""
        units = self.text.encode("utf-16-le")
        return [
            units[2 * entity.offset : 2 * (entity.offset + entity.length)].decode("utf-16-le")
            for entity in self.entities
            if entity.type == entity_type
        ]

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button:
        """The first button with exactly this label, or else the only one that contains it."""
        exact = [button for button in self.buttons if button.text == label]
        found = exact[:1] or [button for button in self.buttons if label in button.text]
        if len(found) != 1:
            labels = [button.text for button in self.buttons]
            raise LookupError(f"{len(found)} buttons match {label!r} among {labels}")
        return found[0]


@dataclass(slots=True)
class Chat:
    id: int
    type: ChatType
    title: str
    messages: dict[int, Message] = field(default_factory=dict)
    next_message_id: int = 1
    is_forum: bool = False
    topic_is_open: dict[int, bool] = field(default_factory=dict)
    statuses: dict[int, str] = field(default_factory=dict)  # by user id, as getChatMember says
    anonymous_admins: set[int] = field(default_factory=set)
    hides_members: bool = False
    is_direct_messages: bool = False
    readers: dict[int, User] = field(default_factory=dict)  # of direct messages, by their topic
    forbidden: set[str] = field(default_factory=set)  # such as "photos" and "text messages"
    restriction: Restriction | None = None
    shut_out: str | None = None  # why the bot gets a 403 here
    migrated_to: int | None = None
    privacy_mode: bool = True
    hears_replies_to_deleted: bool = False
    bot_posted_last: bool = False
    bot_types_until: float = 0

    def is_admin(self, user_id: int) -> bool:
        return self.statuses.get(user_id) in ("creator", "administrator")

    def has_member(self, user_id: int) -> bool:
        return self.statuses.get(user_id, "left") not in ("left", "kicked")


@dataclass(slots=True)
class Tap:
    """A press on an inline button, and the bot's answer once it has come."""

    id: str
    chat_id: int
    message_id: int
    data: str
    time: float
    answered: bool = False
    toast: str | None = None
    alert: bool = False
    url: str | None = None


@dataclass(slots=True)
class Request:
    """A call to the Bot API. Nested JSON is decoded, and files are `Upload`s where they belong."""

    method: str
    params: Json
    time: float
    status: int | None = None  # None while in flight; 0 when it ended with no answer
    description: str | None = None  # of the error, or the body of a raw answer
    took_effect: bool = False
    result: Any = None

    @property
    def chat_id(self) -> int | None:
        chat_id = self.params.get("chat_id")
        return chat_id if isinstance(chat_id, int) else None
