"""One player's tap, in CPU and in time, against the baseline."""

from benchmarks.report import Row
from benchmarks.rig.baseline import baseline
from benchmarks.rig.players import Player
from benchmarks.rig.processes import polling_kabal
from benchmarks.rig.scripts import script
from benchmarks.rig.tally import Tally, in_turn, warm_up
from benchmarks.scale import Scale


async def measure(scale: Scale) -> list[Row]:
    async with polling_kabal() as bot, baseline() as (baseline_bot, tapper):
        player, ours, least = Player(bot.telegram), Tally(bot), Tally(baseline_bot)
        await tapper.tap_times(await warm_up(player, scale.warm_up_games))
        for number in range(1, scale.rounds + 1):
            actions = list(script(number))
            await player.deal(number)
            for side in in_turn((ours, least), number):
                await side.add(
                    player.play(actions) if side is ours else tapper.tap_times(len(actions))
                )
    taps = f"{len(ours.times):,} taps each"
    return [
        Row(
            "CPU per tap, against the baseline",
            f"{ours.cpu_ms / least.cpu_ms:.2f}×",
            f"{ours.cpu_ms:.2f} against {least.cpu_ms:.2f} ms; {taps}",
        ),
        Row(
            "Tap to picture, one player, median, against the baseline",
            f"{ours.median_ms / least.median_ms:.2f}×",
            f"{ours.median_ms:.2f} against {least.median_ms:.2f} ms; {taps}",
        ),
    ]
