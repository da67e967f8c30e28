"""All that Telegram knows. The bot's side and the people's side both act on it."""

from collections import Counter, deque
from dataclasses import dataclass, replace
from typing import Any

from bot.local.clock import Changes, Clock
from bot.local.files import File, Files
from bot.local.model import Chat, Message, Request, Tap, User
from bot.local.profile import Profile
from bot.local.updates import Updates
from bot.local.wire import chat_json, member_json, user_json


@dataclass(frozen=True, slots=True)
class Retention:
    """How many of the newest things are kept. None keeps them all."""

    requests: int | None = None  # in the log, where they hold their uploads
    updates: int | None = None  # in `updates.sent`
    messages: int | None = None  # in each chat; older ones count as deleted
    files: int | None = None  # besides those that a kept message shows
    pictures: bool = True  # False keeps each photo's size and none of its bytes


class World:
    TAP_ANSWER_SECONDS = 15

    def __init__(self, bot: User, retention: Retention) -> None:
        self.bot = bot
        self.retention = retention
        self.clock = Clock()
        self.changes = Changes()
        self.updates = Updates(self.clock, self.changes, retention.updates)
        self.files = Files(retention.files)
        self.users: dict[int, User] = {bot.id: bot}
        self.chats: dict[int, Chat] = {}
        self.profile = Profile(self.chats)
        self.requests: deque[Request] = deque(maxlen=retention.requests)
        self.request_counts: Counter[str] = Counter()
        self.open_taps: dict[str, Tap] = {}

    def date(self) -> int:
        return int(self.clock.now())

    def post(
        self, chat: Chat, sender: User, replied: Message | None = None, **content: Any
    ) -> Message:
        """Add a message. `content` holds its other fields."""
        if replied:
            content["reply_to"] = replied.id
            if chat.type == "supergroup" and not content.get("topic"):
                content["thread"] = replied.thread or replied.id
        if sender == self.bot:
            chat.bot_types_until = 0
        chat.next_message_id += 1
        message = Message(chat.next_message_id - 1, chat.id, sender, self.date(), **content)
        return self.store(chat, message)

    def store(self, chat: Chat, message: Message) -> Message:
        if message.file:
            message = replace(message, file=self._keep(message.file))
        chat.messages[message.id] = message
        limit = self.retention.messages
        while limit is not None and len(chat.messages) > limit:
            del chat.messages[next(iter(chat.messages))]
        return message

    def open_tap(self, tap: Tap) -> None:
        while self.open_taps and self.is_too_old(oldest := next(iter(self.open_taps.values()))):
            del self.open_taps[oldest.id]
        self.open_taps[tap.id] = tap

    def is_too_old(self, tap: Tap) -> bool:
        return self.clock.now() - tap.time > self.TAP_ANSWER_SECONDS

    def change_bot_status(self, chat: Chat, by: User, status: str) -> None:
        old_status = chat.statuses.get(self.bot.id, "left")
        chat.statuses[self.bot.id] = status
        change = {
            "chat": chat_json(chat),
            "from": user_json(by),
            "date": self.date(),
            "old_chat_member": member_json(chat, self.bot, old_status),
            "new_chat_member": member_json(chat, self.bot, status),
        }
        self.updates.add("my_chat_member", change)

    def _keep(self, file: File) -> File:
        if file.kind == "photo" and not self.retention.pictures:
            file = replace(file, content=b"")
        self.files.add(file)
        return file
