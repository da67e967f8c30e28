"""What is kept of a game's first win."""

from collections.abc import Sequence

from bot.engine import Draw, Move, Table
from bot.engine.rules import turn_over_penalty
from bot.play import challenges, daily, leaderboard, timeline
from bot.play.context import PlayContext
from bot.storage import members
from bot.storage.models import Game


def record_first_win(context: PlayContext, game: Game, moment: float) -> None:
    table, session = game.table, context.session
    game.first_win_moves, game.won_at, game.win_score = game.move_count, context.now, table.score
    game.card_moves = card_moves(timeline.standing_moves(session, game), table)
    game.is_retry = not challenges.ranks(context, game)
    if played := daily.daily_of(game):
        game.on_time = daily.is_on_time(context, played.day, moment)
    for member in leaderboard.memberships_counting(context, game):
        members.add_win(session, member, game)


def card_moves(moves: Sequence[Move], after: Table) -> int:
    """A draw counts only where it turns the waste over at the cost of a pass or of points."""
    rules = after.rules
    costly = [n for n in range(after.turn_overs) if rules.passes or turn_over_penalty(rules, n)]
    return sum(not isinstance(move, Draw) for move in moves) + len(costly)
