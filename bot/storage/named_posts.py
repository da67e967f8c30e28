"""Queries on the posts that may show names."""

from sqlalchemy import Text, cast, select
from sqlalchemy.orm import Session

from bot.storage.locks import lock_chat
from bot.storage.models import NamedPost, Seat


def find(session: Session, chat_id: int, key: str) -> NamedPost | None:
    query = select(NamedPost).filter_by(chat_id=chat_id, key=key)
    return session.scalar(query.order_by(NamedPost.id.desc()).limit(1))


def newest(session: Session, seat: Seat, key_start: str) -> NamedPost | None:
    query = select(NamedPost).filter_by(chat_id=seat.chat_id, topic_id=seat.topic_id)
    query = query.where(NamedPost.key.startswith(key_start))
    return session.scalar(query.order_by(NamedPost.id.desc()).limit(1))


def take_out(session: Session, chat_id: int, user_id: int) -> list[NamedPost]:
    """From the `user_ids` of the chat's posts. Returns those that still show the name."""
    lock_chat(session, chat_id)
    has_digits = cast(NamedPost.user_ids, Text).contains(str(user_id))
    found = session.scalars(select(NamedPost).filter_by(chat_id=chat_id).where(has_digits))
    posts = [post for post in found if user_id in post.user_ids]
    for post in posts:
        post.user_ids = [other for other in post.user_ids if other != user_id]
    return posts
