"""What Telegram answers and sends, on its way into the library's objects."""

from typing import Any

from telegram import Update
from telegram.request import HTTPXRequest

from bot.chat.tasks import log_crash

_BULK = ("reply_markup", "photo", "caption_entities", "entities", "from", "reply_to_message")
"""Of the bot's own messages. Making objects of these would cost more than playing the move."""


class Request(HTTPXRequest):
    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        answer = HTTPXRequest.parse_json_payload(payload)
        match answer:
            case {"result": {"message_id": _} as message}:
                _drop_bulk(message)
            case {"result": list(updates)}:
                for update in updates:
                    _drop_bulk_of_tap(update)
        return answer


def parse_update(raw: dict[str, Any]) -> Update:
    """One that is malformed comes out empty, so that it is confirmed and blocks nothing."""
    try:
        _drop_bulk_of_tap(raw)
        return Update.de_json(raw)
    except Exception as error:
        log_crash("Reading an update", error)
        return Update(raw["update_id"])


def _drop_bulk_of_tap(update: object) -> None:
    match update:
        case {"callback_query": {"message": dict(message)}}:
            _drop_bulk(message)


def _drop_bulk(message: dict[str, Any]) -> None:
    for name in _BULK:
        message.pop(name, None)
