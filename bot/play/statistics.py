"""A chat's record, derived from its games."""

from dataclasses import dataclass

from bot.engine import Scoring
from bot.play.context import PlayContext
from bot.storage import statistics
from bot.storage.statistics import Totals

_OUTCOMES = 20


@dataclass(frozen=True, slots=True)
class Record:
    draw: int
    played: int
    won: int
    streak: int
    best_streak: int
    fewest_moves: int | None
    average_card_moves: int | None
    best_scores: dict[Scoring, int]
    vegas_balance: int | None
    """None until a Vegas game has been played."""
    outcomes: list[bool]
    """The last games, won or lost, in the order started. One that is on a table is neither."""


def records(context: PlayContext) -> list[Record]:
    since = context.chat.state.get("statistics_since", 0)
    totals = statistics.totals(context.session, context.chat.id, since)
    return [_record(context, since, draw, [t for t in totals if t.draw == draw]) for draw in (1, 3)]


def reset(context: PlayContext) -> None:
    """The games stay, and with them the calendar, the run and every ranking."""
    context.chat.set_state("statistics_since", context.now)


def _record(context: PlayContext, since: float, draw: int, totals: list[Totals]) -> Record:
    games = context.session, context.chat.id, since, draw
    streak, best_streak = statistics.streaks(*games)
    counted = sum(each.wins_with_card_moves for each in totals)
    scored = {Scoring(each.scoring): each for each in totals if each.scoring != Scoring.NONE}
    return Record(
        draw=draw,
        played=sum(each.played for each in totals),
        won=sum(each.won for each in totals),
        streak=streak,
        best_streak=best_streak,
        fewest_moves=min((each.fewest_moves for each in totals if each.fewest_moves), default=None),
        average_card_moves=round(sum(t.card_moves for t in totals) / counted) if counted else None,
        best_scores={scoring: each.best_score for scoring, each in scored.items()},
        vegas_balance=scored[Scoring.VEGAS].sum_of_scores if Scoring.VEGAS in scored else None,
        outcomes=statistics.last_outcomes(*games, _OUTCOMES),
    )
