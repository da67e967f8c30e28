"""A chat's own day: its zone, its date, and when that changes."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from bot.storage.models import Chat

DAY = timedelta(days=1)
_OFFSET_PREFIX = "UTC"
_SKIPPED_DAYS_KEPT = 100


def offset_name(offset: timedelta) -> str:
    """The stored name of a zone that has no summer time, such as `UTC+5:45`."""
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    amount = f"{'-' if offset < timedelta() else '+'}{hours}{f':{minutes:02}' if minutes else ''}"
    return _OFFSET_PREFIX + (amount if offset else "")


@cache
def zone_named(name: str) -> tzinfo:
    """By the name of an offset, or IANA's. The package `tzdata` stands in for the system's data."""
    if name == _OFFSET_PREFIX:
        return UTC
    if not name.startswith(_OFFSET_PREFIX):
        return ZoneInfo(name)
    hours, _, minutes = name[len(_OFFSET_PREFIX) + 1 :].partition(":")
    offset = timedelta(hours=int(hours), minutes=int(minutes or 0))
    return timezone(-offset if "-" in name else offset)


def zone_name(chat: Chat) -> str:
    return str(chat.settings.get("zone", _OFFSET_PREFIX))


def has_zone(chat: Chat) -> bool:
    return "zone" in chat.settings


def clock(chat: Chat, now: float) -> datetime:
    return datetime.fromtimestamp(now, zone_named(zone_name(chat)))


def today(chat: Chat, now: float) -> date:
    return clock(chat, now).date()


def moment_of(chat: Chat, day: date, at: time = time.min) -> float:
    """A time that summer time skips comes an hour later, and one that it repeats comes once."""
    return datetime.combine(day, at, zone_named(zone_name(chat))).timestamp()


def seconds_until(chat: Chat, day: date, now: float) -> float:
    return moment_of(chat, day) - now


def was_asked_for_zone(chat: Chat) -> bool:
    return has_zone(chat) or "zone_asked" in chat.state


def note_asked_for_zone(chat: Chat) -> None:
    chat.set_state("zone_asked", True)


def change_zone(chat: Chat, name: str, now: float) -> None:
    """Going east can end a day early, or jump over one. Those days are noted, and break no run."""
    before = today(chat, now)
    chat.settings = {**chat.settings, "zone": name}
    cut_short = {before + DAY * n for n in range((today(chat, now) - before).days)}
    if cut_short:
        kept = sorted(skipped_days(chat) | cut_short)[-_SKIPPED_DAYS_KEPT:]
        chat.set_state("skipped_days", [day.isoformat() for day in kept])


def skipped_days(chat: Chat) -> set[date]:
    return set(map(date.fromisoformat, chat.state.get("skipped_days", ())))
