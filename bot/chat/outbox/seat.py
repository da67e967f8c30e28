"""Noting what a seat is to get, inside the transaction that causes it."""

import secrets
import zlib
from dataclasses import dataclass
from enum import IntEnum

from sqlalchemy.orm import Session

from bot.chat.board.view import MOVES_PAGE
from bot.chat.menu import menu_in
from bot.chat.outbox import queries
from bot.chat.outbox.message import CommandMenu, OutgoingMessage, Priority
from bot.storage import chats
from bot.storage.database import wake_after_commit
from bot.storage.locks import Work
from bot.storage.models import Post, QueuedMessage, Seat

_DAY = 24 * 3600
_REPLYING_SECONDS = 30


class Show(IntEnum):
    """How much of the board must be sent again. Each includes the one before."""

    WORDS = 0
    PICTURE = 1
    NEW_MESSAGE = 2


@dataclass(frozen=True, slots=True)
class Outbox:
    session: Session
    seat: Seat
    now: float

    # The board

    @property
    def is_board_behind(self) -> bool:
        """The chat does not show the newest table yet."""
        return self.seat.game is not None and self.seat.revision > self.seat.delivered_revision

    def show(self, change: Show, priority: Priority = Priority.ANSWER) -> None:
        seat = self.seat
        if not seat.game:
            return
        seat.revision += 1
        if change >= Show.PICTURE:
            seat.picture_revision = seat.revision
        if change >= Show.NEW_MESSAGE:
            seat.message_revision = seat.revision
        seat.changed_at = seat.changed_at or self.now
        self.make_due(priority)

    def show_moves(self, change: Show) -> None:
        self.seat.page = MOVES_PAGE
        self.show(change)

    def show_page(self, page: int) -> None:
        self.seat.page = page
        self.show(Show.WORDS)

    def repaint_all_topics(self) -> None:
        for topic in self._topics():
            topic.show(Show.PICTURE, self._priority_of(topic))

    def show_unless_on_its_way(self) -> None:
        if not (self.seat.due_at and self.is_board_behind):
            self.show(Show.PICTURE)

    def replace_if_outdated(self, tapped_id: int, sent_at: float | None) -> None:
        """A tapped board that is a spare, deleted or far up the chat gives way to a new one."""
        seat = self.seat
        is_new_board_due = seat.message_revision > seat.delivered_revision
        if is_new_board_due and tapped_id > (seat.message_id or 0):
            return  # tapped before its delivery was recorded
        is_spare = tapped_id != seat.message_id
        if is_spare or not sent_at or self.now - sent_at > _DAY:
            self.show(Show.NEW_MESSAGE)
        if is_spare and sent_at:
            self.remove(tapped_id)

    def keep_old_board_for_replies(self) -> None:
        """Others may be typing a reply to it, and one to a deleted message may never arrive."""
        seat = self.seat
        if seat.message_id and seat.message_revision > seat.delivered_revision:
            held_until = self.now + _REPLYING_SECONDS
            self._queue(
                QueuedMessage(message_id=seat.message_id, rings=False, held_until=held_until)
            )

    def remove_board(self) -> None:
        seat = self.seat
        seat.resend_at, seat.confirmation, seat.delivered_revision = None, None, seat.revision
        if seat.message_id:
            self.remove(seat.message_id)
            seat.message_id = None

    # Other messages. Each follows the board as it now stands.

    def send(
        self,
        message: OutgoingMessage,
        *,
        post: str | None = None,
        priority: Priority = Priority.ANSWER,
        rings: bool = False,
        earliest: float | None = None,
        latest: float | None = None,
    ) -> None:
        """With `post`, the message is remembered by that key, and sending it again changes it.

        One that has not gone out by its `latest` time is dropped.
        """
        queued = QueuedMessage(content=message.to_json(), post_key=post, rings=rings)
        queued.held_until, queued.expires_at = earliest, latest
        if post and (unsent := queries.queued_post(self.session, self.seat.chat_id, post)):
            queued.rings, queued.expires_at = rings or unsent.rings, latest or unsent.expires_at
        self._queue(queued, priority)

    def edit(
        self, message_id: int, message: OutgoingMessage, priority: Priority = Priority.ANSWER
    ) -> None:
        queued = QueuedMessage(content=message.to_json(), message_id=message_id, rings=False)
        self._queue(queued, priority)

    def remove(self, message_id: int) -> None:
        self._queue(QueuedMessage(message_id=message_id, rings=False))

    def keep_command_menu_in(self, language: str | None) -> None:
        """The chat's own menu, renewed when it would differ. None brings back the usual one."""
        chat = self.seat.chat
        checksum = language and zlib.crc32(repr((chat.id, menu_in(language))).encode())
        if chat.state.get("menu") != checksum:
            chat.set_state("menu", checksum)
            menu = OutgoingMessage("", attachment=CommandMenu(language))
            # As a post, it replaces an earlier one and is never dropped for room.
            self.send(menu, post="command menu", priority=Priority.BACKGROUND)

    def drop_unsent_messages(self) -> None:
        at_seat = QueuedMessage.topic_id == self.seat.topic_id
        queries.delete_messages(self.session, self.seat.chat_id, at_seat, queries.IS_PLAIN)

    # Posts: messages that are changed later, by a key that is unique in their chat

    def post_id(self, key: str) -> int | None:
        """Its message's id, once it has been sent."""
        post = self.session.get(Post, (self.seat.chat_id, key))
        return post.message_id if post else None

    def has_post(self, key: str) -> bool:
        """Sent or still queued."""
        return bool(self.post_id(key) or queries.queued_post(self.session, self.seat.chat_id, key))

    def close_post(self, key: str, last_words: OutgoingMessage | None) -> None:
        """Overwrite it after all answers, or with None remove it. Its key is then free again."""
        queries.delete_messages(self.session, self.seat.chat_id, QueuedMessage.post_key == key)
        if post := self.session.get(Post, (self.seat.chat_id, key)):
            self.session.delete(post)
            if last_words:
                self.edit(post.message_id, last_words, Priority.BACKGROUND)
            else:
                self.remove(post.message_id)

    def clear_chat(self, blank_post: OutgoingMessage) -> None:
        """Remove every topic's board, and overwrite the posts, which may hold names."""
        queries.delete_messages(self.session, self.seat.chat_id, QueuedMessage.message_id.is_(None))
        queries.release_changes(self.session, self.seat.chat_id)
        topics = {topic.seat.topic_id: topic for topic in self._topics()}
        for post in queries.posts_of(self.session, self.seat.chat_id):
            topics.get(post.topic_id, self).close_post(post.key, blank_post)
        for topic in topics.values():
            topic.remove_board()
            topic.seat.priority = self._priority_of(topic)

    # Yes-or-no questions

    def open_confirmation(self) -> int:
        """A ticket for the question's buttons. It closes the question before."""
        self.seat.confirmation = secrets.randbits(31) + 1
        return self.seat.confirmation

    def close_confirmation(self, ticket: int) -> bool:
        """Only the first answer counts: a second tap may be on its way before the buttons go."""
        is_open = self.seat.confirmation == ticket
        if is_open:
            self.seat.confirmation = None
        return is_open

    # When delivery looks here

    def note_activity(self, thread_id: int | None) -> None:
        """Someone has acted here, and what follows goes to where they are."""
        self.seat.thread_id = thread_id
        self.seat.failures = 0  # or taps during an outage would use up the retries

    def make_due(self, priority: Priority = Priority.ANSWER) -> None:
        seat = self.seat
        seat.priority = priority if seat.due_at is None else min(seat.priority, priority)
        seat.due_at = min(seat.due_at or self.now, self.now)
        wake_after_commit(self.session, Work.DELIVER, self.seat.chat_id)

    def _queue(self, queued: QueuedMessage, priority: Priority = Priority.ANSWER) -> None:
        seat = self.seat
        queued.chat_id, queued.topic_id = seat.chat_id, seat.topic_id
        queued.after_revision, queued.priority = seat.revision, priority
        queued.thread_id = seat.thread_id if priority is Priority.ANSWER else None
        queries.add_message(self.session, queued)
        if queued.held_until is None:
            self.make_due(priority)

    def _priority_of(self, topic: "Outbox") -> Priority:
        """The topic in use comes first."""
        return Priority.ANSWER if topic.seat is self.seat else Priority.BACKGROUND

    def _topics(self) -> list["Outbox"]:
        seats = chats.seats_of(self.session, self.seat.chat_id)
        return [Outbox(self.session, seat, self.now) for seat in seats]


def follow_supergroup(session: Session, old_id: int, new_id: int, now: float) -> None:
    """Move a group to its new id, and send its boards there."""
    if chats.renumber_chat(session, old_id, new_id):
        queries.void_message_ids(session, new_id)
        wake_after_commit(session, Work.DELIVER, new_id)
        for seat in chats.seats_of(session, new_id):
            Outbox(session, seat, now).show(Show.NEW_MESSAGE)
