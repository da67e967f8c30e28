"""What a kind of post with names declares, and how one is sent and changed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.chat.context import ChatContext
from bot.chat.outbox.message import OutgoingMessage
from bot.storage import named_posts
from bot.storage.models import NamedPost

Data = dict[str, Any]


class Written(NamedTuple):
    message: OutgoingMessage
    user_ids: Sequence[int]
    """Those whom it names."""


@dataclass(frozen=True, slots=True)
class PostKind:
    name: str
    """It begins each post's key, so it may not change."""
    write: Callable[[ChatContext, Data], Written]
    """Names are looked up each time. The data holds none."""
    without: Callable[[Data, int], Data] | None
    """The data less one user's id and results. None if it holds nothing of any user."""

    def key(self, identity: str) -> str:
        return f"{self.name}:{identity}"

    def find(self, context: ChatContext, identity: str) -> NamedPost | None:
        return named_posts.find(context.session, context.chat.id, self.key(identity))

    def send(self, context: ChatContext, identity: str, data: Data, **how: Any) -> None:
        """If it has been sent before, that message is changed. `how` is for `Outbox.send`."""
        post = self.find(context, identity)
        if not post:
            post = NamedPost(chat_id=context.chat.id, key=self.key(identity))
        message, user_ids = self.write(context, data)
        post.topic_id, post.data, post.user_ids = context.seat.topic_id, data, list(user_ids)
        context.session.add(post)
        context.outbox.send(message, post=post.key, **how)

    def rewrite(self, context: ChatContext, post: NamedPost, **how: Any) -> None:
        """Unless its message is lost, which would bring an old post back as a new one."""
        there = context.elsewhere(post.chat_id, post.topic_id)
        if there and there.outbox.has_post(post.key):
            self.send(there, post.key.partition(":")[2], post.data, **how)
        else:
            context.session.delete(post)
