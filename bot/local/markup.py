"""Text as Telegram keeps it: plain, with entities beside it."""

import re
from dataclasses import replace

from bot.local.model import Entity

Marked = tuple[str, tuple[Entity, ...]]

TAG_TYPES = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

# html.parser forgives exactly the mistakes that Telegram refuses, such as a bare "<".
_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>])*+)(>?)""")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_DETECTED = re.compile(
    r"(?P<url>(?:https?://|(?<![\w./])t\.me/)[^\s<>]*[^\s<>.,;:!?)])"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}+(?:@[A-Za-z0-9_]{3,32}+)?+(?![\w/<>]))"
)


class MarkupError(ValueError):
    """Worded as Telegram words it."""


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_html(source: str) -> Marked:
    text = ""
    entities = []
    opened: list[tuple[str, Entity]] = []
    position = 0
    for tag in _TAG.finditer(source):
        text += _unescape(source[position : tag.start()])
        position = tag.end()
        is_end, name = tag[1], tag[2].lower()
        where = f"at byte offset {len(source[: tag.start()].encode())}"
        if not tag[4]:
            raise MarkupError(f"Unclosed {'end' if is_end else 'start'} tag {where}")
        if not is_end:
            opened.append((name, _open(name, tag[3], utf16_length(text), where)))
            continue
        if not opened:
            raise MarkupError(f"Unexpected end tag {where}")
        expected, entity = opened.pop()
        if name not in (expected, ""):
            raise MarkupError(
                f'Unmatched end tag {where}, expected "</{expected}>", found "</{name}>"'
            )
        if entity.url or entity.type != "text_link":
            entities.append(replace(entity, length=utf16_length(text) - entity.offset))
    if opened:
        raise MarkupError(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return text + _unescape(source[position:]), tuple(entities)


def finish(text: str, entities: tuple[Entity, ...] = ()) -> Marked:
    """Trim the text and mark its commands and links, as Telegram does with every message."""
    lead = len(text) - len(text.lstrip(" \r\n"))
    text = text.strip(" \r\n")
    size = utf16_length(text)
    kept = []
    for entity in entities:
        start, end = max(entity.offset - lead, 0), min(entity.offset + entity.length - lead, size)
        if start < end:
            kept.append(Entity(entity.type, start, end - start, entity.url))
    literal = [entity for entity in kept if entity.type in ("code", "pre", "text_link")]
    for match in _DETECTED.finditer(text):
        start = utf16_length(text[: match.start()])
        if not any(e.offset <= start < e.offset + e.length for e in literal):
            kept.append(Entity(str(match.lastgroup), start, utf16_length(match[0])))
    return text, tuple(sorted(kept, key=lambda entity: (entity.offset, -entity.length)))


def _open(name: str, attribute_text: str, offset: int, where: str) -> Entity:
    if name not in TAG_TYPES:
        raise MarkupError(f'Unsupported start tag "{name}" {where}')
    attributes = {
        key: _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(attribute_text)
    }
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise MarkupError(f'Tag "span" must have class "tg-spoiler" {where}')
    if name == "blockquote" and "expandable" in attributes:
        return Entity("expandable_blockquote", offset, 0)
    return Entity(TAG_TYPES[name], offset, 0, attributes.get("href") if name == "a" else None)


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text)


def _character(reference: re.Match[str]) -> str:
    name, decimal, hexadecimal = reference.groups()
    if name:
        return NAMED_CHARACTERS[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    is_character = 0 < code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF
    return chr(code) if is_character else reference[0]
