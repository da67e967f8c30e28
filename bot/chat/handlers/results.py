"""Bringing a private game's result to the groups and challenges that rank it."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.chat.handlers.context import HandlerContext
from bot.chat.jobs.progress import PAUSE_SECONDS, schedule_progress, show_progress
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.posts import challenge, morning, wins
from bot.play import challenges, leaderboard
from bot.play.daily import daily_of
from bot.storage.models import Challenge, Game


def report_win(context: HandlerContext, game: Game) -> None:
    """The winner hears only their own place: names stand where their owners have joined."""
    if context.chat.is_group:
        return
    entered, daily = challenges.entered_with(context, game), daily_of(game)
    if game.imported or game.is_retry:
        if entered or (daily and leaderboard.of_player(context)):
            context.send(OutgoingMessage(_why_not_ranked(context, game)))
        return
    leaderboard.rename(context, context.incoming.player)
    for member in leaderboard.memberships_counting(context, game):
        if daily and (group := context.elsewhere(member.chat_id, member.topic_id)):
            wins.tell(group, game)
            morning.refresh(group, daily)
    for each in entered:
        challenge.refresh(context, each)
    # A group's topics share one ranking of a day.
    for each in {(each.chat_id, each.day or each.token): each for each in entered}.values():
        _tell_place(context, each)


def _why_not_ranked(context: HandlerContext, game: Game) -> str:
    if game.imported:
        return context.words.say("This win doesn't rank: the game was imported.")
    return context.words.say("This win doesn't rank: only your first game of the deal does.")


def _tell_place(context: HandlerContext, entered: Challenge) -> None:
    say = context.words.say
    winners = [winner.user_id for winner in challenges.ranking(context, entered).winners]
    if len(winners) < 2 or context.chat.id not in winners:
        return
    place, n = winners.index(context.chat.id) + 1, len(winners)
    if entered.day:
        text = say(
            "You are number {place} of the {n} in the group who have won it.", place=place, n=n
        )
    else:
        text = say(
            "You are number {place} of the {n} who have won this challenge.", place=place, n=n
        )
    context.send(OutgoingMessage(text))


@contextmanager
def rankings_kept_in_step(context: HandlerContext) -> Iterator[None]:
    """Around a handler. A move in the middle of play costs no query."""
    old = context.game
    version = old and old.version
    was_at_rest = old and (not old.started_at or context.now - old.played_at >= PAUSE_SECONDS)
    yield
    game = context.game
    if not game or context.chat.is_group:
        return
    if old and old is not game and old.started_at and not old.was_won:
        show_progress(context, old)
    if game.started_at and (old is not game or (was_at_rest and game.version != version)):
        schedule_progress(context, game)
