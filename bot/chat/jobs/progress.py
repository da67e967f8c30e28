"""Showing in rankings how far a game has come."""

from bot.chat.context import ChatContext
from bot.chat.jobs.kinds import JobContext, TimedJob
from bot.chat.posts import challenge
from bot.play import challenges
from bot.storage.models import Game

PAUSE_SECONDS = 300
"""A ranking follows a game under way this often."""


def show_progress(context: ChatContext, game: Game) -> None:
    """In the rankings that have this game."""
    if challenges.ranks(context, game):
        for entered in challenges.entered_with(context, game):
            challenge.refresh(context, entered)


def schedule_progress(context: ChatContext, game: Game) -> None:
    """Most who give up just walk away, so its rankings are brought up to date a little later."""
    if not game.was_won and challenges.entered_with(context, game):
        PROGRESS.schedule(context, context.now + PAUSE_SECONDS, {"game": game.id})


def _look_at_game(context: JobContext) -> None:
    game = context.session.get(Game, context.data["game"])
    if game and not game.was_won:
        show_progress(context, game)
        if game is context.game and context.now - game.played_at < PAUSE_SECONDS:
            schedule_progress(context, game)


PROGRESS = TimedJob("show progress", _look_at_game)
