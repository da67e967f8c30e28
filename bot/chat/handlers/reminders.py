"""/remind and its buttons."""

from datetime import time

from bot.chat.buttons import Button, InlineButton, Keyboard, ShownOn
from bot.chat.daily_words import clock_text
from bot.chat.dates.spelling import means
from bot.chat.dates.times import read_time
from bot.chat.explain import shorten
from bot.chat.handlers import zone
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ANY_WORDS, ButtonRoute, CommandRoute, Routes
from bot.chat.jobs import reminder
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.reply_buttons import rows_of
from bot.chat.words import N_
from bot.play import days

# Translators: What can follow /remind to end the reminders.
_OFF = N_("typed|off, stop, no, none, never, cancel")
# Translators: What can follow /remind to get a choice of times.
_ON = N_("typed|on, yes, start, me")
_OFFERED = (time(8), time(12), time(17), time(20))


def remind_command(context: HandlerContext) -> None:
    text, words = context.argument, context.words
    if not text or means(text, _ON):
        context.send(_choices(context))
    elif means(text, _OFF):
        _turn_off(context)
    elif (at := read_time(text, words.catalogue)) is not None:
        _turn_on(context, at)
    else:
        problem = words.say(
            "“{text}” is not a time of day. Write it as in /remind 08:00, or send /remind off.",
            text=shorten(text),
        )
        context.answer(problem)


def remind_button(context: HandlerContext) -> None:
    if not context.argument:
        context.send(_choices(context))
    elif context.argument == "off":
        _turn_off(context)
    else:
        _turn_on(context, time.fromisoformat(context.argument))


def choices_button(context: HandlerContext) -> InlineButton:
    # Translators: A button that leads to a choice of times for the daily reminder.
    return Button(ShownOn.REPLY, "remind").labelled(context.words.say("Reminder…"))


def state_text(context: HandlerContext) -> str:
    words = context.words
    if (at := reminder.time_set(context)) is None:
        return words.say("Reminders are off.")
    values = {"time": clock_text(at, words), "zone": zone.name_of(context)}
    # Translators: {zone} is a city, or such as "UTC+1".
    if context.chat.is_group:
        return words.say("I post the daily deal here at {time} ({zone}).", **values)
    return words.say(
        "I remind you of the daily deal at {time} ({zone}), unless you have won it.", **values
    )


def _choices(context: HandlerContext) -> OutgoingMessage:
    words = context.words
    times = [
        Button(ShownOn.REPLY, "remind", argument=f"{at:%H:%M}").labelled(clock_text(at, words))
        for at in _OFFERED
    ]
    how = words.say("Tap a time for a reminder of the daily deal, or write one: `/remind 07:30`")
    keyboard = [*rows_of(2, times), *_way_to_stop(context)]
    return OutgoingMessage(f"{state_text(context)}\n{how}", examples=True, keyboard=keyboard)


def _turn_on(context: HandlerContext, at: time) -> None:
    context.require_admin()
    words = context.words
    when = words.from_now(reminder.turn_on(context, at) - context.now)
    text = f"{state_text(context)}\n⏰ {when}"
    keyboard = _way_to_stop(context)
    if not days.has_zone(context.chat) and days.was_asked_for_zone(context.chat):
        keyboard[0].insert(0, zone.question_button(context))
    context.send_or_edit(OutgoingMessage(text, keyboard=keyboard))
    zone.ask_once(context)


def _turn_off(context: HandlerContext) -> None:
    context.require_admin()
    reminder.REMINDER.cancel(context)
    message = OutgoingMessage(context.words.say("Reminders are off. /remind turns them on."))
    # A group's reminder has its results and its link, which the others still want.
    (context.send if context.chat.is_group else context.send_or_edit)(message)


def _way_to_stop(context: HandlerContext) -> Keyboard:
    return [[reminder.stop_button(context)]] if reminder.REMINDER.scheduled(context) else []


ROUTES: Routes = (
    CommandRoute("remind", remind_command, takes=ANY_WORDS),
    ButtonRoute("remind", remind_button, "|off|(?:[01][0-9]|2[0-3]):[0-5][0-9]"),
)
