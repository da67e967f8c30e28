"""/daily: which day's deal is meant, and putting it on the table."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from bot.chat.buttons import Button, InlineButton, ShownOn
from bot.chat.daily_words import daily_name, day_name, next_deal_text, run_text
from bot.chat.dates.days import read_date
from bot.chat.explain import shorten
from bot.chat.handlers import challenges, reminders, zone
from bot.chat.handlers.command_words import Option, read_setting
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.deals import open_deal
from bot.chat.handlers.declare import ANY_WORDS, ButtonRoute, CommandRoute, Routes
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.words import Words
from bot.play import daily as dailies
from bot.play import days
from bot.play.daily import FIRST_DAY, Daily
from bot.play.days import DAY
from bot.storage.models import Game

_ARGUMENT = re.compile("(?:([0-9]{4}-[0-9]{2}-[0-9]{2})?/([13]))?")


def daily_command(context: HandlerContext) -> None:
    words, today = context.words, _today(context)
    draw, rest = _without_draw(context.argument, today, words)
    found = read_date(rest, today, words.catalogue) if rest else [today]
    meant = [Daily(day, draw or 1) for day in [day for day in found if day <= today] or found[:1]]
    if not draw and rest in ("1", "3"):
        meant = list(dict.fromkeys([Daily(today, int(rest)), *meant]))
    if len(meant) == 1:
        _play(context, meant[0])
    elif meant:
        text = words.say(
            "“{text}” can mean two deals. Tap one, or write the date as in /daily {example}.",
            text=shorten(rest),
            example=meant[-1].day.isoformat(),
        )
        keyboard = [[play_button(daily_name(each, today, words), *each)] for each in meant]
        context.send(OutgoingMessage(text, keyboard=keyboard))
    else:
        text = words.say(
            "I find no date in “{text}”. Try /daily yesterday, /daily {example} or /daily draw3.",
            text=shorten(rest),
            example=(today - DAY).isoformat(),
        )
        context.answer(text)


def daily_button(context: HandlerContext) -> None:
    if not context.was_tapped_on(ShownOn.REPLY):
        context.require_same_table()
    daily = _read_argument(context.argument, _today(context))
    assert daily
    _play(context, daily)


def play_button(label: str, day: date | None = None, draw: int = 1) -> InlineButton:
    """Without a day, it means the one on which it is tapped."""
    return Button(ShownOn.REPLY, "daily", argument=f"{day or ''}/{draw}").labelled(label)


def _read_argument(argument: str, today: date = FIRST_DAY) -> Daily | None:
    if parts := _ARGUMENT.fullmatch(argument):
        with suppress(ValueError):
            return Daily(date.fromisoformat(parts[1]) if parts[1] else today, int(parts[2] or 1))
    return None


def _without_draw(text: str, today: date, words: Words) -> tuple[int | None, str]:
    """The first reading that leaves a date. In `3 de mayo`, `3 de` is not `robo de 3`."""
    splits = list(_draws_and_rests(text, words))
    readings = [*(split for split in splits if not split[1]), (None, text), *splits]
    for draw, rest in readings:
        if not rest or read_date(rest, today, words.catalogue):
            return draw, rest
    return splits[0] if splits else (None, text)


def _draws_and_rests(text: str, words: Words) -> Iterator[tuple[int, str]]:
    """The words for a way of drawing stand last or first."""
    parts = text.split()
    for size in (1, 2, 3):
        for named, rest in ((parts[-size:], parts[:-size]), (parts[:size], parts[size:])):
            match any(map(str.isalpha, "".join(named))) and read_setting(
                " ".join(named), words.catalogue
            ):
                case [Option(setting, value)] if setting.name == "draw":
                    yield int(value), " ".join(rest).strip(", ")


def _moment(context: HandlerContext) -> float:
    """A message that waited for the bot means the day on which it was sent."""
    return context.incoming.date or context.now


def _today(context: HandlerContext) -> date:
    return days.today(context.chat, _moment(context))


def _next_deal(context: HandlerContext) -> str:
    seconds = days.seconds_until(context.chat, _today(context) + DAY, _moment(context))
    return next_deal_text(seconds, context.words, has_zone=days.has_zone(context.chat))


def _play(context: HandlerContext, daily: Daily) -> None:
    words, today = context.words, _today(context)
    if daily.day > today:
        text = words.say("{day} is still to come.", day=day_name(daily.day, today, words))
        context.answer(f"{text} {_next_deal(context)}")
    elif daily.day < FIRST_DAY:
        context.answer(
            words.say("The first deal is that of {day}.", day=day_name(FIRST_DAY, today, words))
        )
    elif context.chat.is_group:
        challenges.post_daily(context, daily)
    elif won := dailies.won_game(context, daily):
        _say_solved(context, daily, won)
    else:
        number = challenges.require_deal_of(context, daily)
        zone.ask_once(context)
        context.answer(_introduction(context, daily))
        dailies.set_day(open_deal(context, number, daily.rules), daily)


def _introduction(context: HandlerContext, daily: Daily) -> str:
    say = context.words.say
    if not dailies.is_on_time(context, daily.day, _moment(context)):
        return say("That day is over. A win fills the calendar, but adds nothing to your run.")
    text = say("This deal is the same for everyone, and can be won.")
    return f"{text} {_next_deal(context)}"


def _say_solved(context: HandlerContext, daily: Daily, won: Game) -> None:
    """The game on the table stays there."""
    words, say, today = context.words, context.words.say, _today(context)
    # Translators: Stands under "The deal of 25 December".
    lines = [daily_name(daily, today, words), say("You have solved it.")]
    if run := dailies.run(context):
        lines.append(run_text(run, words))
    keyboard = [
        [
            Button(ShownOn.REPLY, "calendar").labelled(say("Calendar")),
            # Translators: A button that puts the won game back on the table.
            Button(ShownOn.REPLY, "resume", argument=str(won.id)).labelled(say("Show the win")),
        ]
    ]
    if daily.day == today:
        lines.append(_next_deal(context))
        other = Daily(today, 3 if daily.draw == 1 else 1)
        keyboard.append([reminders.choices_button(context)])
        if not dailies.won_game(context, other):
            # Translators: A button for the day's other deal, in which {n} cards are drawn.
            keyboard[-1].insert(0, play_button(say("Play draw {n}", n=other.draw), *other))
    context.send(OutgoingMessage("\n".join(lines), headings=True, keyboard=keyboard))
    if context.was_tapped_on(ShownOn.BOARD):
        context.toast = say("You have solved it.")


ROUTES: Routes = (
    CommandRoute("daily", daily_command, takes=ANY_WORDS),
    ButtonRoute("daily", daily_button, _read_argument),
)
