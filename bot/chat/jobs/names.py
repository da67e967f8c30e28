"""Taking a name out of the posts that show it."""

from collections.abc import Sequence

from bot.chat.context import ChatContext
from bot.chat.jobs.kinds import TimedJob
from bot.chat.outbox.message import Priority
from bot.chat.posts import challenge, morning, top, wins
from bot.chat.posts.named import PostKind
from bot.storage import named_posts
from bot.storage.models import NamedPost

_POSTS_A_MINUTE = 10
"""Half of what Telegram allows a group, so that its game goes on."""
_KINDS = {kind.name: kind for kind in (challenge.CHALLENGE, morning.MORNING, top.TOP, wins.WINS)}


def take_name_out(context: ChatContext, chat_id: int, user_id: int) -> None:
    """Of one who has left that chat's rankings. The newest posts are changed at once."""
    posts = named_posts.take_out(context.session, chat_id, user_id)
    for post in posts:
        if without := _kind_of(post).without:
            post.data = without(post.data, user_id)
    if posts and (there := context.elsewhere(chat_id, posts[0].topic_id)):
        waiting = REWRITE.scheduled(there)
        older = waiting.data["posts"] if waiting and waiting.data else []
        _rewrite_some(there, sorted({*older, *(post.id for post in posts)}, reverse=True))


def _kind_of(post: NamedPost) -> PostKind:
    return _KINDS[post.key.partition(":")[0]]


def _rewrite_some(context: ChatContext, post_ids: Sequence[int]) -> None:
    for post_id in post_ids[:_POSTS_A_MINUTE]:
        if post := context.session.get(NamedPost, post_id):
            _kind_of(post).rewrite(context, post, priority=Priority.BACKGROUND)
    if rest := post_ids[_POSTS_A_MINUTE:]:
        REWRITE.schedule(context, context.now + 60, {"posts": rest})
    else:
        REWRITE.cancel(context)


REWRITE = TimedJob("rewrite posts", lambda job: _rewrite_some(job, job.data["posts"]))
