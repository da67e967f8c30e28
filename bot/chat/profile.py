"""The command menu, in each language."""

import logging
from functools import partial

from telegram import Bot
from telegram.error import TelegramError

from bot.chat.client import retry_at_start
from bot.chat.handlers.routes import COMMANDS
from bot.chat.words import APP_LANGUAGES, Words

log = logging.getLogger(__name__)


async def register(bot: Bot) -> None:
    """A failure is only logged: the commands work without the menu."""
    try:
        for app_language, language in APP_LANGUAGES.items():
            say = Words(language).say
            code = None if language == "en" else app_language  # English serves everyone else
            menu = [(name, say(route.description)) for name, route in COMMANDS.items()]
            await retry_at_start(partial(bot.set_my_commands, menu, language_code=code))
    except TelegramError as error:
        log.warning("Couldn't register the command menu: %s", error)
