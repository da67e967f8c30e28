"""A player who only ever presses the first button: how often they win, and in how many taps.

python -m benchmarks.first_button [DEALS [FIRST_DEAL]]
"""

import statistics
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine import Rules, Table, deal
from bot.engine.offers import offers
from bot.engine.seen import SeenTable
from bot.engine.turn import Auto, Turn, play_turn

DEALS = 500
FIRST_DEAL = 700_001
"""The order of the buttons was chosen on other deals."""
MOST_TAPS = {(1, Auto.ON): 28, (3, Auto.ON): 33, (1, Auto.MORE): 22, (3, Auto.MORE): 25}
LEAST_WON = {1: 0.5, 3: 0.12}


class Result(NamedTuple):
    draw: int
    auto: Auto
    share_won: float
    median_taps: float
    """Of the games won."""

    @property
    def is_good_enough(self) -> bool:
        few_taps = self.median_taps <= MOST_TAPS[self.draw, self.auto]
        return few_taps and self.share_won >= LEAST_WON[self.draw]


def press_first(table: Table, auto: Auto, *, strip: bool = True) -> Iterator[Table]:
    """The table after each tap, until the game is won or has come to an ending."""
    while action := offers(SeenTable.of(table), strip=strip).first:
        turn = play_turn(table, action, auto, strip=strip)
        if not isinstance(turn, Turn):
            raise ValueError(f"{action} is offered, but refused: {turn}")
        yield (table := turn.table)


def measure(deals: int = DEALS, first_deal: int = FIRST_DEAL) -> Iterator[Result]:
    for draw, auto in MOST_TAPS:
        numbers = range(first_deal, first_deal + deals)
        games = ([*press_first(deal(number, Rules(draw)), auto)] for number in numbers)
        taps = [len(game) for game in games if game and game[-1].is_won]
        yield Result(draw, auto, len(taps) / deals, statistics.median(taps or [0]))


def main(arguments: Sequence[str]) -> int:
    print("draw  auto    won  median taps of a win")
    results = []
    for result in measure(*map(int, arguments)):
        print(f"{result.draw:4}{result.auto:>6}{result.share_won:7.1%}{result.median_taps:22g}")
        results.append(result)
    return 0 if all(result.is_good_enough for result in results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
