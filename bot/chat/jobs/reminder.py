"""A chat's reminder of the daily deal. The job is all there is of it: without one, it is off."""

from datetime import date, time

from bot.chat.buttons import Button, InlineButton, ShownOn
from bot.chat.context import ChatContext
from bot.chat.daily_words import run_text
from bot.chat.jobs.kinds import JobContext, TimedJob
from bot.chat.outbox.message import OutgoingMessage, Priority
from bot.chat.posts import morning
from bot.chat.reply_buttons import todays_deal
from bot.play import daily as dailies
from bot.play import days
from bot.play.days import DAY

_LATEST_SECONDS = 2 * 3600
_MOST_UNANSWERED = 7


def time_set(context: ChatContext) -> time | None:
    job = REMINDER.scheduled(context)
    return time.fromisoformat(job.data["at"]) if job and job.data else None


def turn_on(context: ChatContext, at: time, unanswered: int = 0) -> float:
    """Returns when it is next due: on the first day that has that time left and has had none."""
    chat = context.chat
    day = max(days.today(chat, context.now), _last_day(context) + DAY)
    while (due_at := days.moment_of(chat, day, at)) <= context.now:
        day += DAY
    REMINDER.schedule(context, due_at, {"at": at.isoformat("minutes"), "unanswered": unanswered})
    return due_at


def follow_zone(context: ChatContext) -> None:
    """In the topic where it was turned on."""
    job = REMINDER.scheduled(context)
    if job and (at := time_set(context)) and (seat := context.elsewhere(job.chat_id, job.topic_id)):
        turn_on(seat, at)


def stop_button(context: ChatContext) -> InlineButton:
    label = context.words.say("Stop reminders")
    return Button(ShownOn.REPLY, "remind", argument="off").labelled(label)


def _last_day(context: ChatContext) -> date:
    """It outlasts the job, so that no change of time or zone brings a day's reminder twice."""
    return date.fromisoformat(context.chat.state.get("reminded", date.min.isoformat()))


def _fall_due(context: JobContext) -> None:
    chat, at = context.chat, time.fromisoformat(context.data["at"])
    unanswered = context.data["unanswered"]
    if unanswered and dailies.is_dealt_from(context, _last_day(context)):
        unanswered = 0
    if unanswered >= _MOST_UNANSWERED:
        return
    # After days of downtime, only the last time that has passed matters.
    day = days.today(chat, context.now)
    day -= DAY * (days.moment_of(chat, day, at) > context.now)
    latest = days.moment_of(chat, day, at) + _LATEST_SECONDS
    is_won = not chat.is_group and dailies.is_won(context, day)
    if context.now < latest and day > _last_day(context) and not is_won:
        unanswered += 1
        chat.set_state("reminded", day.isoformat())
        _remind(context, day, latest, is_last=unanswered == _MOST_UNANSWERED)
    turn_on(context, at, unanswered)


def _remind(context: JobContext, day: date, latest: float, *, is_last: bool) -> None:
    if context.chat.is_group:
        morning.post(context, day, stop_button(context), latest, is_last=is_last)
        return
    words, say = context.words, context.words.say
    lines = [say("The deal of {day} is waiting.", day=words.date(day))]
    if run := dailies.run(context):
        lines.append(run_text(run, words))
    if is_last:
        lines.append(say("This is the last reminder, unless you play."))
    play = todays_deal(words)
    message = OutgoingMessage("\n".join(lines), keyboard=[[play, stop_button(context)]])
    context.outbox.send(message, priority=Priority.BACKGROUND, rings=True, latest=latest)


REMINDER = TimedJob("reminder", _fall_due)
