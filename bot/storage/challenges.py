"""Queries on daily deals, challenges and those who joined them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session

from bot.engine import Rules
from bot.storage.games import is_deal
from bot.storage.locks import is_shared
from bot.storage.models import Challenge, DailyDeal, Entrant, Game, Seat


class Attempt(NamedTuple):
    user_id: int
    name: str
    moves: int | None
    """None until it is won."""
    assisted: bool | None


def daily_deal(session: Session, day: str) -> int | None:
    number = session.scalar(select(DailyDeal.deal).where(DailyDeal.day == day))
    return int(number) if number else None


def store_daily_deal(session: Session, day: str, number: int) -> None:
    """The first one stored stands, also if a later release would choose another."""
    insert = postgresql.insert(DailyDeal) if is_shared(session) else sqlite.insert(DailyDeal)
    session.execute(insert.values(day=day, draw=1, deal=str(number)).on_conflict_do_nothing())


def find_challenge(session: Session, seat: Seat, number: int, rules: Rules) -> Challenge | None:
    query = select(Challenge).filter_by(
        chat_id=seat.chat_id, topic_id=seat.topic_id, deal=str(number)
    )
    return next((found for found in session.scalars(query) if found.rules == rules), None)


def is_contested(session: Session, number: str) -> bool:
    """Whether it is a day's deal, or that of any chat's challenge."""
    uses = (select(model.deal).filter_by(deal=number) for model in (DailyDeal, Challenge))
    return any(session.scalar(query.limit(1)) for query in uses)


def joined_by(session: Session, user_id: int) -> Sequence[Challenge]:
    query = select(Challenge).join(Entrant).where(Entrant.user_id == user_id)
    return session.scalars(query.order_by(Challenge.chat_id)).all()


def leave_all(session: Session, user_id: int) -> None:
    session.execute(delete(Entrant).where(Entrant.user_id == user_id))


def attempts(session: Session, challenge: Challenge) -> list[Attempt]:
    """Each entrant's games of the deal, in the order started."""
    # A private chat has the id of its user.
    own_game = (Game.chat_id == Entrant.user_id) & is_deal(challenge.deal, challenge.rules)
    query = (
        select(Entrant.user_id, Entrant.name, Game.first_win_moves, Game.assisted)
        .outerjoin(Game, own_game)
        .where(Entrant.challenge_token == challenge.token)
        .order_by(Game.started_at.nulls_last(), Game.id)
    )
    return [Attempt(*row) for row in session.execute(query)]
