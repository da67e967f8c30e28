"""The same games, played at a bot with a large database and at one with a small one."""

from benchmarks.report import Row
from benchmarks.rig.inspecting import count, used_bytes
from benchmarks.rig.players import Player
from benchmarks.rig.processes import polling_kabal, scratch_database
from benchmarks.rig.scripts import script
from benchmarks.rig.seeding import ORIGINALS, seed
from benchmarks.rig.tally import Tally, growth_row, in_turn, warm_up
from benchmarks.scale import Scale
from bot.storage.models import Chat, Game, Turn


async def measure(scale: Scale) -> list[Row]:
    with scratch_database() as large_url, scratch_database() as small_url:
        seed(large_url, scale.stored_games)
        seed(small_url, ORIGINALS)
        many, few = count(large_url, Game), count(small_url, Game)
        note = (
            f"{count(large_url, Chat):,} chats and {count(large_url, Turn):,} turns "
            f"in {used_bytes(large_url) / 1e6:.0f} MB"
        )
        async with polling_kabal(large_url) as large_bot, polling_kabal(small_url) as small_bot:
            large, small = Tally(large_bot), Tally(small_bot)
            sides = [(tally, Player(tally.bot.telegram)) for tally in (large, small)]
            for _, player in sides:
                await warm_up(player, scale.warm_up_games)
            for number in range(1, scale.rounds + 1):
                actions = list(script(number))
                for tally, player in in_turn(sides, number):
                    await player.deal(number)
                    await tally.add(player.play(actions))
    return [growth_row(f"A tap with {many:,} stored games, against {few}", large, small, note)]
