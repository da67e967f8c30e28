"""Lookups of who is what in a group."""

import logging
from dataclasses import dataclass

from telegram import ChatMember, ChatMemberAdministrator, ChatMemberOwner, ChatMemberRestricted
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.chat.client import Client, says
from bot.chat.jobs.lookups import Lookup, Sources

log = logging.getLogger(__name__)

_WHAT = "A group's member"
_Admin = ChatMemberOwner | ChatMemberAdministrator


@dataclass(frozen=True)
class IsAdmin(Lookup[bool]):
    chat_id: int
    user_id: int

    async def fetch(self, sources: Sources) -> bool | None:
        return await sources.ask_telegram(_WHAT, self._ask)

    async def _ask(self, client: Client) -> bool:
        return await _as_admin(client, self.chat_id, self.user_id) is not None


@dataclass(frozen=True)
class IsAnonymous(Lookup[bool]):
    """An anonymous admin writes as the group, but Telegram sends their taps with their name."""

    chat_id: int
    user_id: int

    async def fetch(self, sources: Sources) -> bool | None:
        return await sources.ask_telegram(_WHAT, self._ask)

    def keeps_for(self, result: bool | None) -> float:
        return 30 if result is None else 300

    async def _ask(self, client: Client) -> bool:
        admin = await _as_admin(client, self.chat_id, self.user_id)
        return bool(admin and admin.is_anonymous)


@dataclass(frozen=True)
class IsInAnyGroup(Lookup[bool]):
    chat_ids: tuple[int, ...]
    user_id: int

    async def fetch(self, sources: Sources) -> bool | None:
        return await sources.ask_telegram(_WHAT, self._ask)

    def keeps_for(self, result: bool | None) -> float:
        return 600 if result else 30

    async def _ask(self, client: Client) -> bool | None:
        is_sure = True
        for chat_id in self.chat_ids:
            try:
                if _is_in_the_group(await _member(client, chat_id, self.user_id)):
                    return True
            except (BadRequest, Forbidden) as error:
                if isinstance(error, BadRequest) and says(error, "admin_required", "inaccessible"):
                    log.warning("Group %d hides its members. Make the bot an admin there", chat_id)
                    is_sure = False
        return False if is_sure else None


async def _as_admin(client: Client, chat_id: int, user_id: int) -> _Admin | None:
    try:
        members = [await client.get_chat_member(chat_id, user_id)]
    except BadRequest:
        # Telegram promises that answer only to an admin bot, but lists the admins to any.
        members = list(await client.get_chat_administrators(chat_id))
    admins = (member for member in members if isinstance(member, _Admin))
    return next((admin for admin in admins if admin.user.id == user_id), None)


async def _member(client: Client, chat_id: int, user_id: int) -> ChatMember:
    try:
        return await client.get_chat_member(chat_id, user_id)
    except ChatMigrated as moved:
        return await client.get_chat_member(moved.new_chat_id, user_id)


def _is_in_the_group(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
