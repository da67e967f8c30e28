"""The real bot against the stand-in, over HTTP and with a real database, played as people do."""

import asyncio
import time
from contextlib import AsyncExitStack, suppress

from sqlalchemy import func, select, union_all

from bot.app import running
from bot.chat.timing import Timing
from bot.engine import read_game
from bot.local import LocalTelegram
from bot.settings import parse_settings
from bot.storage.connection import parse_url, plain_engine
from bot.storage.models import Job, QueuedMessage, Seat, WaitingUpdate

QUICK = Timing(
    request=5, sweep=0.05, first_retry=0.01, longest_retry=0.1, hint=20, check=20, typing_after=600
)
"""Short waits, and so much time for the solver that a busy machine changes no answer."""


class World:
    def __init__(self, telegram: LocalTelegram, database_url: str):
        self.telegram = telegram
        self.database_url = database_url
        self.variables = {
            "TELEGRAM_BOT_TOKEN": telegram.token,
            "KABAL_API_URL": telegram.api_url,
            "KABAL_DATABASE_URL": database_url,
            "KABAL_PACING": "false",
        }
        self.timing = QUICK
        self.service = None
        self._stack = AsyncExitStack()
        self._engine = plain_engine(parse_url(database_url))

    async def start_bot(self):
        settings = parse_settings(self.variables)
        self.service = await self._stack.enter_async_context(running(settings, self.timing))
        self._stack.push_async_callback(_cancel, asyncio.create_task(self.service.run()))

    async def stop_bot(self):
        await self._stack.aclose()
        self.service = None
        self._engine.dispose()

    async def restart_bot(self, **variables):
        await self.stop_bot()
        self.variables.update(variables)
        await self.start_bot()

    def rows(self, query):
        with self._engine.connect().execution_options(read_only=True) as connection:
            return connection.execute(query).all()

    def count(self, model, *conditions):
        return self.rows(select(func.count()).select_from(model).where(*conditions))[0][0]

    async def idle(self, within=30):
        """Wait until every update is confirmed and nothing is owed, a later resend included."""
        await self.telegram.until(lambda: self.telegram.updates.all_confirmed, within=within)
        deadline = time.monotonic() + within
        while not self._is_idle():
            assert time.monotonic() < deadline, "the bot is still busy"
            await asyncio.sleep(0.002)

    def _is_idle(self):
        if self.service and not self.service.is_idle:
            return False
        is_due = Job.due_at.is_(None) | (Job.due_at <= time.time())
        unfinished = (
            select(WaitingUpdate.id),
            select(Job.id).where(is_due),
            select(QueuedMessage.id).where(QueuedMessage.held_until <= time.time()),
            select(Seat.chat_id).where(Seat.due_at.is_not(None)),
        )
        return not self.rows(union_all(*unfinished).limit(1))

    def player(self, name="Ada", language="en"):
        return Player(self, self.telegram.person(name, language_code=language))

    def group(self, owner, **kind):
        """By default the bot hears everything, as an admin does, and must itself keep quiet."""
        return self.telegram.group("Club", owner=owner.person, **{"privacy_mode": False, **kind})


class Player:
    """Each step waits until the bot is idle, and returns the bot's new messages."""

    def __init__(self, world, person):
        self.world, self.person = world, person
        self.last_toast = None

    def inside(self, group, **how):
        return Player(self.world, self.person.inside(group, **how))

    @property
    def messages(self):
        return [message for message in self.person.messages if message.from_bot]

    @property
    def boards(self):
        return [m for m in self.messages if any((b.data or "")[:2] == "b:" for b in m.buttons)]

    @property
    def board(self):
        return self.boards[-1]

    @property
    def labels(self):
        return [button.text for button in self.board.buttons]

    @property
    def last(self):
        return self.messages[-1]

    async def does(self, deed):
        before = {(message.chat_id, message.id) for message in self.messages}
        deed()
        await self.world.idle()
        return [m for m in self.messages if (m.chat_id, m.id) not in before]

    async def sends(self, *texts, reply_to=None):
        return await self.does(lambda: [self.person.send(t, reply_to=reply_to) for t in texts])

    async def hears(self, text, **how):
        """The text of the one message that answers this one."""
        (answer,) = await self.sends(text, **how)
        return answer.text

    async def uploads(self, content, name="game.txt", **how):
        return await self.does(lambda: self.person.send_document(name, content, **how))

    async def taps(self, button, on=None, **how):
        """A label or a button, on the board or on an earlier snapshot of any message."""
        return await self._answered(self.person.tap(on or self.board, button, **how))

    async def forges(self, data, on=None):
        return await self._answered(self.person.tap_data(on or self.board, data))

    async def _answered(self, tap):
        new = await self.does(lambda: None)
        await self.world.telegram.until(lambda: tap.answered)
        self.last_toast = tap.toast
        return new

    async def game(self):
        (export,) = await self.sends("/export")
        return read_game(export.document)

    async def moves(self):
        return " ".join(map(str, (await self.game()).moves))


async def _cancel(task):
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
