"""Whom the bot serves: everyone, or those in KABAL_ALLOW and the members of its groups."""

from sqlalchemy.orm import Session

from bot.chat.incoming import Incoming
from bot.chat.jobs.lookups import LookupResults
from bot.chat.jobs.members import IsInAnyGroup
from bot.chat.words import Words
from bot.storage import chats


class Access:
    def __init__(self, allowed: frozenset[int] | None) -> None:
        self._allowed = allowed
        self._groups = tuple(sorted(id_ for id_ in allowed or () if id_ < 0))

    def denial_text(
        self, session: Session, incoming: Incoming, lookups: LookupResults
    ) -> str | None:
        """What to tell a chat that is not served. Raises LookupNeeded."""
        say, chat_id = Words(incoming.language or "en").say, incoming.chat_id
        if incoming.direct_topic_id:
            return say("I can't play in a channel's direct messages. Write to me in private.")
        if self._allowed is None:
            return None
        is_in_a_group = IsInAnyGroup(self._groups, incoming.player.id)
        if chat_id < 0:
            if not self._allowed & {chat_id, chats.former_id(session, chat_id)}:
                return say("This bot is private. Its host can add this group: {id}", id=chat_id)
            lookups.keep(is_in_a_group, True)  # a group that hides its members tells no other way
            return None
        is_member = chat_id in self._allowed or (
            lookups.get_or_raise(is_in_a_group) if self._groups else False
        )
        if is_member is None:
            return say(
                "This bot is private, and I can't tell whether you are in its group. "
                "Send me a command there first, or give its host your id: {id}",
                id=chat_id,
            )
        if is_member:
            return None
        return say("This bot is private. Its host can add you by your id: {id}", id=chat_id)
