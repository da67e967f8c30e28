"""Many reminders that fall due in the same minute, and players' taps while they go out."""

import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from datetime import UTC, datetime
from itertools import count as count_from
from itertools import cycle

from sqlalchemy import insert

from benchmarks.report import Invalid, Row
from benchmarks.rig.inspecting import count
from benchmarks.rig.players import Player
from benchmarks.rig.processes import kabal, scratch_database, stand_in
from benchmarks.rig.scripts import script
from benchmarks.rig.tally import Tally
from benchmarks.scale import Scale
from bot.chat.jobs.reminder import REMINDER
from bot.local import Person
from bot.solver.pool import Urgency
from bot.storage.connection import parse_url
from bot.storage.models import Chat, Job, QueuedMessage, Seat
from bot.storage.schema import transaction

_PLAYERS = 24
_THINKING_SECONDS = 0.1
"""The players take turns, so that none taps faster than a chat's pace allows."""
_PATIENCE_PER_REMINDER = 0.5


async def measure(scale: Scale) -> list[Row]:
    """With pacing on, which is what spreads them out."""
    with scratch_database() as url:
        async with (
            stand_in() as telegram,
            kabal(telegram, url, lambda: telegram.updates.polling, KABAL_PACING="true") as bot,
        ):
            people = [telegram.person("Eve") for _ in range(scale.reminders)]
            players = cycle([_taps(Player(telegram, _THINKING_SECONDS)) for _ in range(_PLAYERS)])
            busy, idle = Tally(bot), Tally(bot)

            async def play(is_over: Callable[[int], bool]) -> list[float]:
                times: list[float] = []
                while not is_over(len(times)):
                    times.append(await anext(next(players)))
                return times

            await play(lambda taps: taps == 4 * _PLAYERS)
            idle.times = await play(lambda taps: taps == scale.idle_taps)
            _make_due(url, people)
            started, waiting = time.monotonic(), list(reversed(people))

            def all_have_come(taps: int) -> bool:
                while waiting and waiting[-1].room.chat.messages:
                    waiting.pop()
                if time.monotonic() - started > _PATIENCE_PER_REMINDER * len(people):
                    raise Invalid(f"{len(waiting):,} reminders may never have come")
                return not waiting and taps > 1

            busy.times = await play(all_have_come)
            seconds = time.monotonic() - started
            idle.times += await play(lambda taps: taps == scale.idle_taps)
            got = Counter(len(person.room.chat.messages) for person in people)
        if got != {1: len(people)} or count(url, QueuedMessage):
            raise Invalid(f"chats by the reminders that they got: {dict(got)}")
    detail = (
        f"{busy.median_ms:.1f} against {idle.median_ms:.1f} ms; 95th percentiles {busy.p95_ms:.1f} "
        f"and {idle.p95_ms:.1f} ms; {len(busy.times):,} and {len(idle.times):,} taps; "
        f"every reminder came once, within {seconds:.0f} s"
    )
    name = f"A tap's median while {len(people):,} reminders go out, against idle"
    return [Row(name, f"{busy.median_ms / idle.median_ms:.2f}×", detail)]


async def _taps(player: Player) -> AsyncIterator[float]:
    for number in count_from(player.person.id % 100 + 1):
        await player.deal(number)
        for index, action in enumerate(list(script(number))):
            seconds = await player.act(action)
            # The first follows the deal at once, and may wait for the chat's pace.
            if index:
                yield seconds


def _make_due(url: str, people: Sequence[Person]) -> None:
    now = datetime.now(UTC)
    job = {
        "kind": REMINDER.name,
        "priority": Urgency.IDLE,
        "due_at": now.timestamp(),
        "data": {"at": f"{now:%H:%M}", "unanswered": 0},
        "off_board": True,
    }
    seats = [{"chat_id": person.id, "topic_id": 0} for person in people]
    for person in people:
        person.unblock_bot()
    with transaction(parse_url(url)) as connection:
        connection.execute(insert(Chat), [{"id": person.id, "settings": {}} for person in people])
        connection.execute(insert(Seat), seats)
        connection.execute(insert(Job), [seat | job for seat in seats])
