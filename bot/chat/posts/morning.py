"""A group's reminder: the day's deal, and yesterday's best three."""

from datetime import date

from bot.chat.buttons import InlineButton
from bot.chat.context import ChatContext
from bot.chat.outbox.message import OutgoingMessage, Priority
from bot.chat.posts.lines import daily_title, footnote, place_line, play_button
from bot.chat.posts.named import Data, PostKind, Written
from bot.play import challenges
from bot.play.daily import Daily
from bot.play.days import DAY

_PLACES = 3


def post(
    group: ChatContext, day: date, stop: InlineButton, latest: float, *, is_last: bool
) -> None:
    data = {"day": day.isoformat(), "stop": stop, "is_last": is_last}
    MORNING.send(
        group, day.isoformat(), data, priority=Priority.BACKGROUND, rings=True, latest=latest
    )


def refresh(group: ChatContext, won: Daily) -> None:
    """West of the group, a day lasts into its next morning."""
    if won.draw == 1 and (posted := MORNING.find(group, (won.day + DAY).isoformat())):
        MORNING.rewrite(group, posted, priority=Priority.BACKGROUND)


def _write(group: ChatContext, data: Data) -> Written:
    words, today = group.words, Daily(date.fromisoformat(data["day"]))
    how = words.say("Play it in private. That puts your name on this group's leaderboard.")
    lines = [daily_title(group, today), how]
    if data["is_last"]:
        lines.append(words.say("This is the last reminder, unless someone plays."))
    ranking = challenges.day_ranking(group, group.chat.id, Daily(today.day - DAY))
    if best := ranking.winners[:_PLACES]:
        # Translators: Heads the three best results of the day before.
        lines += ["", words.say("Yesterday's best")]
        lines += [place_line(place, each, ranking, words) for place, each in enumerate(best, 1)]
        lines += footnote(best, words)
    keyboard = [[play_button(group, challenges.find_or_create_daily(group, today)), data["stop"]]]
    message = OutgoingMessage("\n".join(lines), headings=True, keyboard=keyboard)
    return Written(message, [winner.user_id for winner in best])


MORNING = PostKind("morning", _write, without=None)
