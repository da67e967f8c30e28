"""What a handler is given: one update at one seat, and the ways to answer it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, TypeVar, cast

from bot.chat.buttons import Button, Place, Verb
from bot.chat.incoming import Command, Incoming, Tap
from bot.chat.letter import Letter
from bot.chat.needs import IsAdmin, Missing, Need
from bot.chat.words import Words
from bot.play.preferences import setting
from bot.play.sitting import Show, Sitting
from bot.storage.models import Chat, Game

T = TypeVar("T")


def words_of(chat: Chat) -> Words:
    return Words(setting(chat, "language"), spoken=setting(chat, "view") == "text")


@dataclass(slots=True)
class Visit:
    sitting: Sitting
    incoming: Incoming
    bot_name: str
    fetched: Mapping[Need[Any], Any]
    toast: str | None = None

    @property
    def words(self) -> Words:
        return words_of(self.sitting.chat)

    @property
    def tap(self) -> Tap | None:
        content = self.incoming.content
        return content if isinstance(content, Tap) else None

    @property
    def button(self) -> Button | None:
        return self.tap.button if self.tap else None

    @property
    def argument(self) -> str:
        """What follows the command, or what the button carries."""
        if isinstance(content := self.incoming.content, Command):
            return content.argument
        return self.button.argument if self.button else ""

    def is_from(self, place: Place) -> bool:
        return self.button is not None and self.button.place is place

    def need(self, need: Need[T]) -> T | None:
        if need not in self.fetched:
            raise Missing(need)
        return cast(T | None, self.fetched[need])

    def send(self, letter: Letter) -> None:
        self.sitting.reply(dict(letter))

    def send_or_edit(self, letter: Letter) -> None:
        """A reply's own button changes that reply in place."""
        in_place = self.tap and self.tap.message_date and self.is_from(Place.REPLY)
        message_id = self.tap.message_id if self.tap and in_place else None
        self.sitting.reply(dict(letter), message_id=message_id)

    def answer(self, text: str) -> None:
        """A toast for a tap, and a message for a message."""
        if self.tap:
            self.toast = text
        else:
            self.send({"text": text})

    def answer_late_tap(self) -> None:
        self.toast = self.words.say("The table has changed.")
        seat = self.sitting.seat
        is_on_its_way = seat.due_at and seat.revision > seat.delivered_revision
        if not is_on_its_way:
            self.sitting.show(Show.PICTURE)

    def is_late(self, *, same_table: bool = True) -> bool:
        """Answer and return True if the button was shown with another game, or another table."""
        button, game = self.button, self.sitting.game
        if not button:
            return False
        late = button.game != (game.id if game else 0)
        if game and same_table and button.place is not Place.CONFIRMATION:
            late |= button.version != game.version
        if late:
            self.answer_late_tap()
        return late

    def must_confirm(self, question: str, verb: Verb, argument: str = "") -> bool:
        """In a group, ask and return True unless this is the answer to that question."""
        game = self.sitting.game
        if not game or not self.sitting.chat.is_group or self.is_from(Place.CONFIRMATION):
            return False
        self.ask_to_confirm(question, self.words.say("Yes"), verb, argument)
        return True

    def ask_to_confirm(self, question: str, yes: str, verb: Verb, argument: str = "") -> None:
        game, ticket = self.sitting.game, self.sitting.open_confirmation()
        confirm = Button(Place.CONFIRMATION, verb, game.id if game else 0, ticket, argument)
        cancel = replace(confirm, verb=Verb.CANCEL, argument="")
        keys = [confirm.key(yes), cancel.key(self.words.say("Cancel"))]
        self.send({"text": question, "keyboard": [keys]})

    def is_admin(self) -> bool | None:
        """None if Telegram would not say."""
        incoming = self.incoming
        if not self.sitting.chat.is_group or incoming.is_anonymous_admin:
            return True
        return self.need(IsAdmin(incoming.chat_id, incoming.player.id))

    def refuses_non_admin(self) -> bool:
        is_admin = self.is_admin()
        if is_admin is None:
            self.answer(self.words.say("I couldn't check who is an admin here. Please try again."))
        elif not is_admin:
            self.answer(self.words.say("Only the group's admins can do that."))
        return not is_admin


Handler = Callable[[Visit], None]


def with_game(handler: Callable[[Visit, Game], None]) -> Handler:
    @wraps(handler)
    def checked(visit: Visit) -> None:
        if game := visit.sitting.game:
            handler(visit, game)
        else:
            visit.answer(visit.words.say("There is no game here yet. Send /new to deal one."))

    return checked
