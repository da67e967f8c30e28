"""How a command or a button is declared, in the `ROUTES` of the file that handles it."""

import re
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import wraps

from bot.chat.handlers.context import HandlerContext
from bot.storage.models import Game

Handler = Callable[[HandlerContext], None]

ANY_WORDS = ".*"
COUNT = "[0-9]{1,9}"
MOVE = "[A2-9TJQK][SHCD]>[1-7F]"
ACTION = rf"D|next|all|finish|\+?{MOVE}(?:&\+?{MOVE})?"


@dataclass(frozen=True, slots=True)
class CommandRoute:
    name: str
    handler: Handler
    _: KW_ONLY
    takes: str = ""
    """A pattern for the words after it. The player is told that any others were ignored."""

    @property
    def aliases(self) -> str:
        """The text under which a language lists its other names for the command."""
        return f"command|{self.name}"

    def split(self, words: str) -> tuple[str, str]:
        """What the command takes of them, and the rest."""
        used = re.match(rf"(?:{self.takes})(?![^\s.,!?])", words, re.DOTALL)
        end = used.end() if used else 0
        return words[:end], words[end:].strip().strip(".,!? ")


@dataclass(frozen=True, slots=True)
class ButtonRoute:
    """Old chats hold buttons for years, so a verb stays, and so does each argument it took."""

    verb: str
    handler: Handler
    argument: str | Callable[[str], object] = ""
    """A pattern, or a check. The handler meets no other argument, whatever a client sends."""
    is_admins_confirmation: bool = False
    """It is only ever the yes to a question that an admin must answer."""
    before_yes: Handler | None = None
    """It may decline a yes from the wrong person, and the question then stays open."""

    def accepts(self, argument: str) -> bool:
        form = self.argument
        return bool(re.fullmatch(form, argument) if isinstance(form, str) else form(argument))


Routes = tuple[CommandRoute | ButtonRoute, ...]


def with_game(handler: Callable[[HandlerContext, Game], None]) -> Handler:
    @wraps(handler)
    def checked(context: HandlerContext) -> None:
        if game := context.game:
            handler(context, game)
        else:
            context.answer(context.words.say("There is no game here yet. Send /new to deal one."))

    return checked
