"""/set zone, and the question of what the clock shows."""

import re
from datetime import datetime, timedelta

from bot.chat.buttons import Button, InlineButton, Keyboard, ShownOn
from bot.chat.daily_words import clock_text, next_deal_text
from bot.chat.dates import zones
from bot.chat.dates.spelling import means
from bot.chat.explain import shorten
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, Routes
from bot.chat.jobs import reminder
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.seat import Show
from bot.chat.reply_buttons import rows_of, todays_deal, way_back
from bot.chat.words import N_, Words
from bot.play import daily as dailies
from bot.play import days, leaderboard
from bot.play.days import DAY

# Translators: Names for /set zone, the time zone, with commas. The first is shown.
_NAMES = N_("setting name|zone, time zone, timezone, tz")
_LONGEST_NAME = 3
"""In words."""
_CLOCKS_LAST_SECONDS = 20 * 60
"""Later, the time nearest to a player's clock may be another zone's."""
_MOST_CHOICES = 8


def typed_name(words: Words) -> str:
    return words.catalogue.words(_NAMES)[0]


def name_of(context: HandlerContext) -> str:
    return zones.place_name(days.zone_name(context.chat), context.words.catalogue)


def after_its_name(text: str) -> str | None:
    """What follows `zone` in the words after /set. None if they name another setting."""
    for word in reversed([*re.finditer(r"[^\W\d]+", text)][:_LONGEST_NAME]):
        if means(text[: word.end()], _NAMES):
            return text[word.end() :].lstrip(" :=\n")
    return None


def set_typed(context: HandlerContext, text: str) -> None:
    words = context.words
    found = zones.read_zone(text, context.now, words.catalogue) if text else []
    if not text:
        context.send(_question(context))
    elif len(found) == 1:
        _change(context, found[0])
    elif found:
        problem = words.say(
            "“{text}” fits several time zones. Tap yours, or name a city, as in /set zone Oslo.",
            text=shorten(text),
        )
        by_clock = sorted(found[:_MOST_CHOICES], key=lambda name: _now_in(context, name))
        keyboard = [[_choice(context, name)] for name in by_clock]
        context.send(OutgoingMessage(problem, keyboard=keyboard))
    else:
        problem = words.say(
            "I know no time zone “{text}”. Try a large city near you, as in /set zone Oslo, "
            "or /set zone UTC+1.",
            text=shorten(text),
        )
        context.send(OutgoingMessage(problem, keyboard=[[question_button(context)]]))


def ask_once(context: HandlerContext) -> None:
    if not days.was_asked_for_zone(context.chat):
        days.note_asked_for_zone(context.chat)
        context.send(_question(context))


def question_button(context: HandlerContext) -> InlineButton:
    return Button(ShownOn.REPLY, "clocks").labelled(context.words.say("Time zone…"))


def state_text(context: HandlerContext) -> str:
    words, shown = context.words, days.clock(context.chat, context.now).time()
    return words.say(
        "Time zone: {zone}, where it is {time}.",
        zone=name_of(context),
        time=clock_text(shown, words),
    )


def clocks_button(context: HandlerContext) -> None:
    if context.argument:
        context.send_or_edit(_question(context, uneven=context.argument == "uneven"))
    else:
        context.send(_question(context))


def clock_button(context: HandlerContext) -> None:
    name, _, shown_at = context.argument.partition("@")
    offset = days.zone_named(name).utcoffset(None) or timedelta()
    if context.now - int(shown_at) > _CLOCKS_LAST_SECONDS:
        context.toast = context.words.say("The clock has moved on. Please tap the time again.")
        context.send_or_edit(_question(context, uneven=offset not in zones.COMMON_OFFSETS))
    else:
        _change(context, name)


def zone_button(context: HandlerContext) -> None:
    _change(context, context.argument, asks_further=False)


def _change(context: HandlerContext, name: str, *, asks_further: bool = True) -> None:
    context.require_admin()
    chat, now, words = context.chat, context.now, context.words
    before = days.today(chat, now)
    days.change_zone(chat, name, now)
    reminder.follow_zone(context)
    leaderboard.follow_zone(context)
    today = days.today(chat, now)
    to_next = days.seconds_until(chat, today + DAY, now)
    lines = [state_text(context), next_deal_text(to_next, words, has_zone=True)]
    if reminder.time_set(context) is not None:
        lines.append(words.say("The reminder follows this clock."))
    keyboard = _summer_times(context, name) if asks_further else []
    if keyboard:
        lines.append(words.say("Does your clock change for summer time?"))
    played = context.game and dailies.daily_of(context.game)
    if played and played.day == before != today:
        lines.insert(1, words.say("So today is {day}.", day=words.date(today)))
        keyboard.append([todays_deal(words)])
    message = OutgoingMessage("\n".join(lines), keyboard=keyboard or way_back(context))
    context.send_or_edit(message)
    if played:
        context.outbox.show(Show.WORDS)


def _summer_times(context: HandlerContext, name: str) -> Keyboard:
    """An offset alone would be an hour wrong for half the year."""
    say, language = context.words.say, context.words.catalogue
    offset = days.zone_named(name).utcoffset(None)
    if "/" in name or offset is None or (name == "UTC" and not context.tap):
        return []
    labels = {
        # Translators: A button, and an answer to "Does your clock change for summer time?"
        other: say("Yes, as in {city}", city=zones.place_name(other, language))
        for other in zones.with_summer_time(offset, context.now, language)
    }
    if labels:
        labels[name] = say("No, never")
    return [[_zone_button(each, label)] for each, label in labels.items()]


def _question(context: HandlerContext, *, uneven: bool = False) -> OutgoingMessage:
    words, say = context.words, context.words.say
    text = say(
        "What time is it where you are?\n"
        "Tap it, and the daily deal will change at your midnight. Or write `/set zone Oslo`"
    )
    names = map(days.offset_name, zones.OTHER_OFFSETS if uneven else zones.COMMON_OFFSETS)
    buttons = []
    for name in sorted(names, key=lambda name: _now_in(context, name).time()):
        label = clock_text(_now_in(context, name).time(), words)
        button = Button(ShownOn.REPLY, "clock", argument=f"{name}@{int(context.now)}")
        buttons.append(button.labelled(f"{label} ({name})" if uneven else label))
    # Translators: A button under a choice of what the clock shows, for zones such as India's.
    page, label = ("even", say("Back")) if uneven else ("uneven", say("Other times…"))
    turn = Button(ShownOn.REPLY, "clocks", argument=page).labelled(label)
    keyboard = [*rows_of(2 if uneven else 4, buttons), [turn]]
    return OutgoingMessage(text, headings=True, examples=True, keyboard=keyboard)


def _now_in(context: HandlerContext, name: str) -> datetime:
    return datetime.fromtimestamp(context.now, days.zone_named(name)).replace(tzinfo=None)


def _choice(context: HandlerContext, name: str) -> InlineButton:
    words = context.words
    shown = clock_text(_now_in(context, name).time(), words)
    return _zone_button(name, words.series([shown, zones.place_name(name, words.catalogue)]))


def _zone_button(name: str, label: str) -> InlineButton:
    return Button(ShownOn.REPLY, "zone", argument=name).labelled(label)


def _is_a_clock(argument: str) -> bool:
    parts = re.fullmatch("(UTC[^@]*)@[0-9]{1,12}", argument)
    return bool(parts and zones.is_zone(parts[1]))


ROUTES: Routes = (
    ButtonRoute("clocks", clocks_button, "|even|uneven"),
    ButtonRoute("clock", clock_button, _is_a_clock),
    ButtonRoute("zone", zone_button, zones.is_zone),
)
