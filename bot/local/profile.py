"""What a bot says about itself: its command menu and descriptions."""

import re
from typing import Any

from bot.local.errors import bad_request
from bot.local.markup import utf16_length
from bot.local.model import Json

MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120
SCOPE_FIELDS = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "all_chat_administrators": (),
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


class Profile:
    """Each part is kept by language, with "" for all the others."""

    def __init__(self) -> None:
        self.commands: dict[tuple[str, str], list[Json]] = {}  # by scope and language
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}

    def private_menu(self, chat_id: int, language: str) -> list[Json]:
        """The commands that a user sees in private: the narrowest scope that has any."""
        for scope in (f"chat {chat_id}", "all_private_chats", "default"):
            if menu := self.commands.get((scope, language)) or self.commands.get((scope, "")):
                return menu
        return []

    def set_my_commands(self, params: Json) -> bool:
        commands = [_command(fields) for fields in params.get("commands", [])]
        if len(commands) > MAX_COMMANDS:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        self.commands[_scope(params), _language(params)] = commands
        return True

    def get_my_commands(self, params: Json) -> list[Json]:
        return self.commands.get((_scope(params), _language(params)), [])

    def set_my_description(self, params: Json) -> bool:
        text = params.get("description", "")
        if utf16_length(text) > MAX_DESCRIPTION:
            raise bad_request("BOT_DESC_INVALID")
        self.descriptions[_language(params)] = text
        return True

    def set_my_short_description(self, params: Json) -> bool:
        text = params.get("short_description", "")
        if utf16_length(text) > MAX_SHORT_DESCRIPTION:
            raise bad_request("BOT_SHARETEXT_INVALID")
        self.short_descriptions[_language(params)] = text
        return True


def _command(fields: Any) -> Json:
    match fields:
        case {"command": str(command), "description": str(description)}:
            command = command.removeprefix("/")
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 0 < utf16_length(description.strip()) <= MAX_COMMAND_DESCRIPTION:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
            return {"command": command, "description": description}
    raise bad_request("can't parse BotCommand")


def _scope(params: Json) -> str:
    scope = params.get("scope", {"type": "default"})
    try:
        return " ".join([scope["type"], *(str(scope[key]) for key in SCOPE_FIELDS[scope["type"]])])
    except (KeyError, TypeError):
        raise bad_request("can't parse BotCommandScope") from None


def _language(params: Json) -> str:
    language: str = params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language
