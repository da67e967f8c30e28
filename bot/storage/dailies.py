"""Queries on the daily deals, and on a chat's games of them. Days are ISO dates."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from bot.storage.inserts import insert_unless_stored
from bot.storage.models import DailyDeal, Game, Member


class DayResult(NamedTuple):
    day: str
    won: bool
    unaided: bool


def deal_of(session: Session, day: str, draw: int) -> int | None:
    number = session.scalar(select(DailyDeal.deal).filter_by(day=day, draw=draw))
    return int(number) if number else None


def day_of(session: Session, number: int, draw: int) -> str | None:
    return session.scalar(select(func.min(DailyDeal.day)).filter_by(deal=str(number), draw=draw))


def store_deal(session: Session, day: str, draw: int, number: int) -> None:
    """The first one stored stands, also if a later release would choose another."""
    insert_unless_stored(session, DailyDeal, day=day, draw=draw, deal=str(number))


def days_won_on_time(session: Session, chat_id: int) -> Iterable[str]:
    """The latest first, read as they are needed."""
    query = select(Game.day).where(Game.chat_id == chat_id, Game.day.is_not(None), Game.on_time)
    return map(str, session.connection().scalars(query.distinct().order_by(Game.day.desc())))


def results(session: Session, chat_id: int, first: str, last: str) -> list[DayResult]:
    """Each way in which each day has gone: for a player, or for a group's members."""
    won = Game.won_at.is_not(None)
    query = select(Game.day, won, won & Game.is_unaided).where(
        _played_for(chat_id), Game.day.between(first, last), Game.started_at.is_not(None)
    )
    return [DayResult(str(day), *rest) for day, *rest in session.execute(query.distinct())]


def first_day(session: Session, chat_id: int) -> str | None:
    """When a player first played a daily, or a group's longest-standing member joined."""
    if chat_id < 0:
        return session.scalar(select(func.min(Member.since)).filter_by(chat_id=chat_id))
    played = Game.chat_id == chat_id, Game.day.is_not(None), Game.started_at.is_not(None)
    return session.scalar(select(Game.day).where(*played).order_by(Game.day).limit(1))


def is_won(session: Session, chat_id: int, day: str) -> bool:
    won = select(Game.won_at).filter_by(chat_id=chat_id, day=day).where(Game.won_at.is_not(None))
    return session.scalar(won.limit(1)) is not None


def won_game(session: Session, chat_id: int, day: str, draw: int) -> Game | None:
    games = select(Game).filter_by(chat_id=chat_id, day=day, draw=draw)
    return session.scalar(games.where(Game.won_at.is_not(None)).order_by(Game.won_at).limit(1))


def is_any_dealt_from(session: Session, chat_id: int, day: str) -> bool:
    query = select(Game.day).where(_played_for(chat_id), Game.day >= day)
    return session.scalar(query.limit(1)) is not None


def _played_for(chat_id: int) -> ColumnElement[bool]:
    # A private chat has the id of its user.
    if chat_id > 0:
        return Game.chat_id == chat_id
    is_members = (Member.chat_id == chat_id) & (Game.chat_id == Member.user_id)
    return is_members & (Game.day >= Member.since)
