"""Queries on who has moved in groups' games."""

from collections.abc import Sequence

from sqlalchemy import delete, select
from sqlalchemy.orm import Session, object_session

from bot.storage.inserts import insert_unless_stored
from bot.storage.models import Game, Mover, Seat


def add(session: Session, game: Game, user_id: int, name: str) -> None:
    insert_unless_stored(session, Mover, game_id=game.id, user_id=user_id, name=name)


def names(game: Game) -> Sequence[str]:
    session = object_session(game)
    assert session
    return session.scalars(select(Mover.name).filter_by(game_id=game.id).order_by(Mover.name)).all()


def remove(session: Session, user_id: int) -> list[tuple[int, int]]:
    """Returns the chat and topic of each board that may credit them."""
    credited = select(Seat.chat_id, Seat.topic_id).join(Seat.game).join(Mover)
    found = session.execute(
        credited.where(Mover.user_id == user_id, Game.won_at.is_not(None))
    ).all()
    session.execute(delete(Mover).filter_by(user_id=user_id))
    return [(chat_id, topic_id) for chat_id, topic_id in found]
