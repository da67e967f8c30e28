"""What a bot says about itself: its command menu and descriptions."""

import re
from typing import Any

from bot.local.errors import bad_request
from bot.local.markup import utf16_length
from bot.local.model import Chat, Json, User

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

    def __init__(self, chats: dict[int, Chat]) -> None:
        self.commands: dict[tuple[str, str], list[Json]] = {}  # by scope and language
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}
        # These two are set in BotFather.
        self.can_join_groups = True
        self.privacy_mode = True
        self._chats = chats

    def menu(self, chat: Chat, user: User) -> list[Json]:
        """The commands that a user sees in a chat: the narrowest scope that has any."""
        if chat.type == "private":
            scopes = [f"chat {chat.id}", "all_private_chats"]
        else:
            scopes = [
                f"chat_member {chat.id} {user.id}",
                f"chat_administrators {chat.id}",
                f"chat {chat.id}",
                "all_chat_administrators",
                "all_group_chats",
            ]
        for scope in (*scopes, "default"):
            if "administrators" in scope and not chat.is_admin(user.id):
                continue
            for language in _languages_of(user):
                if menu := self.commands.get((scope, language)):
                    return menu
        return []

    def description(self, user: User) -> str:
        """What a user reads in an empty chat with the bot."""
        return next(filter(None, map(self.descriptions.get, _languages_of(user))), "")

    def set_my_commands(self, params: Json) -> bool:
        commands = [_command(fields) for fields in params.get("commands", [])]
        if len(commands) > MAX_COMMANDS:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        self.commands[self._scope(params), _language(params)] = commands
        return True

    def get_my_commands(self, params: Json) -> list[Json]:
        return self.commands.get((self._scope(params), _language(params)), [])

    def delete_my_commands(self, params: Json) -> bool:
        self.commands.pop((self._scope(params), _language(params)), None)
        return True

    def set_my_description(self, params: Json) -> bool:
        text = params.get("description", "")
        if utf16_length(text) > MAX_DESCRIPTION:
            raise bad_request("BOT_DESC_INVALID")
        self.descriptions[_language(params)] = text
        return True

    def get_my_description(self, params: Json) -> Json:
        return {"description": self.descriptions.get(_language(params), "")}

    def set_my_short_description(self, params: Json) -> bool:
        text = params.get("short_description", "")
        if utf16_length(text) > MAX_SHORT_DESCRIPTION:
            raise bad_request("BOT_SHARETEXT_INVALID")
        self.short_descriptions[_language(params)] = text
        return True

    def get_my_short_description(self, params: Json) -> Json:
        return {"short_description": self.short_descriptions.get(_language(params), "")}

    def _scope(self, params: Json) -> str:
        scope = params.get("scope", {"type": "default"})
        try:
            ids = [int(scope[key]) for key in SCOPE_FIELDS[scope["type"]]]
        except (KeyError, TypeError, ValueError):
            raise bad_request("can't parse BotCommandScope") from None
        if ids and ids[0] not in self._chats:
            raise bad_request("chat not found")
        if ids and self._chats[ids[0]].type == "private" and scope["type"] != "chat":
            raise bad_request("can't use specified scope in private chats")
        return " ".join([scope["type"], *map(str, ids)])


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


def _languages_of(user: User) -> tuple[str, str]:
    return (user.language_code or "").partition("-")[0].lower(), ""


def _language(params: Json) -> str:
    language: str = params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language
