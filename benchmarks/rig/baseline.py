"""The baseline bot, started, with someone to tap its one button."""

import random
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image

from benchmarks.rig.players import Tapper
from benchmarks.rig.processes import Bot, running, scratch_folder, stand_in
from bot.local import Button
from bot.local.files import read_photo

_PROGRAM = Path(__file__).with_name("baseline_bot.py")
_SIDE = 223
"""Grey noise does not compress, so a square of this side makes 50 kB."""


class BaselineTapper(Tapper):
    async def tap_times(self, count: int) -> list[float]:
        return [await self.tap(self.board.buttons[0]) for _ in range(count)]


@asynccontextmanager
async def baseline() -> AsyncIterator[tuple[Bot, BaselineTapper]]:
    picture = fixed_picture()
    with scratch_folder() as folder:
        file = folder / "picture.png"
        file.write_bytes(picture)
        command = (sys.executable, "-P", str(_PROGRAM), str(file))
        async with (
            stand_in() as telegram,
            running(command, telegram, lambda: telegram.updates.polling) as bot,
        ):
            tapper = BaselineTapper(telegram)
            tapper.person.send("/start")
            # Posted in the bot's name, so that it needs no second handler.
            telegram.world.post(
                tapper.person.room.chat,
                telegram.bot,
                file=read_photo(picture),
                keyboard=((Button("Tap", "tap"),),),
            )
            yield bot, tapper


def fixed_picture() -> bytes:
    noise, png = random.Random(0).randbytes(_SIDE * _SIDE), BytesIO()
    Image.frombytes("L", (_SIDE, _SIDE), noise).save(png, "PNG")
    return png.getvalue()
