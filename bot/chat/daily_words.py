"""What the board, the lists and the reminders all say about daily deals and clocks."""

from datetime import date, time

from babel.dates import format_time

from bot.chat.words import Words
from bot.play.daily import Daily


def day_name(day: date, today: date, words: Words) -> str:
    return words.date(day, with_year=day.year != today.year)


def daily_name(daily: Daily, today: date, words: Words) -> str:
    title = words.say("The deal of {day}", day=day_name(daily.day, today, words))
    return title if daily.draw == 1 else words.series([title, *words.rules(daily.rules)])


def run_text(run: int, words: Words, *, short: bool = False) -> str:
    if short and not words.spoken:
        # Translators: The days in a row on which the daily deal was won, where there is no room.
        return "🔥 " + words.plural("{n} day", "{n} days", run)
    # Translators: The run: the days in a row on which the daily deal was won.
    text = words.plural("{n} day in a row", "{n} days in a row", run)
    return text if words.spoken or not run else f"🔥 {text}"


def runs_text(run: int, best: int, words: Words) -> str:
    # Translators: The longest run of days, after the present one.
    return words.series([run_text(run, words), words.say("Best run {n}", n=best)])


def next_deal_text(seconds: float, words: Words, *, has_zone: bool) -> str:
    if has_zone:
        # Translators: {when} is such as "in 3 hours".
        return words.say("The next deal comes {when}.", when=words.from_now(seconds))
    return words.say("The next deal comes {when}, at midnight UTC.", when=words.from_now(seconds))


def clock_text(shown: time, words: Words) -> str:
    return format_time(shown, "short", locale=words.catalogue.locale)
