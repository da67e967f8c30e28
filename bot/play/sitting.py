"""One transaction at one seat: who is there, and what the chat is owed for it."""

import secrets
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

from sqlalchemy.orm import Session

from bot.play.note import Note
from bot.storage import chats, outbox
from bot.storage.models import Chat, Game, Reply, Seat

MOVES_PAGE = 0
MENU_PAGE = -1
"""The keyboard's pages. Those of More… count from 1."""


class Player(NamedTuple):
    id: int
    name: str


class Show(IntEnum):
    """How much of the board must be sent again. Each includes the one before."""

    WORDS = 0
    PICTURE = 1
    NEW_MESSAGE = 2


@dataclass(slots=True)
class Wakes:
    """The chats that have stored work, to be started after the commit."""

    deliveries: set[int] = field(default_factory=set)
    questions: set[int] = field(default_factory=set)


@dataclass(slots=True)
class Sitting:
    session: Session
    seat: Seat
    now: float
    player: Player | None = None
    off_board: bool = False
    """The player is not looking at the board, so a changed table comes as a new message."""
    wakes: Wakes = field(default_factory=Wakes)

    @property
    def chat(self) -> Chat:
        return self.seat.chat

    @property
    def game(self) -> Game | None:
        return self.seat.game

    @property
    def previous_game(self) -> int | None:
        return (self.seat.note or {}).get("previous_game")

    def elsewhere(self, chat_id: int, topic_id: int) -> "Sitting | None":
        seat = chats.find_seat(self.session, chat_id, topic_id)
        return Sitting(self.session, seat, self.now, wakes=self.wakes) if seat else None

    def all_topics(self) -> list["Sitting"]:
        """At each of the chat's seats, this one included."""
        seats = chats.seats_of(self.session, self.chat.id)
        return [Sitting(self.session, seat, self.now, wakes=self.wakes) for seat in seats]

    def announce(self, note: Note) -> None:
        """Show the table, with what has just happened to it."""
        seat = self.seat
        seat.note, seat.page = note.to_json(), MOVES_PAGE
        if self.chat.is_group:
            seat.mover_id, seat.mover_name = self.player or (None, None)
        self.show(Show.NEW_MESSAGE if self.off_board else Show.PICTURE)

    def turn_page(self, page: int) -> None:
        self.seat.page = page
        self.show(Show.WORDS)

    def show(self, change: Show) -> None:
        seat = self.seat
        if not seat.game:
            return
        seat.revision += 1
        if change >= Show.PICTURE:
            seat.picture_revision = seat.revision
        if change >= Show.NEW_MESSAGE:
            seat.message_revision = seat.revision
        seat.owed_since = seat.owed_since or self.now
        self._make_due()

    def show_in_all_topics(self, change: Show) -> None:
        for topic in self.all_topics():
            topic.show(change)

    def reply(
        self,
        content: dict[str, Any] | None,
        *,
        message_id: int | None = None,
        challenge_token: str | None = None,
    ) -> None:
        """Queue a message behind the board as it now stands. See `Reply` for the arguments."""
        seat = self.seat
        reply = Reply(
            chat_id=seat.chat_id,
            topic_id=seat.topic_id,
            content=content,
            message_id=message_id,
            after_revision=seat.revision,
            challenge_token=challenge_token,
        )
        outbox.add_reply(self.session, reply)
        self._make_due()

    def retire(self, message_id: int) -> None:
        self.reply(None, message_id=message_id)

    def clear_table(self) -> None:
        """Leave the seat with no game and no board."""
        seat = self.seat
        seat.game = seat.note = seat.mover_id = seat.mover_name = seat.resend_at = None
        seat.confirmation, seat.delivered_revision = None, seat.revision
        if seat.message_id:
            self.retire(seat.message_id)
            seat.message_id = None

    def open_confirmation(self) -> int:
        """A ticket for a yes-or-no question. It closes the one before."""
        self.seat.confirmation = secrets.randbits(31) + 1
        return self.seat.confirmation

    def close_confirmation(self, ticket: int) -> bool:
        """Only the first answer counts: a second tap may be on its way before the buttons go."""
        is_open = self.seat.confirmation == ticket
        if is_open:
            self.seat.confirmation = None
        return is_open

    def _make_due(self) -> None:
        self.seat.due_at = min(self.seat.due_at or self.now, self.now)
        self.wakes.deliveries.add(self.seat.chat_id)
