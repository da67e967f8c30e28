"""How a command or a button is declared, in the `ROUTES` of the file that handles it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps

from bot.chat.handlers.context import HandlerContext
from bot.storage.models import Game

Handler = Callable[[HandlerContext], None]


@dataclass(frozen=True, slots=True)
class CommandRoute:
    name: str
    handler: Handler
    description: str
    """For Telegram's command menu."""
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ButtonRoute:
    """Old chats hold buttons for years, so a verb stays, and so does each argument it took."""

    verb: str
    handler: Handler
    argument: str | Callable[[str], object] = ""
    """A pattern, or a check. The handler meets no other argument, whatever a client sends."""
    is_admins_confirmation: bool = False
    """It is only ever the yes to a question that an admin must answer."""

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
