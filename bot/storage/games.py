"""Queries on games and their turns."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, insert, select, update
from sqlalchemy.orm import Session

from bot.engine import Rules
from bot.storage.locks import lock_chat
from bot.storage.models import Game, Seat, Turn

_FORSAKEN_SECONDS = 24 * 3600
DELETED_AT_ONCE = 40
RANKED_FIRST = (Game.started_at.nulls_last(), Game.id)
"""Orders a chat's games of one deal. Only the first ranks."""
_ADD_TURN = insert(Turn)
_TURN_AT = (
    select(Turn)
    .where(Turn.game_id == bindparam("game"), Turn.position <= bindparam("at"))
    .order_by(Turn.position.desc())
    .limit(1)
)


def add_turns(session: Session, turns: list[dict[str, Any]]) -> None:
    session.connection().execute(_ADD_TURN, turns)


def turn_at(session: Session, game: Game, position: int) -> Turn:
    """The last turn that starts at or before the position."""
    return session.scalars(_TURN_AT, {"game": game.id, "at": position}).one()


def delete_turns_from(session: Session, game: Game, position: int) -> None:
    session.execute(delete(Turn).where(Turn.game_id == game.id, Turn.position >= position))


def moves_since_restart(session: Session, game: Game) -> Sequence[str]:
    """The moves of each turn. The last turn may run on past the present position."""
    standing = Turn.position.between(game.origin, game.position - 1)
    query = select(Turn.moves).where(Turn.game_id == game.id, standing).order_by(Turn.position)
    return session.scalars(query).all()


def on_a_table(chat_id: int, *which: ColumnElement[bool]) -> ColumnElement[bool]:
    seated = select(Seat.game_id).where(Seat.chat_id == chat_id, Seat.game_id.is_not(None), *which)
    return Game.id.in_(seated)


def _in_another_topic(seat: Seat) -> ColumnElement[bool]:
    return on_a_table(seat.chat_id, Seat.topic_id != seat.topic_id)


def _unconfirmed_import(chat_id: int) -> ColumnElement[bool]:
    """It has never been on a table: a group was asked first, and has not said yes."""
    return Game.imported & ~Game.was_left & ~on_a_table(chat_id)


def _within_reach(seat: Seat, now: float) -> ColumnElement[bool]:
    """The chat's games, but for those that a group is playing in another topic."""
    own = Game.chat_id == seat.chat_id
    if not seat.chat.is_group:
        return own
    # Telegram doesn't tell of a deleted topic, whose game would be out of reach for good.
    is_forsaken = Game.played_at < now - _FORSAKEN_SECONDS
    return own & (is_forsaken | ~_in_another_topic(seat))


def _listed(seat: Seat, now: float) -> ColumnElement[bool]:
    return _within_reach(seat, now) & ~_unconfirmed_import(seat.chat_id)


def saved_game(session: Session, seat: Seat, game_id: int, now: float) -> Game | None:
    return session.scalar(select(Game).where(Game.id == game_id, _within_reach(seat, now)))


def count_saved(session: Session, seat: Seat, now: float) -> int:
    return session.scalars(select(func.count(Game.id)).where(_listed(seat, now))).one()


def list_saved(session: Session, seat: Seat, skip: int, limit: int, now: float) -> Sequence[Game]:
    newest_first = select(Game).order_by(Game.played_at.desc(), Game.id.desc())
    query = newest_first.where(_listed(seat, now)).offset(skip).limit(limit)
    return session.scalars(query).all()


def is_deal(number: int | str, rules: Rules) -> ColumnElement[bool]:
    """A game of this deal and these rules that was played here, not imported."""
    return (
        (Game.deal == str(number))
        & (Game.draw == rules.draw)
        & (Game.passes == rules.passes)
        & (Game.scoring == rules.scoring.value)
        & ~Game.imported
    )


def first_game_of(
    session: Session, seat: Seat, number: int, rules: Rules, now: float
) -> Game | None:
    query = select(Game).where(_within_reach(seat, now), is_deal(number, rules))
    return session.scalar(query.order_by(*RANKED_FIRST).limit(1))


def unstarted_game_of(session: Session, seat: Seat, number: int, rules: Rules) -> Game | None:
    query = select(Game).filter_by(chat_id=seat.chat_id, started_at=None)
    return session.scalar(query.where(is_deal(number, rules), ~_in_another_topic(seat)).limit(1))


def has_any(session: Session, chat_id: int) -> bool:
    return bool(session.scalar(select(exists().where(Game.chat_id == chat_id))))


def has_other_win(session: Session, game: Game) -> bool:
    others = (Game.chat_id == game.chat_id, Game.id != game.id, Game.first_win_moves.is_not(None))
    return bool(session.scalar(select(exists().where(*others))))


def stop_carrying_rules_over(session: Session, chat_id: int) -> None:
    carrying = update(Game).where(Game.chat_id == chat_id, Game.rules_carry_over)
    session.execute(carrying.values(rules_carry_over=False))


def mark_deal_assisted(session: Session, game: Game) -> None:
    """What the solver or an undo tells of a deal helps in each of the chat's games of it."""
    same_deal = update(Game).filter_by(chat_id=game.chat_id, deal=game.deal, first_win_moves=None)
    session.execute(same_deal.values(assisted=True))


def is_deal_assisted(session: Session, chat_id: int, number: int) -> bool:
    helped = exists().where(Game.chat_id == chat_id, Game.deal == str(number), Game.assisted)
    return bool(session.scalar(select(helped)))


def has_many(session: Session, chat_id: int) -> bool:
    query = select(Game.id).where(Game.chat_id == chat_id).offset(DELETED_AT_ONCE).limit(1)
    return session.scalar(query) is not None


def delete_some(session: Session, chat_id: int) -> bool:
    """False once the chat has no games left."""
    lock_chat(session, chat_id)
    some = select(Game.id).where(Game.chat_id == chat_id).limit(DELETED_AT_ONCE)
    return session.connection().execute(delete(Game).where(Game.id.in_(some))).rowcount > 0


def delete_unconfirmed_imports(session: Session, chat_id: int) -> None:
    session.execute(delete(Game).where(Game.chat_id == chat_id, _unconfirmed_import(chat_id)))


def delete_old_imports(session: Session, chat_id: int, keep: int) -> None:
    imports = select(Game.id).where(Game.chat_id == chat_id, Game.imported)
    old = imports.order_by(Game.id.desc()).offset(keep)
    session.execute(delete(Game).where(Game.id.in_(old), ~on_a_table(chat_id)))
