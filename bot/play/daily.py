"""The daily deals, and a chat's run and calendar of them."""

from collections.abc import Iterator
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from bot.engine import Rules
from bot.play import days
from bot.play.context import PlayContext
from bot.play.days import DAY
from bot.storage import dailies, members
from bot.storage.models import Challenge, Game

FIRST_DAY = date(2000, 1, 1)
_LONGEST_SKIP = 2
"""In days, between the furthest zones. More would let a run be kept up by changing zones."""


class Daily(NamedTuple):
    day: date
    draw: int = 1

    @property
    def rules(self) -> Rules:
        return Rules(self.draw)

    @property
    def seed(self) -> str:
        """It chooses the deal, so it may not change."""
        return self.day.isoformat() + ("" if self.draw == 1 else f" draw{self.draw}")


class DayOutcome(IntEnum):
    """Of a day. With several games of it, the best stands."""

    OPEN = 0
    """Today, or before the chat's first daily."""
    MISSED = 1
    TRIED = 2
    WON = 3
    WON_UNAIDED = 4


def daily_of(dealt: Game | Challenge) -> Daily | None:
    return Daily(date.fromisoformat(dealt.day), dealt.draw) if dealt.day else None


def stored_deal(context: PlayContext, daily: Daily) -> int | None:
    return dailies.deal_of(context.session, daily.day.isoformat(), daily.draw)


def store_deal(context: PlayContext, daily: Daily, number: int) -> int:
    dailies.store_deal(context.session, daily.day.isoformat(), daily.draw, number)
    return stored_deal(context, daily) or number


def day_dealt_by(context: PlayContext, number: int, rules: Rules) -> str | None:
    """A deal is its day's however it is started."""
    is_dailys = rules == Rules(rules.draw)
    return dailies.day_of(context.session, number, rules.draw) if is_dailys else None


def set_day(game: Game, daily: Daily) -> None:
    """It may have been dealt by its number before anyone here had asked for that day."""
    if not game.day and not game.was_won:
        game.day = daily.day.isoformat()


def is_won(context: PlayContext, day: date) -> bool:
    """With either way of drawing."""
    return dailies.is_won(context.session, context.chat.id, day.isoformat())


def won_game(context: PlayContext, daily: Daily) -> Game | None:
    return dailies.won_game(context.session, context.chat.id, daily.day.isoformat(), daily.draw)


def is_dealt_from(context: PlayContext, day: date) -> bool:
    """Whether the player, or any member of the group, has this day's deal or a later one."""
    return dailies.is_any_dealt_from(context.session, context.chat.id, day.isoformat())


def is_on_time(context: PlayContext, day: date, moment: float) -> bool:
    """A link can bring a day early, and a change of zone end one early. Neither makes it late."""
    today = days.today(context.chat, moment)
    was_cut_short = day in days.skipped_days(context.chat) and (today - day).days <= _LONGEST_SKIP
    return day >= today or was_cut_short or _lasts_in_a_group(context, day, moment)


def _lasts_in_a_group(context: PlayContext, day: date, moment: float) -> bool:
    """Until a player has a zone, their friends' is a better guess than UTC."""
    if days.has_zone(context.chat):
        return False
    groups = members.groups_of(context.session, context.chat.id)
    return any(day >= days.today(group, moment) for group in groups)


def run(context: PlayContext) -> int:
    """The days in a row that were won on time. It lasts through today, which can still be won."""
    return next(_runs(context))


def present_and_best_run(context: PlayContext) -> tuple[int, int]:
    runs = list(_runs(context))
    return runs[0], max(runs)


def _runs(context: PlayContext) -> Iterator[int]:
    """The present one, which may be 0, and then each earlier."""
    skipped, later, length = (
        days.skipped_days(context.chat),
        days.today(context.chat, context.now),
        0,
    )
    for day in map(date.fromisoformat, dailies.days_won_on_time(context.session, context.chat.id)):
        gap = (later - day).days - 1
        if gap > _LONGEST_SKIP or any(day + DAY * (n + 1) not in skipped for n in range(gap)):
            yield length
            length = 0
        later, length = day, length + 1
    yield length


def outcomes(context: PlayContext, first: date, last: date) -> dict[date, DayOutcome]:
    """Of each day from the first to the last, but none after today."""
    session, chat = context.session, context.chat
    today, skipped = days.today(chat, context.now), days.skipped_days(chat)
    begun = date.fromisoformat(dailies.first_day(session, chat.id) or today.isoformat())
    found = {}
    for n in range((min(last, today) - first).days + 1):
        day = first + DAY * n
        found[day] = (
            DayOutcome.MISSED if begun <= day < today and day not in skipped else DayOutcome.OPEN
        )
    for result in dailies.results(
        session, chat.id, first.isoformat(), min(last, today).isoformat()
    ):
        won = DayOutcome.WON_UNAIDED if result.unaided else DayOutcome.WON
        day = date.fromisoformat(result.day)
        found[day] = max(found[day], won if result.won else DayOutcome.TRIED)
    return found
