"""/calendar: a month of daily deals, as a picture or in words."""

from calendar import monthrange
from datetime import date

from babel.dates import format_skeleton

from bot.chat.buttons import Button, InlineButton, Keyboard, ShownOn
from bot.chat.daily_words import runs_text
from bot.chat.dates.days import read_month
from bot.chat.explain import shorten
from bot.chat.handlers import reminders
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.daily import play_button
from bot.chat.handlers.declare import ANY_WORDS, ButtonRoute, CommandRoute, Routes
from bot.chat.outbox.message import OutgoingMessage, Picture
from bot.chat.reply_buttons import rows_of, todays_deal, way_back
from bot.chat.words import N_, Words, sentence
from bot.play import daily as dailies
from bot.play import days
from bot.play.daily import FIRST_DAY, DayOutcome
from bot.play.days import DAY

_LEGEND = {
    # Translators: This and the next four explain the marks on a calendar's days. Keep them short.
    DayOutcome.WON_UNAIDED: N_("calendar|Won without help"),
    DayOutcome.WON: N_("calendar|Won"),
    DayOutcome.TRIED: N_("calendar|Tried"),
    DayOutcome.MISSED: N_("calendar|Missed"),
}
_TODAY = N_("calendar|Today")
_PER_ROW, _DAYS_OFFERED = 3, 6


def calendar_command(context: HandlerContext) -> None:
    words, text, today = context.words, context.argument, days.today(context.chat, context.now)
    this_month = f"{today:%Y-%m}"
    if month := (read_month(text, today, words.catalogue) if text else today.replace(day=1)):
        _show(context, month)
    else:
        problem = words.say(
            "I find no month in “{text}”. Write it as in /calendar {example}.",
            text=shorten(text),
            example=this_month,
        )
        context.answer(problem)


def calendar_button(context: HandlerContext) -> None:
    if context.argument:
        _show(context, date.fromisoformat(f"{context.argument}-01"))
    else:
        context.send(_message(context, days.today(context.chat, context.now).replace(day=1)))


def _show(context: HandlerContext, month: date) -> None:
    words = context.words
    if FIRST_DAY <= month <= days.today(context.chat, context.now):
        context.send_or_edit(_message(context, month))
    else:
        # Translators: {month} is such as "May 2031".
        context.answer(
            words.say("There are no deals for {month}.", month=_named("yMMMM", month, words))
        )


def _message(context: HandlerContext, month: date) -> OutgoingMessage:
    words, today = context.words, days.today(context.chat, context.now)
    last = month.replace(day=monthrange(month.year, month.month)[1])
    outcomes = dailies.outcomes(context, month, last)
    lines = [sentence(_named("yMMMM", month, words))]
    if context.chat.is_group:
        lines.append(words.say("Each day shows the best result on this group's leaderboard."))
    else:
        lines.append(runs_text(*dailies.present_and_best_run(context), words))
    picture = None
    if words.spoken:
        lines += _in_words(outcomes, words)
    else:
        picture = _picture(context, lines[0], month, outcomes)
    keyboard = _days_to_play(outcomes, today, words)
    if keyboard:
        lines.append(words.say("Tap a day to play it, or write `/daily {date}`", date=month))
    turns = [_month_button("‹ {}", month - DAY, words)] if month > FIRST_DAY else []
    if last < today:
        turns.append(_month_button("{} ›", last + DAY, words))
    elif outcomes[today] < DayOutcome.WON or context.chat.is_group:
        turns.append(todays_deal(words))
    back = [button for row in way_back(context) for button in row]
    keyboard += [turns, [reminders.choices_button(context), *back]]
    return OutgoingMessage(
        "\n".join(lines), headings=True, examples=True, keyboard=keyboard, attachment=picture
    )


def _in_words(outcomes: dict[date, DayOutcome], words: Words) -> list[str]:
    lines = []
    for outcome, name in _LEGEND.items():
        if numbers := [str(day.day) for day, found in outcomes.items() if found is outcome]:
            lines.append(f"{words.say(name)}: {', '.join(numbers)}.")
    return lines or [words.say("No deal of this month has been played.")]


def _picture(
    context: HandlerContext, title: str, month: date, outcomes: dict[date, DayOutcome]
) -> Picture:
    words, today = context.words, days.today(context.chat, context.now)
    locale = words.catalogue.locale
    won = sum(outcome >= DayOutcome.WON for outcome in outcomes.values())
    sheet = {
        "title": title,
        "detail": words.plural("{n} day won", "{n} days won", won) if won else "",
        "year": month.year,
        "month": month.month,
        "days": [outcome.name for outcome in outcomes.values()],
        "today": today.day if today in outcomes else None,
        "weekdays": [locale.days["stand-alone"]["abbreviated"][day] for day in range(7)],
        "first_weekday": locale.first_week_day,
        "legend": [words.say(name) for name in (*_LEGEND.values(), _TODAY)],
        "dark": context.words.dark,
    }
    return Picture("calendar", sheet)


def _days_to_play(outcomes: dict[date, DayOutcome], today: date, words: Words) -> Keyboard:
    """The latest that were missed or tried, or else a row of those before the first daily."""
    left = [day for day in outcomes if day < today and outcomes[day] < DayOutcome.WON]
    missed = [day for day in left if outcomes[day] is not DayOutcome.OPEN]
    offered = missed[-_DAYS_OFFERED:] or left[-_PER_ROW:]
    form = "MMMMd" if words.spoken else "MMMd"
    buttons = [play_button(_named(form, day, words), day) for day in offered]
    return rows_of(_PER_ROW, buttons)


def _month_button(form: str, day: date, words: Words) -> InlineButton:
    name = sentence(words.catalogue.locale.months["stand-alone"]["wide"][day.month])
    button = Button(ShownOn.REPLY, "calendar", argument=f"{day:%Y-%m}")
    return button.labelled(name if words.spoken else form.format(name))


def _named(skeleton: str, day: date, words: Words) -> str:
    return format_skeleton(skeleton, day, locale=words.catalogue.locale)


ROUTES: Routes = (
    CommandRoute("calendar", calendar_command, takes=ANY_WORDS),
    ButtonRoute("calendar", calendar_button, "|2[0-9]{3}-(?:0[1-9]|1[0-2])"),
)
