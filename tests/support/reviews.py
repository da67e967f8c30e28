"""For a worker: a review in the usual pieces, but with a tenth of the time."""

from unittest.mock import patch

from bot.solver.coach import review
from bot.solver.coaching import review_further


def review_in_haste(*piece):
    with patch.multiple(review, SECONDS=1.2, _PIECE_SECONDS=0.1):
        return review_further(*piece)
