"""Where a request may act: its chat, topic and message, and the bot's rights there."""

from bot.local.errors import ApiError, bad_request
from bot.local.files import File
from bot.local.model import Chat, Json, Message
from bot.local.params import required
from bot.local.world import World


def find_chat(world: World, params: Json) -> Chat:
    chat = world.chats.get(required(params, "chat_id", "chat_id is empty"))
    if chat is None:
        raise bad_request("chat not found")
    if chat.shut_out:
        raise ApiError(403, f"Forbidden: {chat.shut_out}")
    return chat


def find_current_chat(world: World, params: Json) -> Chat:
    """A group that has become a supergroup takes nothing but edits."""
    chat = find_chat(world, params)
    if chat.migrated_to:
        reason = "group chat was upgraded to a supergroup chat"
        raise bad_request(reason, migrate_to_chat_id=chat.migrated_to)
    return chat


def find_message(chat: Chat, params: Json, verb: str) -> Message:
    message_id = required(params, "message_id", "message identifier is not specified")
    if message_id not in chat.messages:
        raise bad_request(f"message to {verb} not found")
    return chat.messages[message_id]


def find_topic(chat: Chat, params: Json) -> int | None:
    """Where there are no topics the id is ignored, so it does not lead to a thread of replies."""
    topic: int | None = params.get("message_thread_id") or None
    if not (chat.is_forum or chat.type == "private"):
        return None
    if topic and topic not in chat.topic_is_open:
        raise bad_request("message thread not found")
    return topic


def find_direct_topic(chat: Chat, params: Json) -> int:
    """In a channel's direct messages each reader has a topic, and not even a reply implies it."""
    topic: int = params.get("direct_messages_topic_id", 0)
    if not (topic or params.get("message_thread_id")):
        raise bad_request("channel direct messages topic must be specified")
    if topic not in chat.readers:
        raise bad_request("topic not found")
    return topic


def find_replied(chat: Chat, params: Json) -> Message | None:
    reply = params.get("reply_parameters") or {
        "message_id": params.get("reply_to_message_id"),
        "allow_sending_without_reply": params.get("allow_sending_without_reply"),
    }
    if not (message_id := reply.get("message_id")):
        return None
    message = chat.messages.get(message_id)
    if message is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def check_right(chat: Chat, file: File | None) -> None:
    what = f"{file.kind}s" if file else "text messages"
    if what in chat.forbidden:
        raise bad_request(f"not enough rights to send {what} to the chat")


def check_restriction(chat: Chat, *, is_new_text: bool) -> None:
    """Telegram's own servers call these 403, but the Bot API passes a bare code on as a 400."""
    if chat.restriction and (is_new_text or chat.restriction != "CHAT_SEND_PLAIN_FORBIDDEN"):
        raise bad_request(chat.restriction)
