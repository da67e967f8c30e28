"""Plays against release 1.0.0 (commit 63dc685), and saves what it stored and sent in this folder.

It runs only there: copy this folder and `tests/support/solver.py` into a checkout of that commit,
and run `python -m tests.reliability.old_release.record`.
"""

import asyncio
import json
import re
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.local import Fault, LocalTelegram
from tests.reliability.old_release.observing import after_tap, exported, history
from tests.support.deals import WINS
from tests.support.solver import solver_held
from tests.support.world import World

HERE = Path(__file__).parent
LINE = WINS[1, 1]
DEALT = ("/new 1",)
STARTED = ("/new 1", "/m d 4H>3")
NEARLY_WON = ("/new 1", "/m " + LINE.removesuffix(" KC>F KS>F"))
WON = ("/new 1", f"/m {LINE}")
LOST = ("/new 33 draw3", "/m D D D 3S>2 QH>7 JC>7 KS>1")
CARD_AT_HOME = ("/new 610", f"/m {WINS[610, 1].partition(' 9S>2')[0]}")
SEVEN_GAMES = tuple(step for deal in range(11, 18) for step in (f"/new {deal}", "/m d"))
MENU, MORE = "b:page:.*:-1", "b:page:.*:1$"


class Case(NamedTuple):
    """A chat of its own for one button. A step is a message, or a pattern of a button to tap."""

    steps: tuple
    button: str
    shows: str = ""
    deals_at_random: bool = False
    then: tuple = ()


PRIVATE = [
    Case(NEARLY_WON, "b:x:"),
    Case(DEALT, r"b:m:.*:\dAS>F"),
    Case(("/new 1", "/m d"), "b:m:.*:w4H>3"),
    Case(STARTED, r"b:m:.*:\d3C>3"),
    Case((*CARD_AT_HOME, MORE), "b:m:.*:f"),
    Case(DEALT, "b:a:.*:D"),
    Case(DEALT, "b:a:.*:next"),
    Case(NEARLY_WON, "b:a:.*:finish"),
    Case(("/new 1", "/m " + "d" * 25), r"b:a:.*:\+"),
    Case(STARTED, "b:undo:"),
    Case((*STARTED, "/undo", MENU), "b:redo:"),
    Case((*STARTED, MENU), "b:restart:"),
    Case(DEALT, MENU, "New deal"),
    Case((*DEALT, MENU), "b:page:.*:0$", "Draw"),
    Case(CARD_AT_HOME, MORE, "Back"),
    Case(DEALT, "b:hint:", "💡"),
    Case((*LOST, MENU), "b:check:", "Rewind"),
    Case((*LOST, MENU), "b:rewind:"),
    Case((*STARTED, MENU), "b:new:", deals_at_random=True),
    Case((*LOST, MENU, "b:check:"), "b:winnable:", "winnable", deals_at_random=True),
    Case((*STARTED, "/new 2"), "b:resume:"),
    Case((*STARTED, "/new 2", MENU), "b:games:", "Deal 1 "),
    Case(WON, "b:stats:", "Won 1"),
    Case((*DEALT, MENU), "b:settings:", "Settings"),
    Case((*DEALT, MENU), "b:help:", "/new"),
    Case(WON, "b:daily:"),
    Case(WON, "b:challenge:", "?start=1-"),
    Case((*STARTED, "/new 2", "/games"), "r:resume:"),
    Case((*SEVEN_GAMES, "/games"), "r:games:", "Deal 11 "),
    Case((*WON, "/challenge"), "r:ranking:", "up to date"),
    Case((*LOST, "/check"), "r:rewind:"),
    Case((*LOST, "/check"), "r:winnable:", "winnable", deals_at_random=True),
    Case((*STARTED, "/forget"), "c:forget:"),
    Case((*STARTED, "/forget"), "c:cancel:"),
]
IN_GROUPS = [
    Case((*STARTED, "/new 2 draw3 passes1 standard"), "c:new:"),
    Case((*STARTED, "/new vegas easy"), "c:new:", deals_at_random=True),
    Case((*STARTED, "/restart"), "c:restart:"),
    Case((*STARTED, "/m kabal 1 deal 5 moves D"), "c:resume:"),
    Case((*LOST, "/check", "r:winnable:"), "c:winnable:", deals_at_random=True),
    Case((*STARTED, "/forget"), "c:forget:"),
]
SETTINGS = {
    "language": ("en", "nb"),
    "auto": ("on", "off"),
    "deck": ("classic", "fourcolour"),
    "view": ("picture", "text"),
    "draw": ("1", "3"),
    "passes": ("unlimited", "3", "1"),
    "scoring": ("none", "standard", "vegas"),
    "deals": ("random", "winnable", "easy", "hard"),
}
PRIVATE += [
    Case(
        (f"/set {name} {values[index - 1]}", "/settings"),
        f"r:set:.*:{name}={value}",
        then=("/new 1", "/m d"),
    )
    for name, values in SETTINGS.items()
    for index, value in enumerate(values)
]


class Cast:
    """Everyone's chat by name, in the order made, which gives the same ids in every stand-in."""

    def __init__(self, world):
        self.world, self.rooms, self.players = world, {}, {}

    async def private(self, name, *steps):
        player = self.players[name] = self.world.player(name)
        self.rooms[name] = player.person.room
        return await play(player, "/set auto off", *steps)

    async def group(self, name, *steps, forum=False):
        room = self.rooms[name] = self.world.group(self.players["Ada"], forum=forum)
        player = self.players[name] = self.players["Ada"].inside(room)
        return await play(player, "/set auto off", *steps)

    async def topic(self, name, forum, *steps):
        room = self.rooms[forum]
        player = self.players[name] = self.players["Ada"].inside(room, topic=room.open_topic(name))
        return await play(player, *steps)


def find(player, pattern):
    """The last such button in the chat, and its message."""
    found = [(m, b) for m in player.messages for b in m.buttons if re.match(pattern, b.data or "")]
    assert found, pattern
    return found[-1]


async def play(player, *steps):
    for step in steps:
        if step.startswith("/"):
            await player.sends(step)
        else:
            message, button = find(player, step)
            await player.taps(button, on=message)
    return player


async def play_games(cast):
    """Returns the challenge's link."""
    ada = await cast.private("Ada", "/new 3", f"/m {WINS[3, 1]}")
    await play(ada, *STARTED, "/restart", "/m as", "/m d", "/m ah", "/undo")
    await play(ada, "/new 2 draw3 vegas", "/m QH>2 JC>2", "/m d d", "/m d 3S>5")
    await play(ada, "/new 99999999999999999999 passes3 standard", "/m " + "d" * 26, "/m d", "/undo")
    await ada.uploads(b"kabal 1\ndeal 610\nmoves D D D")
    await play(ada, "/set auto on", "/new 1 draw3 passes1 standard", "/m d", "/m 4D>3")
    await play(ada, "/set draw 3", "/set scoring vegas", "/set deck fourcolour", "/games")
    await cast.private("Kari", "/set language nb", "/set view text", *STARTED)

    await cast.group("Forum", forum=True)
    await cast.topic("North", "Forum", *STARTED, "/m 3C>3", "/undo")
    await cast.topic("South", "Forum", "/new 2 draw3", "/m d", "/m d")

    club = await cast.group("Club", "/new 1", "/daily")
    daily = club.last.button("Play").url.partition("=")[2]
    await cast.private("Dag", f"/start {daily}", "/m d")
    (post,) = await club.sends("/challenge")
    link = post.button("Play").url
    start = f"/start {link.partition('=')[2]}"
    await cast.private("Bob", start, "/m d", "/undo", f"/m {'d' * 25} {LINE}")
    await cast.private("Cyd", start, "/m d")
    return link


async def leave_waiting(cast):
    """Telegram makes these chats wait, and the solver never gets to its questions."""
    telegram = cast.world.telegram
    deeds = {
        "Edited board": (STARTED, "b:a:.*:D"),
        "New board": (STARTED, "/m 3C>3"),
        "Text": (STARTED, "/privacy"),
        "Chart": (WON, "/stats"),
        "Export": (STARTED, "/export"),
        "Edit": ((*SEVEN_GAMES, "/games"), "r:games:"),
        "Removal": ((*STARTED, "/forget"), "c:cancel:"),
        "Confirmation": (STARTED, "/forget"),
        "Post": (DEALT, "/challenge"),
    }
    for name, (steps, _) in deeds.items():
        await cast.private(name, *steps)
    hint, check = await cast.private("Hint", *STARTED), await cast.private("Check", *LOST)
    rewind = await cast.topic("Rewind", "Forum", *LOST)

    def begin():
        for name, (_, deed) in deeds.items():
            person = cast.players[name].person
            telegram.faults.add(Fault.flood(300), chat_id=person.chat_id)
            if deed.startswith("/"):
                person.send(deed)
            else:
                person.tap(*find(cast.players[name], deed))
        hint.person.tap(hint.board, "Hint")
        check.person.send("/check")
        rewind.person.send("/rewind")

    return begin


def describe_chats(cast):
    return [
        {
            "name": name,
            "id": room.id,
            "type": room.chat.type,
            "topics": {
                topic_name: player.person.topic
                for topic_name, player in cast.players.items()
                if player.person.room is room and player.person.topic
            },
            "next_message_id": room.chat.next_message_id,
            "messages": [
                {
                    "id": message.id,
                    "topic": message.topic,
                    "text": message.text,
                    "is_photo": bool(message.photo),
                    "keyboard": [
                        [[b.text, b.data, b.url] for b in row] for row in message.keyboard
                    ],
                }
                for message in room.messages
                if message.keyboard
            ],
        }
        for name, room in cast.rooms.items()
    ]


async def tap_button(name, player, case):
    message, button = find(player, case.button)
    is_setting = button.data.startswith("r:set:")
    shows = button.text if is_setting else case.shows
    before = await exported(player)
    seen = await after_tap(player, message, button.data)
    assert shows in seen, (case, seen)
    await play(player, *case.then)
    return {
        "chat": name,
        "message": message.id,
        "label": button.text,
        "data": button.data,
        "shows": shows,
        "then": case.then,
        "deals_at_random": case.deals_at_random,
        "before": before,
        "after": await exported(player),
    }


async def walk_games(cast):
    games, ada = [], cast.players["Ada"]
    listing, _ = find(ada, "r:resume:")
    for button in listing.buttons:
        await ada.taps(button, on=listing)
        found = {"file": await exported(ada), "history": await history(ada)}
        games.append({"chat": "Ada", "message": listing.id, "resume": button.data, **found})
    for name in ("North", "South", "Bob", "Dag"):
        player = cast.players[name]
        games.append(
            {"chat": name, "file": await exported(player), "history": await history(player)}
        )
    return games


def kind_of(data):
    return tuple(data.split(":")[:2])


def save(name, rows):
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    (HERE / f"{name}.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


async def record(world, database):
    telegram, cast, cases = world.telegram, Cast(world), {}
    link = await play_games(cast)
    (HERE / "game.txt").write_text(await exported(cast.players["Ada"]), encoding="utf-8")
    for number, case in enumerate(PRIVATE + IN_GROUPS):
        cases[name := f"Button {number}"] = case
        await (cast.private if number < len(PRIVATE) else cast.group)(name, *case.steps)
    begin_waiting = await leave_waiting(cast)

    with solver_held():
        begin_waiting()
        await telegram.until(lambda: telegram.updates.all_confirmed)
        await asyncio.sleep(2)  # for the refusals to be stored
        with closing(sqlite3.connect(database)) as connection:
            dump = "\n".join(connection.iterdump())
        (HERE / "database.sql").write_text(dump + "\n", encoding="utf-8")
        save("chats", chats := describe_chats(cast))
        moment = json.dumps({"time": time.time(), "link": link})
        (HERE / "moment.json").write_text(moment + "\n", encoding="utf-8")

    clock = time.time
    time.time = lambda: clock() + 600
    await world.idle()
    taps = [await tap_button(name, cast.players[name], case) for name, case in cases.items()]
    keys = [key for c in chats for m in c["messages"] for row in m["keyboard"] for key in row]
    assert {kind_of(data) for _, data, _ in keys if data} == {kind_of(t["data"]) for t in taps}
    save("taps", taps)
    save("games", await walk_games(cast))


async def main(database):
    async with LocalTelegram() as telegram:
        world = World(telegram, f"sqlite:///{database}")
        await world.start_bot()
        try:
            await record(world, database)
        finally:
            await world.stop_bot()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "kabal.db")))
