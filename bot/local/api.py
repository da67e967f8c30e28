"""The Bot API's methods by name, and those that belong to no chat."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.local.errors import ApiError, bad_request
from bot.local.faults import Wait, pause
from bot.local.files import MAX_DOWNLOAD_BYTES
from bot.local.members import get_chat, get_chat_administrators, get_chat_member
from bot.local.messaging import Messaging
from bot.local.model import Json
from bot.local.updates import MAX_BATCH
from bot.local.webhook import DEFAULT_CONNECTIONS, Webhook
from bot.local.wire import file_json, user_json
from bot.local.world import World

WEBHOOK_ACTIVE = (
    "Conflict: can't use getUpdates method while webhook is active; "
    "use deleteWebhook to delete the webhook first"
)


class BotApi:
    def __init__(self, world: World, messaging: Messaging, webhook: Webhook) -> None:
        self._world = world
        self._messaging = messaging
        self._webhook = webhook
        self._media_edits: dict[tuple[object, object], asyncio.Task[None]] = {}
        self._methods: dict[str, Callable[[Json], object]] = {
            "getMe": self._get_me,
            "getFile": self._get_file,
            "setWebhook": self._set_webhook,
            "deleteWebhook": self._delete_webhook,
            "getWebhookInfo": lambda _: webhook.info(),
            "setMyCommands": world.profile.set_my_commands,
            "getMyCommands": world.profile.get_my_commands,
            "deleteMyCommands": world.profile.delete_my_commands,
            "setMyDescription": world.profile.set_my_description,
            "getMyDescription": world.profile.get_my_description,
            "getMyShortDescription": world.profile.get_my_short_description,
            "setMyShortDescription": world.profile.set_my_short_description,
            "sendMessage": messaging.send_message,
            "sendPhoto": messaging.send_photo,
            "sendDocument": messaging.send_document,
            "sendAnimation": messaging.send_animation,
            "sendChatAction": messaging.send_chat_action,
            "editMessageMedia": messaging.edit_message_media,
            "editMessageCaption": messaging.edit_message_caption,
            "editMessageText": messaging.edit_message_text,
            "editMessageReplyMarkup": messaging.edit_message_reply_markup,
            "deleteMessage": messaging.delete_message,
            "deleteMessages": messaging.delete_messages,
            "answerCallbackQuery": messaging.answer_callback_query,
            "getChat": partial(get_chat, world),
            "getChatMember": partial(get_chat_member, world),
            "getChatAdministrators": partial(get_chat_administrators, world),
        }
        self._spellings = {name.lower(): name for name in [*self._methods, "getUpdates"]}

    def spelling(self, method: str) -> str:
        """Telegram ignores the letter case of a method's name."""
        return self._spellings.get(method.lower(), method)

    async def call(self, method: str, params: Json, work: Wait = 0) -> object:
        """The method's result. `work` is how long Telegram takes over it."""
        flood = self._messaging.flood
        patience = flood.limits.sleep_through if flood else 0
        while True:
            try:
                return await self._attempt(method, params, work)
            except ApiError as error:
                work = error.parameters.get("retry_after", 0)
                if not 0 < work <= patience:
                    raise
                patience -= work

    async def _attempt(self, method: str, params: Json, work: Wait) -> object:
        if method == "editMessageMedia":
            await self._work_on_media(params, work)
        else:
            await pause(work)
        if method == "getUpdates":
            return await self._get_updates(params)
        if method not in self._methods:
            raise ApiError(404, "Not Found: method not found")
        return self._methods[method](params)

    async def _work_on_media(self, params: Json, work: Wait) -> None:
        message = params.get("chat_id"), params.get("message_id")
        if unfinished := self._media_edits.pop(message, None):
            unfinished.cancel()
        if not work:
            return
        self._media_edits[message] = edit = asyncio.create_task(pause(work))
        try:
            await asyncio.wait([edit])
        finally:
            edit.cancel()
        if self._media_edits.get(message) is not edit:
            raise bad_request("canceled by new edit message request")
        del self._media_edits[message]

    def _get_me(self, _: Json) -> Json:
        return user_json(self._world.bot) | {
            "can_join_groups": self._world.profile.can_join_groups,
            "can_read_all_group_messages": not self._world.profile.privacy_mode,
            "supports_inline_queries": False,
        }

    def _get_file(self, params: Json) -> Json:
        file = self._world.files.get(params.get("file_id", ""))
        if file is None:
            raise bad_request("invalid file_id")
        if max(len(file.content), file.stated_size or 0) > MAX_DOWNLOAD_BYTES:
            raise bad_request("file is too big")
        return file_json(file) | {"file_path": f"{file.kind}s/{file.id}"}

    async def _get_updates(self, params: Json) -> list[Json]:
        if self._webhook.url:
            raise ApiError(409, WEBHOOK_ACTIVE)
        updates = self._world.updates
        updates.allowed = params.get("allowed_updates", updates.allowed)
        return await updates.poll(
            params.get("offset", 0), params.get("limit", MAX_BATCH), params.get("timeout", 0)
        )

    def _set_webhook(self, params: Json) -> bool:
        if not params.get("url"):
            return self._delete_webhook(params)
        connections = params.get("max_connections", DEFAULT_CONNECTIONS)
        self._webhook.start(params["url"], params.get("secret_token", ""), connections)
        updates = self._world.updates
        updates.allowed = params.get("allowed_updates", updates.allowed)
        self._drop_pending(params)
        return True

    def _delete_webhook(self, params: Json) -> bool:
        self._webhook.stop()
        self._drop_pending(params)
        return True

    def _drop_pending(self, params: Json) -> None:
        if params.get("drop_pending_updates"):
            self._world.updates.confirm(*self._world.updates.pending)
