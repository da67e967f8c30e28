"""What Telegram shows of the bot, in each language: its command menu and its descriptions."""

import logging
from functools import partial

from telegram import Bot
from telegram.error import TelegramError

from bot.chat.client import retry_at_start
from bot.chat.menu import menu_in
from bot.chat.words import Words
from bot.locales import ENGLISH, by_app_code

log = logging.getLogger(__name__)


async def register(bot: Bot) -> None:
    """A failure is only logged: the game works without the profile."""
    for code, language in _audiences().items():
        try:
            await _register(bot, code, Words(language))
        except TelegramError as error:
            log.warning("Couldn't register the command menu and descriptions: %s", error)
            return


def _audiences() -> dict[str | None, str]:
    """Telegram takes only codes of two letters here. None serves everyone else."""
    by_region = {code.partition("-")[0]: language for code, language in by_app_code().items()}
    found = (by_region | dict(by_app_code())).items()
    return {None: ENGLISH} | {c: each for c, each in found if len(c) == 2 and each != ENGLISH}


async def _register(bot: Bot, code: str | None, words: Words) -> None:
    """Only what has changed is set, since Telegram limits such changes."""
    menu = menu_in(words.language)
    listed = await retry_at_start(partial(bot.get_my_commands, language_code=code))
    if [(entry.command, entry.description) for entry in listed] != menu:
        await retry_at_start(partial(bot.set_my_commands, menu, language_code=code))

    # Translators: Shown in an empty chat with the bot. At most 512 characters.
    description = words.say(
        "Klondike solitaire, right here in the chat. Tap a move under the table, and get all 52 "
        "cards home.\n\n"
        "There is a new deal every day, with hints when you want them. Every move is saved, so "
        "you can come back at any time. Add me to a group to play together."
    )
    shown = await retry_at_start(partial(bot.get_my_description, code))
    if shown.description != description:
        await retry_at_start(partial(bot.set_my_description, description, code))

    # Translators: Shown on the bot's profile and with links to it. At most 120 characters.
    short = words.say("Klondike solitaire in your chat, alone or with friends. A new deal daily.")
    shown_short = await retry_at_start(partial(bot.get_my_short_description, code))
    if shown_short.short_description != short:
        await retry_at_start(partial(bot.set_my_short_description, short, code))
