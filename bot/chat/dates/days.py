"""A date or a month: `yesterday`, `monday`, `2026-12-24`, `24.12.2026`, `Dec 24th`."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import cache

from bot.chat.dates.spelling import LONGEST_TEXT, by_preference, letters, listed_words, means, plain
from bot.chat.words import N_
from bot.locales import Language
from bot.play.days import DAY

_FROM_TODAY = {
    # Translators: This and the next three can follow /daily. List all usual forms, with commas.
    N_("typed|today"): 0,
    N_("typed|yesterday"): -1,
    N_("typed|the day before yesterday, day before yesterday"): -2,
    N_("typed|tomorrow"): 1,
}
# Translators: Words and endings in a date that make no difference, as in "on the 3rd of May".
_FILLERS = N_("typed|on, the, of, last, st, nd, rd, th")
# Translators: It can follow /calendar.
_LAST_MONTH = N_("typed|last month, previous month")
# Translators: Other spellings of the month. Needed only where Babel lacks one, so it may be empty.
_SEPTEMBER = N_("typed|September")
_SHORTEST_PREFIX = 3
_SHORTEST_STEM = 4
_CASE_ENDING = re.compile("(?:ого|ому|[аеиіуыьюя])$")
"""Of Russian and Ukrainian, where `plain` has made й an и."""
_NEAR_FUTURE = 31 * DAY
"""A date without a year that is further ahead means last year's."""


def read_date(text: str, today: date, language: Language) -> list[date]:
    """Every date that it can mean: none, one, or both readings of `3/4`."""
    for source, ahead in _FROM_TODAY.items():
        if means(text, source):
            return [today + DAY * ahead]
    numbers, words = _parts(text, language)
    months = [month for word in words if (month := _named(word, language, _months))]
    weekdays = [number for word in words if (number := _named(word, language, _weekdays))]
    if not numbers:
        is_weekday = len(words) == len(weekdays) == 1
        return [today - DAY * ((today.isoweekday() - weekdays[0]) % 7)] if is_weekday else []
    if len(words) > len(months) + len(weekdays):
        return []
    if months:
        readings = _beside_a_month(numbers, months[-1])
    elif len(numbers) == 1 and len(numbers[0]) <= 2:
        last_month = today.replace(day=1) - DAY
        month = today.month if int(numbers[0]) <= today.day else last_month.month
        readings = [(numbers[0], month, "")]
    else:
        readings = _in_digits(numbers, day_first="." in text.rstrip(". "))
    return sorted({day for reading in readings if (day := _date(*reading, today))})


def read_month(text: str, today: date, language: Language) -> date | None:
    """Its first day: for `november`, `2026-11`, `11.2026`, or any date in it."""
    if means(text, _LAST_MONTH):
        return (today.replace(day=1) - DAY).replace(day=1)
    numbers, words = _parts(text, language)
    years = [number for number in numbers if len(number) == 4]
    months = [int(number) for number in numbers if len(number) <= 2]
    months += [_named(word, language, _months) or 0 for word in words]
    if len(months) == 1 and len(years) <= 1 and 1 <= months[0] <= 12:
        latest = str(today.year - (months[0] > today.month))
        return _date("1", months[0], "".join(years) or latest, today)
    found = {day.replace(day=1) for day in read_date(text, today, language)}
    return found.pop() if len(found) == 1 else None


def _parts(text: str, language: Language) -> tuple[list[str], list[str]]:
    """Its numbers, and its words without those that only join a date's parts."""
    text = plain(text) if len(text) <= LONGEST_TEXT else ""
    joining = set(re.findall(r"\w+", plain(language.locale.date_formats["long"].pattern)))
    words = [
        word
        for word in re.findall(r"[^\W\d_]+", text.replace("'", ""))
        if word not in joining and not re.fullmatch(listed_words(_FILLERS), word)
    ]
    return re.findall(r"\d+", text), words


_Reading = tuple[str, int, str]
"""Day, month and year. The year may be empty."""


def _beside_a_month(numbers: list[str], month: int) -> list[_Reading]:
    day, *year = sorted(numbers, key=lambda number: len(number) == 4)
    return [(day, month, "".join(year))] if len(year) <= 1 else []


def _in_digits(numbers: list[str], *, day_first: bool) -> list[_Reading]:
    match numbers:
        case [digits] if len(digits) == 8:
            return [
                (digits[6:], int(digits[4:6]), digits[:4]),
                (digits[:2], int(digits[2:4]), digits[4:]),
            ]
        case [year, month, day] if len(year) == 4:
            return [(day, int(month), year)]
        case [first, second, *rest] if len(rest) <= 1:
            usual, swapped = (
                (first, int(second), "".join(rest)),
                (second, int(first), "".join(rest)),
            )
            return [usual] if day_first and int(second) <= 12 else [usual, swapped]
    return []


def _date(day: str, month: int, year: str, today: date) -> date | None:
    if year:
        years = [int(year) + (2000 if len(year) == 2 else 0)] if len(year) in (2, 4) else []
    else:
        years = [today.year + 1, today.year, today.year - 1]
    for each in years:
        with suppress(ValueError, OverflowError):
            found = date(each, month, int(day))
            is_next_years = each > today.year and found > today + 7 * DAY
            if year or (found <= today + _NEAR_FUTURE and not is_next_years):
                return found
    return None


def _named(
    word: str, language: Language, names_in: Callable[[Language], Mapping[str, int]]
) -> int | None:
    # Babel lacks some cases of a name, which differ in their last letter: `среда`, `в среду`.
    for start, shortest in ((word, _SHORTEST_PREFIX), (word[:-1], _SHORTEST_STEM)):
        for names in map(names_in, by_preference(language)):
            begun = {number for name, number in names.items() if name.startswith(start)}
            if word in names or (len(start) >= shortest and len(begun) == 1):
                return names.get(word) or begun.pop()
    for names in map(names_in, by_preference(language)):
        for name, number in names.items():
            if min(len(name), len(word)) >= _SHORTEST_PREFIX and _stem(name) == _stem(word):
                return number
    return None


def _stem(word: str) -> str:
    """The same for `май` and `мае`, and for `вівторок` and `вівторка`."""
    return re.sub("ок$", "к", _CASE_ENDING.sub("", word))


@cache
def _months(language: Language) -> dict[str, int]:
    others = dict.fromkeys(map(letters, language.own_words(_SEPTEMBER)), 9)
    return _numbered(language.locale.months, 0) | others


@cache
def _weekdays(language: Language) -> dict[str, int]:
    return _numbered(language.locale.days, 1)


def _numbered(forms: Mapping[str, Mapping[str, Mapping[int, str]]], shift: int) -> dict[str, int]:
    return {
        letters(name): number + shift
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in forms[context][width].items()
    }
