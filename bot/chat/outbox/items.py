"""One thing to send, lifted out of its transaction, and the ways that sending it can end."""

from dataclasses import dataclass

from bot.chat.board.view import BoardView
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.pacing import ChatPace
from bot.chat.outbox.seat import Show


@dataclass(frozen=True, slots=True)
class BoardItem:
    view: BoardView
    change: Show
    message_id: int | None
    message_is_text: bool
    changed_at: float


@dataclass(frozen=True, slots=True)
class MessageItem:
    id: int
    message: OutgoingMessage | None
    """None takes `message_id` away."""
    message_id: int | None
    post_key: str | None
    rings: bool


@dataclass(frozen=True, slots=True)
class Dispatch:
    """An item, with the state of its seat when it was taken out."""

    chat_id: int
    topic_id: int
    thread_id: int | None
    item: BoardItem | MessageItem
    revision: int
    failures: int
    pace: ChatPace
    others_due: bool
    taken_at: float
    """By the monotonic clock."""

    @property
    def is_board(self) -> bool:
        return isinstance(self.item, BoardItem)

    @property
    def is_removal(self) -> bool:
        return isinstance(self.item, MessageItem) and self.item.message is None


@dataclass(frozen=True, slots=True)
class Sent:
    """`message_id` is set if a new message was made."""

    message_id: int | None = None
    as_text: bool = False


@dataclass(frozen=True, slots=True)
class Skipped:
    """It can never be sent, and must block nothing behind it."""


@dataclass(frozen=True, slots=True)
class BoardLost:
    """Its message can't be edited. That is stored first, as the new one may land late too."""


@dataclass(frozen=True, slots=True)
class Paused:
    seconds: float


@dataclass(frozen=True, slots=True)
class Failed:
    retry_in: float
    ends_in: float | None = None
    """Set if the request may yet take effect: the time after which it no longer can."""


@dataclass(frozen=True, slots=True)
class Unreachable:
    """Nothing can be sent here for now. The board waits until someone there acts again."""

    blocked: bool = False
    """The bot has been blocked or removed, so the chat wants nothing more from it."""


Outcome = Sent | Skipped | BoardLost | Paused | Failed | Unreachable
