"""Moving the clock, and winning daily deals."""

import asyncio
import textwrap
import time
from datetime import UTC, datetime
from functools import cache

from bot.engine import Rules, deal
from bot.solver import solve
from bot.storage.models import Job


class Clock:
    """The wall clock of the bot and the stand-in alike. It runs on from where it is set."""

    def __init__(self, world, monkeypatch):
        self._world, self._real, self._ahead = world, time.time, 0
        monkeypatch.setattr(time, "time", lambda: self._real() + self._ahead)

    def set(self, moment):
        """A datetime, or one in UTC as text."""
        if isinstance(moment, str):
            moment = datetime.fromisoformat(moment).replace(tzinfo=UTC)
        self._ahead = moment.timestamp() - self._real()

    async def goes_to(self, moment):
        """Set it, and wait for all that has fallen due."""
        self.set(moment)
        world = self._world
        async with asyncio.timeout(30):
            while world.count(Job, Job.due_at <= time.time()):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
        await world.idle()


@cache
def winning_line(number, draw=1):
    return " ".join(map(str, solve(deal(number, Rules(draw)), seconds=60).moves))


def winning_messages(number, draw=1):
    """One message holds only so many moves."""
    return textwrap.wrap(winning_line(number, draw), 380)


async def win(player):
    """The game on the table, from its start. The player must have automatic moves off."""
    game = await player.game()
    return await player.sends(*winning_messages(game.deal, game.rules.draw))


async def win_daily(player, words=""):
    await player.sends(f"/daily {words}")
    return await win(player)


def rung(player):
    return [message for message in player.messages if not message.silent]
