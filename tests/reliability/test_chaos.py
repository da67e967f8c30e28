"""Fifty chats play known lines while real processes are killed and frozen, their clocks jump and
Telegram misbehaves. Pacing is on.

KABAL_CHAOS_KILLS=200 makes it long: that many kills, and every line played to its win.
KABAL_CHAOS_SEED changes the choices. What the processes are doing at a kill is never the same.
"""

import asyncio
import os
import random
import signal
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress

import pytest

from bot.chat.timing import Timing
from bot.engine import read_game
from bot.local import Fault, LocalTelegram, Retention
from bot.storage.models import Seat
from tests.reliability.forked import ForkedBot, shared_clock
from tests.reliability.proxy import round_robin
from tests.reliability.tables import shows_its_table_on_some_day
from tests.support import postgres
from tests.support.deals import WINS
from tests.support.world import World

CHATS = 50
KILLS = int(os.environ.get("KABAL_CHAOS_KILLS", 4))
MOVES = max(3, KILLS * 3 // 4)
SEED = int(os.environ.get("KABAL_CHAOS_SEED", 1))
TIMEOUT = 2.0 if KILLS > 10 else 1.0
PATIENCE = 300

FAULT_RATE = 0.08
FAULTS = {
    "429": [Fault.flood(1)],
    "5xx": [Fault.error(500), Fault.error(502), Fault.error(502, after=True)],
    "dropped": [Fault.drop(), Fault.drop(after=True)],
    "timeout": [Fault.hang(), Fault.hang(after=True)],
    "malformed": [*Fault.malformed().values(), *Fault.malformed(after=True).values()],
    "late": [Fault.late(0.8 * TIMEOUT), Fault.delay(1.3 * TIMEOUT)],
}
# A long poll that hangs is given up only after half a minute.
POLL_FAULTS = ["429", "5xx", "dropped", "malformed"]
AT_THE_START = ("getMe", "setWebhook", "deleteWebhook")
CLOCK_ERRORS = [hours * 3600 for hours in (0, 1, -1, 24, -24, 24 * 30)]
FROZEN_SECONDS = Timing(request=TIMEOUT).takeover + 1.5
# A process that wakes finds its connections closed, and the other may have waited for its locks.
AFTER_A_FREEZE = ("will come again", "can't deliver to KABAL_WEBHOOK_URL")


class Chaos:
    def __init__(self, world):
        self.world, self.telegram = world, world.telegram
        self.tally, self.clock = Counter(), shared_clock()
        self._chance = random.Random(SEED)

    def choose_fault(self, request):
        if request.method in AT_THE_START or self._chance.random() > FAULT_RATE:
            return None
        kind = self._chance.choice(POLL_FAULTS if request.method == "getUpdates" else [*FAULTS])
        self.tally[kind] += 1
        return self._chance.choice(FAULTS[kind])

    async def kill_again_and_again(self, bots, moves):
        for number in range(KILLS):
            # Or the kills would be over while the games have barely begun.
            due = moves * (number - 10) / KILLS
            await _patiently(lambda due=due: self.tally["moves"] >= due)
            if number % 4 == 1:
                await self._move_the_clock()
            if number % 10 == 2:
                await self._freeze(self._chance.choice(bots))
            await self._let_them_work(self._chance.randint(3, 45))
            await asyncio.sleep(self._chance.uniform(0, 0.02))
            bot = self._chance.choice(bots)
            assert bot.is_running, bot.log[-2000:]
            await bot.kill()
            self.tally["kills with work in hand"] += bool(
                self.telegram.updates.pending or self.world.count(Seat, Seat.due_at.is_not(None))
            )
            await bot.start()
            self.tally["kills"] += 1

    async def _move_the_clock(self):
        await self._let_them_work(self._chance.randint(3, 20))
        self.clock.value = self._chance.choice([e for e in CLOCK_ERRORS if e != self.clock.value])
        self.tally["clock jumps"] += 1

    async def _freeze(self, bot):
        await self._let_them_work(self._chance.randint(3, 20))
        os.kill(bot.pid, signal.SIGSTOP)
        await asyncio.sleep(FROZEN_SECONDS)
        os.kill(bot.pid, signal.SIGCONT)
        self.tally["freezes"] += 1

    async def _let_them_work(self, requests):
        """Counted in requests, not in seconds, so that a slow machine is tested as hard."""
        counts, updates = self.telegram.request_counts, self.telegram.updates

        def made():
            return counts.total() - counts["getUpdates"]

        enough = made() + requests
        while (before := made()) < enough:
            with suppress(TimeoutError):
                await self.telegram.until(lambda: made() >= enough, within=0.5)
            if made() == before and updates.all_confirmed:
                return

    async def play(self, player, deal, draw, line):
        chance, person = random.Random(f"{SEED} {player.person.id}"), player.person
        person.send("/set auto off")
        person.send(f"/new {deal} draw{draw}")
        sent, head_start = [self._newest_update()], chance.random()
        for played, move in enumerate(line):
            # The line is spread over all the kills.
            due = int((played + head_start) / len(line) * (KILLS + 1))
            await _patiently(lambda due=due: self.tally["kills"] >= due, within=None)
            await asyncio.sleep(chance.uniform(0, 0.3))
            if button := chance.random() < 0.6 and await _button_for(player, move, played):
                # A webhook may swap a tap and a message, so they are kept apart.
                await self._confirmed(sent)
                for _ in range(chance.choice([1, 1, 2])):
                    person.tap(player.board, button)
                    sent.append(self._newest_update())
                    self.tally["taps"] += 1
                await self._confirmed(sent)
            else:
                person.send(move)
                sent.append(self._newest_update())
                self.tally["typed"] += 1
            self.tally["moves"] += 1
            if chance.random() < 0.15:
                self.telegram.updates.repeat(chance.choice(sent))
                self.tally["repeats"] += 1

    def _newest_update(self):
        return self.telegram.updates.sent[-1]

    async def _confirmed(self, sent):
        ids, updates = {update["update_id"] for update in sent}, self.telegram.updates
        await _patiently(lambda: not any(pending.id in ids for pending in updates.pending))


async def _patiently(condition, within=PATIENCE):
    """Fifty of the stand-in's own `until` would be asked at every change."""
    async with asyncio.timeout(within):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def _button_for(player, move, played):
    """Wait for the present table. None if it has no button for this move."""
    await _patiently(lambda: player.boards and f"Moves {played} " in player.board.text)
    for button in player.board.buttons:
        _, verb, _, _, argument = button.data.split(":")
        if (verb, argument) == ("a", "D") == ("a", move) or (verb, argument[1:]) == ("m", move):
            return button
    return None


@pytest.mark.parametrize("setup", ["sqlite", "replicas"])
async def test_no_move_is_lost_or_doubled(setup, database_url, tmp_path):
    url, began = database_url if setup == "sqlite" else postgres.new_database(), time.monotonic()
    stand_in = LocalTelegram(
        same_offset_rule=True, webhook_backoff=0.02, retention=Retention(requests=100, files=100)
    )
    async with stand_in as telegram, AsyncExitStack() as stack:
        world = World(telegram, url)
        stack.push_async_callback(world.stop_bot)
        world.variables |= {"KABAL_API_TIMEOUT": str(TIMEOUT), "KABAL_PACING": "true"}
        chaos = Chaos(world)
        settings = [{}] if setup == "sqlite" else await stack.enter_async_context(round_robin(2))
        bots = [ForkedBot(world, tmp_path / f"{n}.log", **own) for n, own in enumerate(settings)]
        for bot in bots:
            bot.clock = chaos.clock
        await asyncio.gather(*map(stack.enter_async_context, bots))
        deals, games = list(WINS), {}
        for number in range(CHATS):
            deal = deals[number % len(deals)]
            games[world.player(f"Player {number}")] = (*deal, WINS[deal].split()[:MOVES])
        moves = sum(len(line) for _, _, line in games.values())

        telegram.faults.hook = chaos.choose_fault
        async with asyncio.TaskGroup() as together:
            together.create_task(chaos.kill_again_and_again(bots, moves))
            for player, game in games.items():
                together.create_task(chaos.play(player, *game))
        await telegram.until(lambda: telegram.updates.all_confirmed, within=PATIENCE)
        telegram.faults.clear()
        await world.idle(PATIENCE)

        assert [
            player.person.id for player in games if not shows_its_table_on_some_day(player)
        ] == []
        await player.does(lambda: [each.person.send("/export") for each in games])
        for player, (_, _, line) in games.items():
            export = next(message for message in player.messages if message.document)
            assert list(map(str, read_game(export.document).moves)) == line
        errors = [line for bot in bots for line in bot.log.splitlines() if " ERROR " in line]
        expected = AFTER_A_FREEZE if setup == "replicas" else ()
        assert [line for line in errors if not any(words in line for words in expected)] == []
    assert chaos.tally["kills"] == KILLS
    assert all(chaos.tally[kind] for kind in ("repeats", "typed", "taps", "freezes", "clock jumps"))
    assert sum(chaos.tally[kind] for kind in FAULTS) > 10
    requests, seconds = telegram.request_counts.total(), round(time.monotonic() - began)
    print(f"\n{setup}: {dict(sorted(chaos.tally.items()))}, {requests} requests, {seconds} s")
