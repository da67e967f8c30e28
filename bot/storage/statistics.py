"""A chat's games, added up in SQL."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Integer, Select, cast, func, select
from sqlalchemy.orm import Session

from bot.storage.games import on_a_table
from bot.storage.models import Game

_IS_WON = Game.won_at.is_not(None)
_SCORE = func.coalesce(Game.win_score, Game.score)


class Totals(NamedTuple):
    draw: int
    scoring: str
    played: int
    won: int
    fewest_moves: int | None
    card_moves: int
    wins_with_card_moves: int
    best_score: int
    sum_of_scores: int


def totals(session: Session, chat_id: int, since: float) -> list[Totals]:
    """One for each way of drawing and scoring that has been played."""
    query = select(
        Game.draw,
        Game.scoring,
        func.count(),
        func.count(Game.won_at),
        func.min(Game.fewest_moves),
        cast(func.coalesce(func.sum(Game.card_moves), 0), Integer),
        func.count(Game.card_moves),
        func.max(_SCORE),
        cast(func.sum(_SCORE), Integer),
    )
    rows = session.execute(query.where(_counts(chat_id, since)).group_by(Game.draw, Game.scoring))
    return [Totals._make(row) for row in rows]


def streaks(session: Session, chat_id: int, since: float, draw: int) -> tuple[int, int]:
    """The present and the best. The wins of one streak have as many losses before them."""
    in_order = (Game.started_at, Game.id)
    losses = func.sum(cast(~_IS_WON, Integer)).over(order_by=in_order, rows=(None, 0))
    games = _decided(chat_id, since, draw, Game.won_at, losses.label("losses")).subquery()
    length = func.count(games.c.won_at)
    latest = select(length, func.max(length).over()).group_by(games.c.losses)
    found = session.execute(latest.order_by(games.c.losses.desc()).limit(1)).first()
    return (found[0], found[1]) if found else (0, 0)


def last_outcomes(session: Session, chat_id: int, since: float, draw: int, most: int) -> list[bool]:
    """Won or lost, in the order started."""
    query = _decided(chat_id, since, draw, _IS_WON).order_by(Game.started_at.desc(), Game.id.desc())
    return list(session.scalars(query.limit(most)))[::-1]


def _decided(chat_id: int, since: float, draw: int, *columns: Any) -> Select[*tuple[Any, ...]]:
    is_lost = Game.was_left & ~on_a_table(chat_id)
    return select(*columns).where(_counts(chat_id, since), Game.draw == draw, _IS_WON | is_lost)


def _counts(chat_id: int, since: float) -> ColumnElement[bool]:
    """Played here, and started or won after the last reset."""
    is_played = (Game.chat_id == chat_id) & Game.started_at.is_not(None) & ~Game.imported
    return is_played & (func.coalesce(Game.won_at, Game.started_at) > since)
