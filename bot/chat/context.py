"""One transaction at one seat, with the ways to tell the chat what happened."""

from dataclasses import dataclass

from bot.chat.outbox.seat import Outbox, Show
from bot.chat.preferences import setting, words_of
from bot.chat.words import Words
from bot.play import events
from bot.play.context import PlayContext
from bot.play.events import LastEvent
from bot.storage import chats
from bot.storage.models import Seat


@dataclass(slots=True, kw_only=True)
class ChatContext(PlayContext):
    bot_name: str
    off_board: bool = False
    """The player is not looking at the board, so a changed table comes as a new message."""

    @property
    def words(self) -> Words:
        return words_of(self.chat)

    @property
    def outbox(self) -> Outbox:
        return Outbox(self.session, self.seat, self.now)

    def setting(self, name: str) -> str:
        return setting(self.chat, name)

    @property
    def has_strip(self) -> bool:
        return self.setting("strip") == "on"

    def announce(self, event: LastEvent) -> None:
        """Show the table, with what has just happened to it."""
        events.record(self, event)
        self.outbox.show_moves(Show.NEW_MESSAGE if self.off_board else Show.PICTURE)

    def at(self, seat: Seat) -> "ChatContext":
        return ChatContext(self.session, seat, self.now, bot_name=self.bot_name)

    def elsewhere(self, chat_id: int, topic_id: int) -> "ChatContext | None":
        seat = chats.find_seat(self.session, chat_id, topic_id)
        return self.at(seat) if seat else None
