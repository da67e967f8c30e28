"""The bot's resident memory after many chats have each been dealt a game and tapped in it."""

from itertools import islice

from benchmarks.report import Row
from benchmarks.rig.players import Player, in_parallel
from benchmarks.rig.processes import Bot, polling_kabal
from benchmarks.rig.scripts import script
from benchmarks.rig.tally import warm_up
from benchmarks.scale import Scale

_TAPS_A_CHAT = 2
_AT_ONCE = 16


async def measure(scale: Scale) -> list[Row]:
    async with polling_kabal() as bot:

        async def visit(number: int) -> None:
            player = Player(bot.telegram, thinking=0)
            await player.deal(number)
            await player.play(islice(script(number), _TAPS_A_CHAT))

        at_start = _megabytes(bot)
        # Whole games first: openings alone would leave later sprites, and the win's, unmade.
        await warm_up(Player(bot.telegram, thinking=0), scale.warm_up_games)
        half = scale.chats // 2
        await in_parallel(visit, range(1, half + 1), _AT_ONCE)
        halfway = _megabytes(bot)
        await in_parallel(visit, range(half + 1, scale.chats + 1), _AT_ONCE)
        at_end = _megabytes(bot)
    return [
        Row(
            f"Memory after {scale.chats:,} chats have played, solver workers apart",
            f"{at_end:.0f} MB",
            f"{at_start:.0f} MB at the start and {halfway:.0f} MB halfway; "
            f"a deal and {_TAPS_A_CHAT} taps a chat",
        )
    ]


def _megabytes(bot: Bot) -> float:
    return bot.process.memory_info().rss / 1e6
