"""The chat as the page is given it."""

from dataclasses import replace

from bot.local.files import File
from bot.local.model import Json, Message
from bot.local.people import Person
from bot.local.wire import button_json, entity_json
from bot.local.world import World

LANGUAGES = ("en", "nb")


def chat_view(world: World, person: Person) -> Json:
    descriptions = world.profile.descriptions
    return {
        "bot": {"name": world.bot.name, "username": world.bot.username},
        "commands": {
            code: world.profile.menu(person.room.chat, replace(person.user, language_code=code))
            for code in LANGUAGES
        },
        "description": {code: descriptions.get(code) or descriptions.get("") for code in LANGUAGES},
        "typingUntil": world.chats[person.chat_id].bot_types_until,
        "messages": [_message_view(message) for message in person.messages],
    }


def _message_view(message: Message) -> Json:
    return {
        "id": message.id,
        "fromBot": message.from_bot,
        "date": message.date,
        "text": message.text,
        "entities": [entity_json(entity) for entity in message.entities],
        "file": _file_view(message.file) if message.file else None,
        "keyboard": [[button_json(button) for button in row] for row in message.keyboard],
    }


def _file_view(file: File) -> Json:
    return {
        "kind": file.kind,
        "url": f"/files/{file.id}",
        "name": file.name,
        "size": len(file.content),
        "width": file.width,
        "height": file.height,
    }
