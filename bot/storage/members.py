"""Queries on groups' leaderboards."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Integer, Select, cast, delete, func, select, update
from sqlalchemy.orm import Session

from bot.storage.locks import lock_chat
from bot.storage.models import Challenge, Chat, Entrant, Game, Member

_WINS = func.count()
_UNAIDED_WINS = func.coalesce(func.sum(cast(Game.is_unaided, Integer)), 0)
_CARD_MOVES = func.coalesce(func.sum(Game.card_moves), 0)


class Standing(NamedTuple):
    user_id: int
    name: str
    wins: int
    unaided_wins: int
    card_moves: int


def memberships(session: Session, user_id: int) -> Sequence[Member]:
    """In the order in which their groups are to be locked."""
    query = select(Member).filter_by(user_id=user_id).order_by(Member.chat_id)
    return session.scalars(query).all()


def groups_of(session: Session, user_id: int) -> Sequence[Chat]:
    return session.scalars(select(Chat).join(Member).where(Member.user_id == user_id)).all()


def count_from(session: Session, member: Member, day: str) -> None:
    """Store it, with what its player has already won from that day on."""
    totals = select(_WINS, _UNAIDED_WINS, _CARD_MOVES).where(
        Game.chat_id == member.user_id, Game.day >= day, Game.counts_on_leaderboards
    )
    member.wins, member.unaided_wins, member.card_moves = map(int, session.execute(totals).one())
    member.since = day
    session.add(member)


def add_win(session: Session, member: Member, game: Game) -> None:
    lock_chat(session, member.chat_id)
    totals = update(Member).filter_by(chat_id=member.chat_id, user_id=member.user_id)
    session.execute(
        totals.values(
            wins=Member.wins + 1,
            unaided_wins=Member.unaided_wins + int(game.is_unaided),
            card_moves=Member.card_moves + game.card_moves,
        )
    )


def remove(session: Session, chat_id: int, user_id: int) -> bool:
    """From the leaderboard and from each day's ranking. False if they were in neither."""
    lock_chat(session, chat_id)
    days = select(Challenge.token).where(Challenge.chat_id == chat_id, Challenge.day.is_not(None))
    rows = (
        delete(Member).filter_by(chat_id=chat_id, user_id=user_id).returning(Member.user_id),
        delete(Entrant)
        .where(Entrant.user_id == user_id, Entrant.challenge_token.in_(days))
        .returning(Entrant.user_id),
    )
    return sum(len(session.execute(statement).all()) for statement in rows) > 0


def names(session: Session, chat_id: int, user_ids: Sequence[int]) -> dict[int, str]:
    query = select(Member.user_id, Member.name).filter_by(chat_id=chat_id)
    return dict(session.execute(query.where(Member.user_id.in_(user_ids))).all())


def count(session: Session, chat_id: int) -> int:
    return session.scalars(select(func.count(Member.user_id)).filter_by(chat_id=chat_id)).one()


def best_between(
    session: Session, chat_id: int, first: str, last: str, most: int
) -> list[Standing]:
    query = (
        select(Member.user_id, func.min(Member.name), _WINS, _UNAIDED_WINS, _CARD_MOVES)
        .join(Game, (Game.chat_id == Member.user_id) & Game.day.between(first, last))
        .where(Member.chat_id == chat_id, Game.day >= Member.since, Game.counts_on_leaderboards)
        .group_by(Member.user_id)
    )
    return _best(session, query, most)


def best_of_all_time(session: Session, chat_id: int, most: int) -> list[Standing]:
    query = select(Member.user_id, Member.name, Member.wins, Member.unaided_wins, Member.card_moves)
    return _best(session, query.where(Member.chat_id == chat_id, Member.wins > 0), most)


def _best(
    session: Session, query: Select[int, str, int, int, int | None], most: int
) -> list[Standing]:
    user_id, _, wins, unaided_wins, card_moves = query.selected_columns
    best_first = query.order_by(unaided_wins.desc(), wins.desc(), card_moves, user_id)
    rows = session.execute(best_first.limit(most))
    return [
        Standing(user, name, won, unaided, int(moves or 0))
        for user, name, won, unaided, moves in rows
    ]
