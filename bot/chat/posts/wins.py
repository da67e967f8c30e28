"""Telling a group that its members have won a daily."""

import secrets
from datetime import date
from typing import NamedTuple

from bot.chat.buttons import Button, ShownOn
from bot.chat.context import ChatContext
from bot.chat.outbox.message import OutgoingMessage, Priority
from bot.chat.posts.lines import daily_title, play_button
from bot.chat.posts.named import Data, PostKind, Written
from bot.chat.words import Words
from bot.play import challenges, leaderboard
from bot.play.daily import Daily
from bot.storage import named_posts
from bot.storage.models import Game

_GATHERING_SECONDS = 60
_NAMED = 30


class _Win(NamedTuple):
    """Stored as a list."""

    user_id: int
    day: str
    draw: int
    card_moves: int
    assisted: bool


def tell(group: ChatContext, game: Game) -> None:
    """The first win is told at once, and those of the next minute are added to its message."""
    if group.setting("wins") == "off":
        return
    assert game.day
    win = _Win(game.chat_id, game.day, game.draw, game.card_moves or 0, game.assisted)
    last = named_posts.newest(group.session, group.seat, WINS.key(""))
    if last and 0 <= group.now - last.data["at"] < _GATHERING_SECONDS:
        identity, data = last.key.partition(":")[2], last.data
    else:
        identity, data = secrets.token_hex(8), {"at": group.now, "results": [], "more": 0}
    if len(data["results"]) < _NAMED:
        data = {**data, "results": [*data["results"], list(win)]}
    else:
        data = {**data, "more": data["more"] + 1}
    WINS.send(group, identity, data, priority=Priority.BACKGROUND)


def _write(group: ChatContext, data: Data) -> Written:
    words, wins = group.words, [_Win(*stored) for stored in data["results"]]
    names = leaderboard.names(group, [win.user_id for win in wins])
    lines: dict[Daily, list[str]] = {}
    for win in wins:
        if win.user_id in names:
            daily = Daily(date.fromisoformat(win.day), win.draw)
            lines.setdefault(daily, []).append(_line(win, names[win.user_id], words))
    if not lines:
        return Written(OutgoingMessage(words.say("This result has been removed.")), [])
    paragraphs = ["\n".join([daily_title(group, daily), *told]) for daily, told in lines.items()]
    if data["more"]:
        paragraphs.append(words.plural("{n} more has won.", "{n} more have won.", data["more"]))
    play = play_button(group, challenges.find_or_create_daily(group, next(iter(lines))))
    # Translators: A button under the news of a win, with which an admin stops such messages.
    stop = Button(ShownOn.REPLY, "quiet").labelled(words.say("Stop these posts"))
    message = OutgoingMessage("\n\n".join(paragraphs), headings=True, keyboard=[[play, stop]])
    return Written(message, list(names))


def _line(win: _Win, name: str, words: Words) -> str:
    if win.assisted:
        return words.plural(
            "🎉 {name} won in {n} card move, with help.",
            "🎉 {name} won in {n} card moves, with help.",
            win.card_moves,
            name=name,
        )
    # Translators: The player's gender is not known.
    return words.plural(
        "🎉 {name} won in {n} card move!",
        "🎉 {name} won in {n} card moves!",
        win.card_moves,
        name=name,
    )


def _without(data: Data, user_id: int) -> Data:
    return {**data, "results": [win for win in data["results"] if _Win(*win).user_id != user_id]}


WINS = PostKind("wins", _write, without=_without)
