"""Queries on the posts that may show names."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.storage.locks import lock_chat
from bot.storage.models import NamedPost


def of_chat(session: Session, chat_id: int) -> Sequence[NamedPost]:
    """The newest first."""
    lock_chat(session, chat_id)
    query = select(NamedPost).filter_by(chat_id=chat_id).order_by(NamedPost.id.desc())
    return session.scalars(query).all()
