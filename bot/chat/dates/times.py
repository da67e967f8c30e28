"""A time of day: `8`, `8.00`, `0800`, `8am`, `kl. 20`, `noon`, `half past 8`."""

import re
from datetime import time
from functools import cache

from bot.chat.dates.spelling import LONGEST_TEXT, by_preference, letters, listed_words, plain
from bot.chat.words import N_
from bot.locales import Language

# Translators: Words around a time that make no difference, as in "/remind at 8 o'clock".
_FILLERS = N_("typed|at, o'clock, h, daily, every day, me, please")
# Translators: A time for /remind. Needed only where Babel lacks the word, so it may be empty.
_MIDNIGHT = N_("typed|midnight")
# Translators: A time for /remind. Needed only where Babel lacks the word, so it may be empty.
_NOON = N_("typed|noon")
# Translators: This and the next go with an hour after /remind. Needed only where Babel lacks them.
_MORNING = N_("typed|in the morning")
_EVENING = N_("typed|in the evening")
_OWN_PERIODS = {_MIDNIGHT: "midnight", _NOON: "noon", _MORNING: "morning", _EVENING: "evening"}
_FROM_THE_HOUR = {
    # Translators: This and the next two stand before or after an hour, and may be empty. List only
    # words that mean the same as the English: "half past 8" is 8:30, and never 7:30.
    N_("typed|half past"): 30,
    N_("typed|quarter past, a quarter past"): 15,
    N_("typed|quarter to, a quarter to"): -15,
}
# A word may part the hour from the minutes: `7h30`, `7 Uhr 30`.
_DIGITS = re.compile(r"[^\d+-]*(\d\d??)(?:\s*(?:[:.,-]|[^\W\d_]+)?\s*(\d\d)(?::00)?)?\D*")


def read_time(text: str, language: Language) -> time | None:
    if len(text) > LONGEST_TEXT:
        return None
    for source, minutes in _FROM_THE_HOUR.items():
        rest, count = re.subn(rf"(?:{listed_words(source)})(?![^\W\d_])", " ", plain(text))
        if count == 1:
            if (whole := _on_the_clock(rest, language)) is None or whole.minute:
                return None
            return time(*divmod((whole.hour * 60 + minutes) % (24 * 60), 60))
    return _on_the_clock(text, language)


def _on_the_clock(text: str, language: Language) -> time | None:
    if (period := _period(letters(text), language)) is None:
        return None
    if not any(character.isdigit() for character in text):
        return {"noon": time(12), "midnight": time(0)}.get(period)
    if not (digits := _DIGITS.fullmatch(plain(text))):
        return None
    hour, minute = _on_the_long_clock(int(digits[1]), period), int(digits[2] or 0)
    is_valid = hour is not None and minute < 60 and (hour, minute) <= (24, 0)
    return time((hour or 0) % 24, minute) if is_valid else None


def _on_the_long_clock(hour: int, period: str) -> int | None:
    match period:
        case "am" | "morning":
            return hour % 12 if hour <= 12 else None
        case "pm" | "afternoon" | "noon":
            return hour + 12 if hour < 12 else hour
        case "evening" | "night" | "midnight":
            return hour + 12 if hour <= 12 and (hour >= 6 or period == "evening") else hour
    return hour


def _period(words: str, language: Language) -> str | None:
    """The part of the day that the words name, which may be none. None if they are unknown."""
    fillers = f"(?:{listed_words(_FILLERS)})*"
    if re.fullmatch(fillers, words):
        return ""
    for each in by_preference(language):
        for name, period in _periods(each).items():
            if name in words and re.fullmatch(fillers + re.escape(name) + fillers, words):
                return period
    return None


@cache
def _periods(language: Language) -> dict[str, str]:
    forms = language.locale.day_periods
    periods = {
        letters(name): period.rstrip("12")
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for period, name in forms[context][width].items()
    }
    for source, period in _OWN_PERIODS.items():
        periods |= dict.fromkeys(map(letters, language.own_words(source)), period)
    return periods
