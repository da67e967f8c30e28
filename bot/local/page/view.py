"""A chat as the page is given it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.local.files import File
from bot.local.model import Chat, Json, Message
from bot.local.page.words import WORDS, PageLanguage
from bot.local.people import Person
from bot.local.rooms import Group
from bot.local.wire import button_json, entity_json
from bot.local.world import World


def languages_view(languages: Sequence[PageLanguage]) -> list[Json]:
    return [
        {
            "code": language.code,
            "name": language.name,
            "tags": [tag.lower() for tag in (language.code, *language.aliases)],
            "words": {key: language.words.get(key) or english for key, english in WORDS.items()},
        }
        for language in languages
    ]


def chat_view(world: World, person: Person, languages: Sequence[PageLanguage]) -> Json:
    chat = person.room.chat
    users = {each.code: replace(person.user, language_code=each.code) for each in languages}
    is_private = chat.type == "private"
    return {
        "bot": {"name": world.bot.name, "username": world.bot.username},
        "title": world.bot.name if is_private else chat.title,
        "isStarted": bool(chat.messages) if is_private else chat.has_member(world.bot.id),
        "commands": {code: world.profile.menu(chat, user) for code, user in users.items()},
        "description": {code: world.profile.description(user) for code, user in users.items()},
        "typingUntil": chat.bot_types_until,
        "messages": [_message_view(person, message) for message in person.messages],
    }


def chat_list_view(players: Sequence[Person], group: Group) -> Json:
    return {
        "players": [_summary(player.room.chat) for player in players],
        "group": _summary(group.chat),
    }


def _summary(chat: Chat) -> Json:
    """The ids of the bot's newest message and of its newest that rang, to tell what is unread."""
    sent = [message for message in chat.messages.values() if message.from_bot]
    return {
        "title": chat.title,
        "newest": max((message.id for message in sent), default=0),
        "newestRinging": max((message.id for message in sent if not message.silent), default=0),
    }


def _message_view(person: Person, message: Message) -> Json:
    replied = person.room.chat.messages.get(message.reply_to or 0)
    return {
        "id": message.id,
        "fromBot": message.from_bot,
        "isOwn": message.sender.id == person.id,
        "sender": message.sender.name,
        "quote": replied.text.partition("\n")[0] or replied.sender.name if replied else None,
        "date": message.date,
        "rang": message.from_bot and not message.silent,
        "text": message.text,
        "entities": [entity_json(entity) for entity in message.entities],
        "file": _file_view(message.file) if message.file else None,
        "keyboard": [[button_json(button) for button in row] for row in message.keyboard],
    }


def _file_view(file: File) -> Json:
    return {
        "kind": file.kind,
        "isPicture": file.is_picture,
        "url": f"/files/{file.id}",
        "name": file.name,
        "size": len(file.content),
        "width": file.width,
        "height": file.height,
    }
