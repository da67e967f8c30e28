"""A tap and an undo late in a very long game, against early in one.

Both games only draw, three at a time, so the cards come round every nine turns. The two then
show the same tables, and differ in nothing but their length.
"""

from benchmarks.report import Invalid, Row
from benchmarks.rig.inspecting import count
from benchmarks.rig.players import Player
from benchmarks.rig.processes import polling_kabal, scratch_database
from benchmarks.rig.tally import Tally, growth_row, in_turn
from benchmarks.scale import Scale
from bot.engine import Draw
from bot.storage.models import Turn

_DEAL = 2
_EARLY = 20
_TAPS_A_ROUND = 18


async def measure(scale: Scale) -> list[Row]:
    turns = scale.long_game_turns
    with scratch_database() as url:
        async with polling_kabal(url) as bot:
            late, early = Player(bot.telegram), Player(bot.telegram)
            for player, length in ((late, turns), (early, _EARLY)):
                await player.deal(_DEAL, "draw3")
                await player.play([Draw()] * length)
            if count(url, Turn) != turns + _EARLY or _labels(late) != _labels(early):
                raise Invalid("the two games are not at the same table after their turns")
            taps = {late: Tally(bot), early: Tally(bot)}
            undos = {late: Tally(bot), early: Tally(bot)}
            for number in range(scale.rounds):
                for player in in_turn((late, early), number):
                    await taps[player].add(player.play([Draw()] * _TAPS_A_ROUND))
                    await undos[player].add(_undo_the_round(player))
    when, note = f"at move {turns:,}, against move {_EARLY}", "the same tables"
    return [
        growth_row(f"A tap {when}", taps[late], taps[early], note),
        growth_row(f"An undo {when}", undos[late], undos[early], note),
    ]


async def _undo_the_round(player: Player) -> list[float]:
    return [await player.undo() for _ in range(_TAPS_A_ROUND)]


def _labels(player: Player) -> list[str]:
    return [button.text for button in player.board.buttons]
