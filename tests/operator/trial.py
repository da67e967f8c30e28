"""A running `kabal try`, played over the same connections as its page uses."""

import asyncio
import json
import os
import re
import signal
from contextlib import asynccontextmanager
from io import BytesIO

from PIL import Image
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from tests.operator.command import KABAL, PATIENCE, kill, launch, outcome_of


class Trial:
    def __init__(self, process, url, greeting, updates):
        self.process, self.url, self.greeting = process, url, greeting
        self._updates = updates
        self._messages = []

    async def sends(self, text, *, until, language="en"):
        """The first new message from the bot that the condition holds for."""
        last = max((message["id"] for message in self._messages), default=0)
        await self._post(f"send?language={language}", text=text)
        return await self.sees(lambda message: message["id"] > last and until(message))

    async def taps(self, board, label):
        """The board, once it has a new picture."""
        (button,) = (button for button in buttons(board) if label in button["text"])
        await self._post("tap", message=board["id"], data=button["callback_data"])
        return await self.sees(
            lambda new: new["id"] == board["id"] and new["file"] != board["file"]
        )

    async def sees(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (found := [m for m in self._messages if m["fromBot"] and condition(m)]):
                self._messages = json.loads(await self._updates.read_message())["messages"]
        return found[-1]

    async def exported_moves(self):
        export = await self.sends("/export", until=lambda m: m["file"] and not is_board(m))
        return (await self.fetch(export["file"]["url"])).decode().partition("moves")[2].split()

    async def picture(self, board):
        return Image.open(BytesIO(await self.fetch(board["file"]["url"])))

    async def fetch(self, path):
        return (await AsyncHTTPClient().fetch(self.url + path)).body

    async def ctrl_c(self):
        """A terminal signals the whole process group, solver workers included."""
        os.killpg(self.process.pid, signal.SIGINT)
        return await outcome_of(self.process)

    async def _post(self, path, **body):
        await AsyncHTTPClient().fetch(
            f"{self.url}/{path}",
            method="POST",
            body=json.dumps(body),
            headers={"Origin": self.url},
            request_timeout=PATIENCE,
        )


def buttons(message):
    return [button for row in message["keyboard"] for button in row]


def is_board(message):
    return bool(message["file"] and message["file"]["kind"] == "photo" and message["keyboard"])


def has_hint(message):
    return any("💡" in button["text"] for button in buttons(message))


@asynccontextmanager
async def trial(command=KABAL, options=("--port", 0, "--no-browser"), **variables):
    """Ends with kill -9, unless it was stopped before."""
    process = await launch(*command, "try", *options, **variables)
    try:
        greeting = ""
        while not (invitation := re.search(r"Play at (http://127\.0\.0\.1:\d+)/", greeting)):
            line = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
            assert line, f"it ended at its start:\n{greeting}"
            greeting += line.decode()
        url = invitation[1]
        chat = HTTPRequest(f"ws{url.removeprefix('http')}/chat", headers={"Origin": url})
        updates = await websocket_connect(chat)
        try:
            yield Trial(process, url, greeting, updates)
        finally:
            updates.close()
    finally:
        await kill(process)


async def play_with_every_data_file(game):
    """The page, the migrations, the font, the solver's workers and the Norwegian catalogue."""
    page = (await game.fetch("/")).decode()
    for asset in re.findall(r'(?:src|href)="/?([\w.]+)"', page):
        assert await game.fetch(f"/{asset}")
    board = await game.sends("/new 1", until=is_board, language="nb")
    assert (await game.picture(board)).width >= 320
    await game.taps(board, "Trekk")
    await game.sends("/hint", until=has_hint, language="nb")
    assert "D" in await game.exported_moves()
