"""People who tap the real buttons of their board, and wait for its next picture."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable

from benchmarks.report import Invalid
from benchmarks.rig.scripts import script
from bot.chat.buttons import read_button
from bot.engine.shortcuts import Action
from bot.local import Button, LocalTelegram, Message
from bot.local.world import World
from bot.play.events import action_code

PATIENCE_SECONDS = 60
THINKING_SECONDS = 0.01
"""Long enough that a tap meets an idle bot, and not the tail of the tap before."""


class Tapper:
    """Someone in a private chat with any bot. Times are seconds from the tap to its picture."""

    def __init__(self, telegram: LocalTelegram, thinking: float = THINKING_SECONDS) -> None:
        self.telegram = telegram
        self.person = telegram.person("Ada")
        self.taps = 0
        self._thinking = thinking

    @property
    def board(self) -> Message:
        board = self._newest_picture()
        assert board, "the chat has no picture yet"
        return board

    async def tap(self, button: Button) -> float:
        await asyncio.sleep(self._thinking)
        board, start = self.board, time.perf_counter()
        tap = self.person.tap(board, button)
        await self._picture_after(board)
        seconds = time.perf_counter() - start
        try:
            await self.telegram.until(lambda: tap.answered, within=World.TAP_ANSWER_SECONDS)
        except TimeoutError:
            raise Invalid(
                f"a tap got its picture after {seconds:.1f} s, and no answer in time"
            ) from None
        self.taps += 1
        return seconds

    async def _picture_after(self, old: Message | None) -> None:
        def has_come() -> bool:
            new = self._newest_picture()
            return bool(new and new.file and not (old and old.file and old.file.id == new.file.id))

        await self.telegram.until(has_come, within=PATIENCE_SECONDS)

    def _newest_picture(self) -> Message | None:
        for message in reversed(self.person.room.chat.messages.values()):
            if message.file:
                return message
        return None


class Player(Tapper):
    """A tapper at Kabal. A tap that leaves the table as it was raises Invalid."""

    async def deal(self, number: int, rules: str = "") -> None:
        # Typed, since the New deal button picks a deal that no seed can repeat.
        old = self._newest_picture()
        self.person.send(f"/new {number} {rules}")
        await self._picture_after(old)

    async def play(self, actions: Iterable[Action]) -> list[float]:
        return [await self.act(action) for action in actions]

    async def play_deal(self, number: int) -> list[float]:
        await self.deal(number)
        return await self.play(list(script(number)))

    async def act(self, action: Action) -> float:
        code = action_code(action)

        def is_its_button(verb: str, argument: str) -> bool:
            if verb == "m":
                return argument[1:] == code  # the card's pile comes first
            return verb == "a" and argument == code

        return await self._change_table(is_its_button)

    async def undo(self) -> float:
        return await self._change_table(lambda verb, _: verb == "undo")

    async def _change_table(self, is_wanted: Callable[[str, str], bool]) -> float:
        for button in self.board.buttons:
            meaning = read_button(button.data or "")
            if meaning and is_wanted(meaning.verb, meaning.argument):
                break
        else:
            raise Invalid(f"the next button is not among {[b.text for b in self.board.buttons]}")
        seconds = await self.tap(button)
        shown = read_button(self.board.buttons[0].data or "")
        if not shown or (shown.game, shown.version) != (meaning.game, meaning.version + 1):
            raise Invalid(f"a tap on {button.text} did not change the table")
        return seconds


async def in_parallel(
    work: Callable[[int], Awaitable[object]], numbers: Iterable[int], at_once: int
) -> None:
    remaining = iter(numbers)

    async def work_through() -> None:
        for number in remaining:
            await work(number)

    async with asyncio.TaskGroup() as group:
        for _ in range(at_once):
            group.create_task(work_through())
