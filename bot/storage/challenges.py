"""Queries on challenges, those who joined them, and their games."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Select, delete, func, select, union
from sqlalchemy.orm import Session

from bot.engine import Rules
from bot.storage.codec import cards_home_in
from bot.storage.games import RANKED_FIRST, is_deal
from bot.storage.models import Challenge, DailyDeal, Entrant, Game, Member, Seat

_RESULT = (
    Game.first_win_moves,
    func.coalesce(Game.card_moves, Game.first_win_moves),
    Game.assisted,
    Game.cards,
)


class Attempt(NamedTuple):
    user_id: int
    name: str
    moves: int
    """0 until it is won, like `card_moves`."""
    card_moves: int
    assisted: bool
    cards_home: int


def find_challenge(session: Session, seat: Seat, number: int, rules: Rules) -> Challenge | None:
    query = select(Challenge).filter_by(
        chat_id=seat.chat_id, topic_id=seat.topic_id, deal=str(number), day=None
    )
    return next((found for found in session.scalars(query) if found.rules == rules), None)


def of_day(session: Session, chat_id: int, day: str, draw: int) -> Sequence[Challenge]:
    """One for each topic where a group has posted that daily."""
    return session.scalars(select(Challenge).filter_by(chat_id=chat_id, day=day, draw=draw)).all()


def is_contested(session: Session, number: str) -> bool:
    """Whether it is a day's deal, or that of any chat's challenge."""
    uses = (select(model.deal).filter_by(deal=number) for model in (DailyDeal, Challenge))
    return any(session.scalar(query.limit(1)) for query in uses)


def joined_with(session: Session, game: Game) -> list[Challenge]:
    """The challenges on the game's deal that its player has joined."""
    same_deal = Challenge.deal == game.deal
    if game.day:
        same_deal |= Challenge.day == game.day
    query = select(Challenge).join(Entrant).where(Entrant.user_id == game.chat_id, same_deal)
    return [found for found in session.scalars(query) if found.rules == game.rules]


def leave_all(session: Session, user_id: int) -> set[int]:
    """Returns the chats of the challenges."""
    joined = select(Challenge.chat_id).join(Entrant).where(Entrant.user_id == user_id)
    chat_ids = set(session.scalars(joined))
    session.execute(delete(Entrant).where(Entrant.user_id == user_id))
    return chat_ids


def attempts(session: Session, challenge: Challenge) -> list[Attempt]:
    # A private chat has the id of its user.
    own_game = (Game.chat_id == Entrant.user_id) & is_deal(challenge.deal, challenge.rules)
    query = select(Entrant.user_id, Entrant.name, *_RESULT).join(Game, own_game)
    return _first_of_each(session, query.where(Entrant.challenge_token == challenge.token))


def attempts_of_day(session: Session, chat_id: int, day: str, draw: int) -> list[Attempt]:
    """By the group's members, and by those who opened the link of a day before they joined."""
    players = union(
        select(Member.user_id, Member.name).where(Member.chat_id == chat_id, Member.since <= day),
        select(Entrant.user_id, Entrant.name)
        .join(Challenge)
        .where(Challenge.chat_id == chat_id, Challenge.day == day, Challenge.draw == draw),
    ).subquery()
    own_game = (Game.chat_id == players.c.user_id) & (Game.day == day) & (Game.draw == draw)
    query = select(players, *_RESULT).join(Game, own_game)
    return _first_of_each(session, query)


def _first_of_each(session: Session, query: Select[*tuple[Any, ...]]) -> list[Attempt]:
    """Each player's first game of the deal, in the order started."""
    first: dict[int, Attempt] = {}
    started = query.where(Game.started_at.is_not(None))
    rows = session.execute(started.order_by(*RANKED_FIRST))
    for user_id, name, moves, card_moves, assisted, cards in rows:
        home = cards_home_in(cards)
        attempt = Attempt(user_id, name, moves or 0, card_moves or 0, bool(assisted), home)
        first.setdefault(user_id, attempt)
    return list(first.values())
