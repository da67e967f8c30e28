"""A request's parameters, from a query, a form, JSON or multipart, as one typed dictionary."""

import json
from typing import Any

from tornado.httputil import HTTPServerRequest

from bot.local.errors import bad_request
from bot.local.files import Upload
from bot.local.model import Json

_NAMES = {
    int: "cache_time chat_id direct_messages_topic_id duration height limit max_connections "
    "message_id message_thread_id offset reply_to_message_id timeout user_id width",
    bool: "allow_paid_broadcast allow_sending_without_reply disable_content_type_detection "
    "disable_notification drop_pending_updates has_spoiler protect_content return_bots show_alert "
    "show_caption_above_media",
    list: "allowed_updates caption_entities commands entities message_ids",
    dict: "link_preview_options media reply_markup reply_parameters scope",
}
# A form holds only strings, so a parameter's name must tell its type.
TYPES: dict[str, type] = {name: kind for kind, names in _NAMES.items() for name in names.split()}


def decode(request: HTTPServerRequest) -> Json:
    try:
        params: Json = {name: values[-1].decode() for name, values in request.arguments.items()}
        if request.body and request.headers.get("Content-Type", "").startswith("application/json"):
            params |= _json_body(request.body)
    except UnicodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    params = {name: _typed(name, value) for name, value in params.items() if value is not None}
    for name, (file, *_) in request.files.items():
        _attach(params, name, Upload(file.filename, file.body))
    return params


def required(params: Json, name: str, complaint: str) -> Any:
    if params.get(name, "") == "":
        raise bad_request(complaint)
    return params[name]


def _json_body(body: bytes) -> Json:
    try:
        params = json.loads(body)
    except ValueError:
        params = None
    if not isinstance(params, dict):
        raise bad_request("can't parse JSON object")
    json.dumps(params, ensure_ascii=False).encode()  # JSON can spell half a surrogate pair
    return params


def _typed(name: str, value: Any) -> Any:
    kind = TYPES.get(name, str)
    if kind is str:
        return value if isinstance(value, str) else json.dumps(value)
    if isinstance(value, str):
        if kind is bool:
            return value.strip().lower() in ("true", "yes", "1")
        try:
            value = json.loads(value)
        except ValueError:
            if name == "chat_id":  # may be a @username
                return value
    if type(value) is not kind:
        what = "JSON object" if kind in (list, dict) else "value"
        raise bad_request(f"can't parse {name} {what}")
    return value


def _attach(params: Json, name: str, upload: Upload) -> None:
    reference = f"attach://{name}"
    for holder in (params, params.get("media", {})):
        for key, value in holder.items():
            if value == reference:
                holder[key] = upload
                return
    if name in TYPES:
        raise bad_request(f"{name} must not be a file")
    params[name] = upload
