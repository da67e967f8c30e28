"""A message's text and buttons as Telegram takes them. No markup is sent, so none is escaped."""

from telegram import InlineKeyboardMarkup, MessageEntity

from bot.chat.outbox.message import OutgoingMessage


def formatted(message: OutgoingMessage) -> tuple[str, list[MessageEntity] | None]:
    parts = message.text.split("`") if message.examples else [message.text]
    text, entities, offset = "".join(parts), [], 0
    for number, part in enumerate(parts):
        if number % 2 and part:
            entities.append(MessageEntity(MessageEntity.CODE, offset, _utf16_length(part)))
        offset += _utf16_length(part)
    if message.headings:
        entities += _headings(text)
    return text, sorted(entities, key=lambda entity: entity.offset) or None


def markup(message: OutgoingMessage) -> InlineKeyboardMarkup | None:
    """The rows pass as they are: making objects of them and back costs more than the move."""
    rows = [list(row) for row in message.keyboard]
    return InlineKeyboardMarkup((), api_kwargs={"inline_keyboard": rows}) if rows else None


def _headings(text: str) -> list[MessageEntity]:
    entities, offset = [], 0
    for paragraph in text.split("\n\n"):
        heading, _, body = paragraph.partition("\n")
        if body:
            entities.append(MessageEntity(MessageEntity.BOLD, offset, _utf16_length(heading)))
        offset += _utf16_length(paragraph) + 2
    return entities


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
