"""A chat's record, derived from its games."""

from dataclasses import dataclass
from itertools import groupby

from bot.play.context import PlayContext
from bot.storage import games


@dataclass(frozen=True, slots=True)
class Record:
    draw: int
    played: int
    won: int
    streak: int
    best_streak: int
    fewest_moves: int | None
    outcomes: tuple[bool, ...]
    """Won or lost, in the order started. A game still on the table is neither."""


def records(context: PlayContext) -> list[Record]:
    results = games.results(context.session, context.chat.id)
    return [_record(draw, [game for game in results if game.draw == draw]) for draw in (1, 3)]


def _record(draw: int, results: list[games.Result]) -> Record:
    wins = [game.fewest_moves for game in results if game.fewest_moves]
    outcomes = tuple(
        bool(game.fewest_moves) for game in results if game.fewest_moves or game.was_left
    )
    runs = [len(list(run)) if won else 0 for won, run in groupby(outcomes)] or [0]
    fewest = min(wins, default=None)
    return Record(draw, len(results), len(wins), runs[-1], max(runs), fewest, outcomes)
