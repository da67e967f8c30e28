"""A group's leaderboard: the week, and all time."""

import secrets
from collections.abc import Sequence
from datetime import date

from bot.chat.context import ChatContext
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.posts.lines import leave_button, play_button
from bot.chat.posts.named import Data, PostKind, Written
from bot.chat.words import Words
from bot.play import challenges, days, leaderboard
from bot.play.daily import Daily
from bot.storage.members import Standing


def post(group: ChatContext) -> None:
    TOP.send(group, secrets.token_hex(8), {"day": days.today(group.chat, group.now).isoformat()})


def _write(group: ChatContext, data: Data) -> Written:
    words, say, day = group.words, group.words.say, date.fromisoformat(data["day"])
    top = leaderboard.top(group, day)
    play = play_button(group, challenges.find_or_create_daily(group, Daily(day)))
    if not top.members:
        text = say(
            "Nobody is on this group's leaderboard yet. "
            "Play today's deal by this button to put your name on it."
        )
        return Written(OutgoingMessage(text, keyboard=[[play]]), [])
    # Translators: Heads a leaderboard. {day} is the week's Monday, such as "21 December".
    week = say("The week from {day}", day=words.date(top.monday))
    count = words.plural(
        "{n} player has joined. Tap Play to join.",
        "{n} players have joined. Tap Play to join.",
        top.members,
    )
    paragraphs = [
        "\n".join([week, *_lines(top.week, words)]),
        # Translators: Heads a leaderboard.
        "\n".join([say("All time"), *_lines(top.all_time, words)]),
        " ".join([say("A daily deal counts if it is won on its day, at the first try."), count]),
    ]
    keyboard = [[play], [leave_button(words)]]
    message = OutgoingMessage("\n\n".join(paragraphs), headings=True, keyboard=keyboard)
    return Written(message, sorted({each.user_id for each in (*top.week, *top.all_time)}))


def _lines(standings: Sequence[Standing], words: Words) -> list[str]:
    lines = [
        f"{place}. {each.name}: {wins_text(each.wins, each.unaided_wins, words)}"
        for place, each in enumerate(standings, 1)
    ]
    return lines or [words.say("No wins yet.")]


def wins_text(wins: int, unaided_wins: int, words: Words) -> str:
    if wins == unaided_wins:
        return words.plural("{n} win", "{n} wins", wins)
    # Translators: On a leaderboard: all the player's wins, and how many of them used help.
    return words.plural(
        "{n} win, {helped} with help",
        "{n} wins, {helped} with help",
        wins,
        helped=wins - unaided_wins,
    )


TOP = PostKind("top", _write, without=None)
