"""What a bot may put in a message: its text, file and keyboard, within Telegram's limits."""

import mimetypes
from typing import Any

from bot.local.errors import bad_request, unsupported
from bot.local.files import File, Files, Kind, Upload, read_animation, read_photo
from bot.local.markup import Marked, MarkupError, finish, parse_html, utf16_length
from bot.local.model import Button, Entity, Json, Keyboard

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_BUTTON_DATA_BYTES = 64
MAX_BUTTONS_IN_ROW = 12
MAX_BUTTONS = 300
BUTTON_STYLES = (None, "primary", "success", "danger")


def read_text(params: Json, too_long: str = "message is too long") -> Marked:
    if not params.get("text"):
        raise bad_request("message text is empty")
    text, entities = _read_marked(params, "text", "entities", "can't parse entities")
    if not text:
        raise bad_request("text must be non-empty")
    if utf16_length(text) > MAX_TEXT:
        raise bad_request(too_long)
    return text, entities


def read_caption(
    params: Json,
    too_long: str = "message caption is too long",
    unparsable: str = "can't parse entities",
) -> Marked:
    text, entities = _read_marked(params, "caption", "caption_entities", unparsable)
    if utf16_length(text) > MAX_CAPTION:
        raise bad_request(too_long)
    return text, entities


def read_file(source: object, kind: Kind, files: Files) -> File:
    """An upload, or the file that an id names. A URL is refused: the stand-in fetches nothing."""
    if not source:
        raise bad_request(f"there is no {kind} in the request")
    if not isinstance(source, Upload):
        file = files.get(str(source))
        if file is None:
            raise bad_request("wrong file identifier/HTTP URL specified")
        if file.kind != kind:
            raise bad_request(f"can't use file of type {file.kind.title()} as {kind.title()}")
        return file
    if not source.content:
        raise bad_request("file must be non-empty")
    if kind == "photo":
        return read_photo(source.content)
    if kind == "animation" and (animation := read_animation(source.name, source.content)):
        return animation
    return document(source.name, source.content, len(source.content))


def document(name: str, content: bytes, stated_size: int | None) -> File:
    mime_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    return File("document", content, stated_size, name, mime_type)


def read_keyboard(params: Json) -> Keyboard:
    markup = params.get("reply_markup", {})
    if "keyboard" in markup:
        raise unsupported("reply keyboards")
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    keyboard = []
    room = MAX_BUTTONS
    for row in rows:
        # Telegram drops the buttons that don't fit, and says nothing.
        if buttons := tuple(map(_read_button, row))[: min(MAX_BUTTONS_IN_ROW, room)]:
            keyboard.append(buttons)
            room -= len(buttons)
    return tuple(keyboard)


def _read_button(fields: Any) -> Button:
    unparsable = "can't parse inline keyboard button"
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str):
        raise bad_request(f'{unparsable}: Can\'t find field "text"')
    text, data, url, style = map(fields.get, ("text", "callback_data", "url", "style"))
    if not text:
        raise bad_request("BUTTON_TEXT_INVALID")
    if style not in BUTTON_STYLES:
        raise bad_request(f"{unparsable}: Invalid button style specified")
    if url:
        if not str(url).startswith(("http://", "https://", "tg://")):
            raise bad_request(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
        return Button(text, url=url, style=style)
    if data:
        if len(str(data).encode()) > MAX_BUTTON_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
        return Button(text, data=str(data), style=style)
    if others := fields.keys() - {"text", "callback_data", "url", "style"}:
        raise unsupported(f"buttons with {min(others)}")
    raise bad_request(f"{unparsable}: Text buttons are unallowed in the inline keyboard")


def _read_marked(params: Json, name: str, entities_name: str, unparsable: str) -> Marked:
    source = str(params.get(name, ""))
    mode = str(params.get("parse_mode", "")).lower()
    if mode in ("markdown", "markdownv2"):
        raise unsupported("Markdown")
    if mode not in ("", "html"):
        raise bad_request("unsupported parse_mode")
    try:
        if mode:
            return finish(*parse_html(source))
        return finish(source, tuple(map(_read_entity, params.get(entities_name, ()))))
    except MarkupError as error:
        raise bad_request(f"{unparsable}: {error}") from None


def _read_entity(fields: Any) -> Entity:
    match fields:
        case {"type": str(kind), "offset": int(offset), "length": int(length)}:
            return Entity(kind, offset, length, fields.get("url"))
    raise bad_request("can't parse MessageEntity")
