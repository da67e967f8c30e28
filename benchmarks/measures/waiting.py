"""How long one chat waits for others' slow work, with pacing on."""

import asyncio
import statistics
import time

from sqlalchemy import update

from benchmarks.report import Invalid, Row
from benchmarks.rig.players import PATIENCE_SECONDS, Player
from benchmarks.rig.processes import polling_kabal, scratch_database
from benchmarks.rig.scripts import script, slowest_deal
from benchmarks.rig.seeding import seed
from benchmarks.scale import Scale
from bot.local import Fault, LocalTelegram
from bot.storage.connection import parse_url
from bot.storage.models import Game
from bot.storage.schema import transaction

_DOWNLOAD_SECONDS = 8
_SLOW_QUESTIONS = 12
_BETWEEN_TAPS = 1.05
"""So that the tapper's own pace adds no wait."""
_HINTED_DEALS = range(3001, 3013)


async def measure_download(_scale: Scale) -> list[Row]:
    async with polling_kabal(pacing=True) as bot:
        player, uploader = Player(bot.telegram, _BETWEEN_TAPS), Player(bot.telegram)
        await player.deal(1)
        download = bot.telegram.faults.add(Fault.delay(_DOWNLOAD_SECONDS), method="download")
        uploader.person.send_document("game.txt", b"kabal 1\ndeal 2\nmoves D")
        await bot.telegram.until(lambda: download.hits)
        times = await player.play(list(script(1))[: _DOWNLOAD_SECONDS - 2])
    name = f"The slowest tap during another chat's {_DOWNLOAD_SECONDS} s download"
    return [Row(name, f"{max(times):.2f} s", f"of {len(times)} taps")]


async def measure_hint(scale: Scale) -> list[Row]:
    hard_deal, deals = slowest_deal(), _HINTED_DEALS[: max(2, scale.rounds)]
    async with polling_kabal(pacing=True) as bot:
        await _time_hint(bot.telegram, 1)  # starts a worker
        idle = [await _time_hint(bot.telegram, number) for number in deals]
        askers = [Player(bot.telegram) for _ in range(_SLOW_QUESTIONS)]
        for asker in askers:
            await asker.deal(hard_deal, "passes1")
        asking = [asyncio.create_task(_keep_rewinding(asker)) for asker in askers]
        await asyncio.sleep(1)
        busy = [await _time_hint(bot.telegram, number) for number in deals]
        answered = sum(asker.taps for asker in askers)
        for task in asking:
            task.cancel()
    if answered > _SLOW_QUESTIONS * len(deals):
        raise Invalid("the other chats' questions were not slow")
    behind, alone = statistics.median(busy), statistics.median(idle)
    detail = f"medians of {len(deals)} hints: {1000 * behind:.0f} against {1000 * alone:.0f} ms"
    name = f"A hint behind {_SLOW_QUESTIONS} slow rewinds, against idle"
    return [Row(name, f"{behind / alone:.2f}×", detail)]


async def measure_forget(scale: Scale) -> list[Row]:
    with scratch_database() as url:
        seed(url, scale.stored_games)
        async with polling_kabal(url, pacing=True) as bot:
            telegram = bot.telegram
            player, leaver = Player(telegram, _BETWEEN_TAPS), Player(telegram)
            await leaver.deal(1)
            await player.deal(1)
            with transaction(parse_url(url)) as connection:
                given = update(Game).where(Game.chat_id != player.person.id)
                connection.execute(given.values(chat_id=leaver.person.id))
            leaver.person.send("/forget")
            question = await telegram.until(
                lambda: (last := leaver.person.last_from_bot) and not last.file and last
            )
            assert question
            began = time.monotonic()
            times: list[float] = []
            leaver.person.tap(question, question.buttons[0])
            while not times or any(message.file for message in leaver.person.messages):
                times += [await player.act(next(iter(script(1)))), await player.undo()]
    name = f"The slowest tap while a chat with {scale.stored_games:,} games is forgotten"
    detail = f"of {len(times)} taps in {time.monotonic() - began:.0f} s"
    return [Row(name, f"{max(times):.2f} s", detail)]


async def _time_hint(telegram: LocalTelegram, number: int) -> float:
    player = Player(telegram)
    await player.deal(number)
    return await player.tap(player.board.button("Hint"))


async def _keep_rewinding(asker: Player) -> None:
    """Its `taps` count the answers."""
    messages = asker.person.room.chat.messages
    while True:
        asked = asker.person.send("/rewind")
        await asker.telegram.until(
            lambda: asked.id + 1 in messages,  # noqa: B023
            within=_SLOW_QUESTIONS * PATIENCE_SECONDS,
        )
        asker.taps += 1
