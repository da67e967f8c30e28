"""What a handler is given: one update at one seat, and the ways to answer it."""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.chat.buttons import Button, ShownOn
from bot.chat.context import ChatContext
from bot.chat.incoming import Incoming, Tap
from bot.chat.jobs.lookups import Lookup, LookupResults
from bot.chat.jobs.members import IsAdmin
from bot.chat.outbox.message import OutgoingMessage

T = TypeVar("T")


class Declined(Exception):
    """Ends a handler that has answered why it goes no further. What it has done is kept."""


@dataclass(slots=True, kw_only=True)
class HandlerContext(ChatContext):
    incoming: Incoming
    lookups: LookupResults
    toast: str | None = None
    was_late: bool = False
    argument_override: str | None = None
    """The part of the words that a command takes, or what a button carries if it was typed."""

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
        if self.argument_override is not None:
            return self.argument_override
        return self.button.argument if self.button else ""

    def was_tapped_on(self, shown_on: ShownOn) -> bool:
        return self.button is not None and self.button.shown_on is shown_on

    def fetch_and_rerun(self, lookup: Lookup[T]) -> T | None:
        """The first call rolls everything back. The handler runs again once the result is here."""
        return self.lookups.get_or_raise(lookup)

    def fetch_is_admin(self) -> bool | None:
        """A lookup, in a group. None if Telegram would not say."""
        incoming = self.incoming
        if not self.chat.is_group or incoming.is_anonymous_admin:
            return True
        return self.fetch_and_rerun(IsAdmin(incoming.chat_id, incoming.player.id))

    # Answering

    def send(self, message: OutgoingMessage) -> None:
        self.outbox.send(message)

    def send_or_edit(self, message: OutgoingMessage) -> None:
        """A reply's own button changes that reply in place."""
        if self.tap and self.tap.message_date and self.was_tapped_on(ShownOn.REPLY):
            self.outbox.edit(self.tap.message_id, message)
        else:
            self.send(message)

    def answer(self, text: str) -> None:
        """A toast for a tap, and a message for a message."""
        if self.tap:
            self.toast = text
        else:
            self.send(OutgoingMessage(text))

    def answer_late_tap(self) -> None:
        self.toast, self.was_late = self.words.say("The table has changed."), True
        self.outbox.show_unless_on_its_way()

    def ask_to_confirm(self, question: str, yes: str, verb: str, argument: str = "") -> None:
        game, ticket = self.game, self.outbox.open_confirmation()
        confirm = Button(ShownOn.CONFIRMATION, verb, game.id if game else 0, ticket, argument)
        cancel = replace(confirm, verb="cancel", argument="")
        buttons = [confirm.labelled(yes), cancel.labelled(self.words.say("Cancel"))]
        self.send(OutgoingMessage(question, keyboard=[buttons]))

    # Each of these answers the player, and ends the handler, unless its condition holds.

    def require_same_game(self) -> None:
        """For a button: it was shown with the game that is on the table."""
        if self.button and self.button.game != (self.game.id if self.game else 0):
            self.answer_late_tap()
            raise Declined

    def require_same_table(self) -> None:
        self.require_same_game()
        button, game = self.button, self.game
        if not button or not game or button.shown_on is ShownOn.CONFIRMATION:
            return
        if button.version != game.version:
            self.answer_late_tap()
            raise Declined

    def require_group_consent(self, question: str, verb: str, argument: str = "") -> None:
        """A group is asked first, and its yes comes back as a button with this verb."""
        if self.game and self.chat.is_group and not self.was_tapped_on(ShownOn.CONFIRMATION):
            self.ask_to_confirm(question, self.words.say("Yes"), verb, argument)
            raise Declined

    def require_admin(self) -> None:
        is_admin = self.fetch_is_admin()
        if is_admin is None:
            text = self.words.say(
                "Telegram won't tell me who is an admin here. Try again, or make me an admin."
            )
            self.answer(text)
        elif not is_admin:
            self.answer(self.words.say("Only the group's admins can do that."))
        if not is_admin:
            raise Declined
