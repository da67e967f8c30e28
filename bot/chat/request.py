"""What Telegram answers and sends, on its way into the library's objects."""

import json
from http import HTTPStatus
from typing import Any

from telegram import Update
from telegram.error import NetworkError
from telegram.request import HTTPXRequest

from bot.chat.tasks import log_crash

_BULK = ("reply_markup", "photo", "caption_entities", "entities", "from", "reply_to_message")
"""Of the bot's own messages. Making objects of these would cost more than playing the move."""


class ForeignAnswer(NetworkError):
    """Not the Bot API's own, so it says nothing of the request, the chat or the token."""

    def __init__(self, status: int) -> None:
        super().__init__(f"an answer that is not the Bot API's (HTTP {status})")
        self.status = status


class Request(HTTPXRequest):
    async def do_request(self, url: str, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        """The library goes by the status alone, and would take a proxy's 404 for a bad token."""
        status, payload = await super().do_request(url, *args, **kwargs)
        try:
            answer = json.loads(payload.decode(errors="replace"))
        except (ValueError, RecursionError):
            answer = None
        if not _is_the_bot_apis(url.rpartition("/")[2], status, answer):
            raise ForeignAnswer(status)
        return status, payload

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        answer = HTTPXRequest.parse_json_payload(payload)
        match answer:
            case {"result": {"message_id": _, "edit_date": _}}:
                answer["result"] = True  # as for an inline message; nothing is read of an edit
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


def _is_the_bot_apis(method: str, status: int, answer: object) -> bool:
    match answer:
        case {"ok": True, "result": result} if status == HTTPStatus.OK:
            return _is_result_of(method, result)
        case {"ok": False, "error_code": code, "description": str()}:
            # Telegram's 404 is for a wrong path. For a bad token it gives 401.
            return bool(code == status) and status not in (HTTPStatus.OK, HTTPStatus.NOT_FOUND)
    return False


def _is_result_of(method: str, result: object) -> bool:
    if method == "getUpdates":
        return isinstance(result, list) and all(
            isinstance(u, dict) and type(u.get("update_id")) is int for u in result
        )
    if method.startswith(("send", "edit")) and method != "sendChatAction":
        return isinstance(result, dict) and {"message_id", "date", "chat"} <= result.keys()
    return isinstance(result, dict | list) if method.startswith("get") else result is True


def _drop_bulk_of_tap(update: object) -> None:
    match update:
        case {"callback_query": {"message": dict(message)}}:
            _drop_bulk(message)


def _drop_bulk(message: dict[str, Any]) -> None:
    for name in _BULK:
        message.pop(name, None)
