"""The model as the JSON that a bot receives."""

from bot.local.files import File
from bot.local.model import (
    ANONYMOUS_ADMIN,
    AS_CHANNEL,
    CHANNEL_POST,
    Button,
    Chat,
    Entity,
    Json,
    Message,
    User,
)

CHANNEL = {"id": -1_004_000_000_001, "type": "channel", "title": "News"}  # the only one there is
ADMIN_RIGHTS = (
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
)


def present(**fields: object) -> Json:
    """Telegram leaves a field out rather than send null."""
    return {name: value for name, value in fields.items() if value is not None}


def user_json(user: User) -> Json:
    return present(
        id=user.id,
        is_bot=user.is_bot,
        first_name=user.name,
        username=user.username,
        language_code=user.language_code,
    )


def chat_json(chat: Chat) -> Json:
    if chat.type == "private":
        return {"id": chat.id, "type": chat.type, "first_name": chat.title}
    return present(
        id=chat.id,
        type=chat.type,
        title=chat.title,
        is_forum=chat.is_forum or None,
        is_direct_messages=chat.is_direct_messages or None,
    )


def member_json(chat: Chat, user: User, status: str) -> Json:
    member: Json = {"status": status, "user": user_json(user)}
    if status in ("creator", "administrator"):
        member["is_anonymous"] = user.id in chat.anonymous_admins
    if status == "administrator":
        member |= dict.fromkeys(ADMIN_RIGHTS, True) | {"can_be_edited": False}
    if status == "kicked":
        member["until_date"] = 0
    return member


def file_json(file: File) -> Json:
    return present(file_id=file.id, file_unique_id=file.id[:16], file_size=file.stated_size)


def entity_json(entity: Entity) -> Json:
    return present(type=entity.type, offset=entity.offset, length=entity.length, url=entity.url)


def button_json(button: Button) -> Json:
    return present(text=button.text, callback_data=button.data, url=button.url, style=button.style)


def message_json(chat: Chat, message: Message, *, with_reply: bool = True) -> Json:
    fields: Json = {
        "message_id": message.id,
        "from": user_json(message.sender),
        "chat": chat_json(chat),
        "date": message.date,
        **_thread_json(chat, message),
        **(message.service or {}),
    }
    if message.sender == ANONYMOUS_ADMIN:
        fields["sender_chat"] = chat_json(chat)
    if message.sender in (AS_CHANNEL, CHANNEL_POST):
        fields["sender_chat"] = CHANNEL
    if message.sender == CHANNEL_POST:
        fields["is_automatic_forward"] = True
    if message.origin:
        fields["forward_origin"] = message.origin
    if message.edit_date:
        fields["edit_date"] = message.edit_date
    # In a topic, a message that replies to nothing arrives as a reply to the topic's opening.
    opening = None if chat.is_direct_messages else message.topic
    replied = chat.messages.get(message.reply_to or opening or 0)
    if with_reply and replied and replied.id != message.id:
        fields["reply_to_message"] = message_json(chat, replied, with_reply=False)
    if message.file:
        fields |= _attachment_json(message.file)
    if message.text:
        fields["caption" if message.file else "text"] = message.text
    if message.entities:
        name = "caption_entities" if message.file else "entities"
        fields[name] = [entity_json(entity) for entity in message.entities]
    if message.keyboard:
        rows = [[button_json(button) for button in row] for row in message.keyboard]
        fields["reply_markup"] = {"inline_keyboard": rows}
    return fields


def _thread_json(chat: Chat, message: Message) -> Json:
    if message.topic and chat.is_direct_messages:
        reader = user_json(chat.readers[message.topic])
        return {"direct_messages_topic": {"topic_id": message.topic, "user": reader}}
    if message.topic:
        return {"message_thread_id": message.topic, "is_topic_message": True}
    # Outside topics the same field names the start of a chain of replies.
    return present(message_thread_id=message.thread)


def _attachment_json(file: File) -> Json:
    document = file_json(file) | {"file_name": file.name, "mime_type": file.mime_type}
    picture = file_json(file) | {"width": file.width, "height": file.height}
    match file.kind:
        case "document":
            return {"document": document}
        case "photo":
            return {"photo": [picture]}
        case "animation":  # it comes as a document too, for the sake of older bots
            return {"animation": document | picture | {"duration": 0}, "document": document}
        case "sticker":
            return {
                "sticker": picture | {"type": "regular", "is_animated": False, "is_video": False}
            }
