"""The Bot API's methods that describe a chat and its members."""

from bot.local.access import find_chat, find_current_chat
from bot.local.errors import bad_request
from bot.local.model import Json
from bot.local.params import required
from bot.local.wire import chat_json, member_json, present
from bot.local.world import World

GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


def get_chat(world: World, params: Json) -> Json:
    chat = find_chat(world, params)
    return chat_json(chat) | present(
        accent_color_id=0,
        max_reaction_count=11,
        accepted_gift_types=dict.fromkeys(GIFT_TYPES, False),
        has_hidden_members=chat.hides_members or None,
    )


def get_chat_member(world: World, params: Json) -> Json:
    chat = find_current_chat(world, params)
    user = world.users.get(required(params, "user_id", "invalid user_id specified"))
    if chat.hides_members and user != world.bot and not chat.is_admin(world.bot.id):
        raise bad_request("CHAT_ADMIN_REQUIRED")
    if user is None:
        raise bad_request("member not found")
    return member_json(chat, user, chat.statuses.get(user.id, "left"))


def get_chat_administrators(world: World, params: Json) -> list[Json]:
    chat = find_current_chat(world, params)
    if chat.type == "private":
        raise bad_request("there are no administrators in the private chat")
    return [
        member_json(chat, world.users[user_id], status)
        for user_id, status in chat.statuses.items()
        if chat.is_admin(user_id)
    ]
