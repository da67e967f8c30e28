"""What a board has to know of the daily deals."""

import time
from dataclasses import dataclass
from datetime import date

from sqlalchemy.orm import object_session

from bot.play import daily as dailies
from bot.play import days
from bot.play.context import PlayContext
from bot.play.daily import Daily
from bot.play.days import DAY
from bot.storage.models import Game, Seat


@dataclass(frozen=True, slots=True)
class DailyGame:
    """A game of a daily deal."""

    daily: Daily
    today: date
    run: int
    is_late: bool
    """Its win does not count for the run, or would not."""
    seconds_to_next: float
    has_zone: bool


@dataclass(frozen=True, slots=True)
class DailyStatus:
    game: DailyGame | None = None
    is_new_day: bool = False
    """The game was last played on an earlier day, and today's deal is yet to be won."""
    is_today_won: bool = False
    """Only looked up for a game that is won."""

    @property
    def is_todays(self) -> bool:
        return bool(self.game and self.game.daily.day == self.game.today)


def status_of(seat: Seat, game: Game) -> DailyStatus:
    """At this moment, as a board may be sent late. A tap in an ordinary game costs no query."""
    chat, now, session = seat.chat, time.time(), object_session(seat)
    assert session
    context = PlayContext(session, seat, now)
    today = days.today(chat, now)
    shown = None
    if daily := dailies.daily_of(game):
        on_time = game.on_time if game.was_won else dailies.is_on_time(context, daily.day, now)
        run = 0 if chat.is_group else dailies.run(context)
        to_next = days.seconds_until(chat, today + DAY, now)
        shown = DailyGame(
            daily, today, run, not (on_time or chat.is_group), to_next, days.has_zone(chat)
        )
    if chat.is_group:
        return DailyStatus(shown)
    has_waited = days.today(chat, game.played_at) < today and game.day != today.isoformat()
    is_won = (has_waited or game.was_won) and dailies.is_won(context, today)
    return DailyStatus(shown, has_waited and not is_won, is_won)
