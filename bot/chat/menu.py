"""The commands that Telegram lists. The others work all the same."""

from bot.chat.words import N_, Words

MENU = {
    # Translators: The texts of the command menu, each shown beside its command.
    "new": N_("Deal a new game"),
    "board": N_("Show the table"),
    "hint": N_("Suggest a move"),
    "undo": N_("Take back the last turn"),
    "daily": N_("Play today's deal"),
    "challenge": N_("Challenge friends to this deal"),
    "games": N_("Resume a saved game"),
    "stats": N_("Show statistics"),
    "settings": N_("Change language, look and rules"),
    "help": N_("How to play here"),
}


def menu_in(language: str) -> list[tuple[str, str]]:
    return [(command, Words(language).say(text)) for command, text in MENU.items()]
