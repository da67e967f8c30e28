"""An update, reduced to what Kabal acts on."""

import re
import zlib
from dataclasses import dataclass

from telegram import CallbackQuery, ChatMember, ChatMemberUpdated, Message, Update, User

from bot.chat.buttons import Button, ShownOn, read_button
from bot.chat.explain import shorten
from bot.engine.plain_text import visible
from bot.locales import language_of
from bot.play.context import Player
from bot.storage.updates import UpdateKey

UPDATE_KINDS = ["message", "callback_query", "my_chat_member"]

_NAME_LENGTH = 24
_COMMAND = re.compile(r"\s*/(\w+)(?:@(\w+))?(.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    argument: str
    names_the_bot: bool


@dataclass(frozen=True, slots=True)
class Text:
    text: str


@dataclass(frozen=True, slots=True)
class Document:
    file_id: str
    size: int | None


@dataclass(frozen=True, slots=True)
class Tap:
    id: str
    button: Button | None
    message_id: int
    message_date: float | None
    """None if the message is deleted or out of the bot's reach."""


@dataclass(frozen=True, slots=True)
class Unplayable:
    """A sticker, a photo, a voice message or the like."""


@dataclass(frozen=True, slots=True)
class Added:
    """The bot has been added to a group."""


@dataclass(frozen=True, slots=True)
class Incoming:
    key: UpdateKey
    chat_id: int
    topic_id: int
    player: Player
    is_anonymous_admin: bool
    language: str | None
    date: float | None
    """By Telegram's clock. A tap has none."""
    content: Command | Text | Document | Tap | Unplayable | Added
    thread_id: int | None = None
    """The post in whose comments it was written."""
    direct_topic_id: int | None = None
    """Set in a channel's direct messages."""


@dataclass(frozen=True, slots=True)
class Supergroup:
    chat_id: int
    new_id: int


@dataclass(frozen=True, slots=True)
class BotRemoved:
    """From a group, or blocked by a user."""

    chat_id: int


def read_update(update: Update, me: User) -> Incoming | Supergroup | BotRemoved | None:
    """None for what is no business of Kabal's. Raises if the update is malformed."""
    if update.callback_query:
        return _read_tap(update.update_id, update.callback_query, me)
    if update.my_chat_member:
        return _read_membership(update.update_id, update.my_chat_member, me)
    message = update.message
    if not message or not message.from_user:
        return None
    if message.migrate_to_chat_id:
        return Supergroup(message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Supergroup(message.migrate_from_chat_id, message.chat_id)
    content = _read_content(message, me)
    if not content:
        return None
    sender, date = message.sender_chat, message.date.timestamp()
    name = (sender and sender.title) or message.from_user.first_name
    return Incoming(
        _key(me, update.update_id, f"{message.chat_id} {message.message_id}"),
        message.chat_id,
        _topic_of(message),
        _player(message.from_user, name),
        bool(sender and sender.id == message.chat_id),
        language_of(message.from_user.language_code),
        date,
        content,
        _thread_of(message),
        message.direct_messages_topic.topic_id if message.direct_messages_topic else None,
    )


def _read_membership(
    update_id: int, change: ChatMemberUpdated, me: User
) -> Incoming | BotRemoved | None:
    chat, user, outside = change.chat, change.from_user, (ChatMember.LEFT, ChatMember.BANNED)
    if change.new_chat_member.status in outside:
        return BotRemoved(chat.id)
    if (
        chat.type not in (chat.GROUP, chat.SUPERGROUP)
        or change.old_chat_member.status not in outside
    ):
        return None
    date = change.date.timestamp()
    key, player = _key(me, update_id, f"{chat.id} {date}"), _player(user, user.first_name)
    return Incoming(key, chat.id, 0, player, False, language_of(user.language_code), date, Added())


def _read_tap(update_id: int, query: CallbackQuery, me: User) -> Incoming | None:
    message, user = query.message, query.from_user
    if not message:
        return None
    date = message.date.timestamp() if message.is_accessible else None
    return Incoming(
        _key(me, update_id, query.id),
        message.chat.id,
        _topic_of(message) if isinstance(message, Message) else 0,
        _player(user, user.first_name),
        False,
        language_of(user.language_code),
        None,
        Tap(query.id, read_button(query.data or ""), message.message_id, date),
        _thread_of(message) if isinstance(message, Message) else None,
    )


def _read_content(message: Message, me: User) -> Command | Text | Document | Unplayable | None:
    text, document = message.text, None if message.animation else message.document
    if text and (command := _COMMAND.fullmatch(visible(text))):
        name, addressee, argument = command.groups()
        if addressee and addressee.lower() != (me.username or "").lower():
            return None
        return Command(name.lower(), argument.strip(), bool(addressee))
    is_in_a_group = message.chat_id < 0 and not message.direct_messages_topic
    if is_in_a_group and not _is_meant_for_the_table(message, me):
        return None
    if text:
        return Text(text)
    if document:
        return Document(document.file_id, document.file_size)
    return Unplayable() if message.effective_attachment else None


def _is_meant_for_the_table(message: Message, me: User) -> bool:
    """In a group: a reply to the bot. Only the chat's language tells a move in it from talk."""
    replied_to = message.reply_to_message
    is_to_the_bot = replied_to and replied_to.from_user and replied_to.from_user.id == me.id
    # Of a reply to a deleted message, such as an earlier board, only its thread is left.
    if not is_to_the_bot and (replied_to or not _thread_of(message)):
        return False
    if document := message.document:
        is_text = (document.mime_type or "").startswith("text/")
        return is_text or (document.file_name or "").lower().endswith(".txt")
    return bool(message.text) and not (replied_to and _has_other_buttons(replied_to))


def _has_other_buttons(message: Message) -> bool:
    """A challenge, a question or the like, which people talk about rather than play on."""
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    button = read_button(str(rows[0][0].callback_data)) if rows else None
    return bool(rows) and not (button and button.shown_on is ShownOn.BOARD)


def _topic_of(message: Message) -> int:
    # Outside a topic the thread id marks a chain of replies.
    return (message.message_thread_id or 0) if message.is_topic_message else 0


def _thread_of(message: Message) -> int | None:
    """A plain reply starts a thread too, but one that is shown in the group itself."""
    thread_id, replied_to = message.message_thread_id, message.reply_to_message
    if message.is_topic_message or message.chat_id > 0:
        return None
    is_plain = (
        replied_to and replied_to.message_id == thread_id and not replied_to.is_automatic_forward
    )
    return None if is_plain else thread_id


def _player(user: User, name: str) -> Player:
    return Player(user.id, shorten(name, _NAME_LENGTH) or "?")


def _key(me: User, update_id: int, identity: str) -> UpdateKey:
    return UpdateKey(me.id, update_id, zlib.crc32(identity.encode()))
