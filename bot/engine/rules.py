"""What is chosen before a game, and the points that follow from it."""

from dataclasses import dataclass
from enum import StrEnum


class Scoring(StrEnum):
    NONE = "none"
    STANDARD = "standard"
    VEGAS = "vegas"


@dataclass(frozen=True, slots=True)
class Rules:
    draw: int = 1
    passes: int | None = None
    """Times through the stock: 1, 3, or None for no limit."""
    scoring: Scoring = Scoring.NONE

    def __post_init__(self) -> None:
        if self.draw not in (1, 3):
            raise ValueError(f"draw must be 1 or 3, not {self.draw!r}")
        if self.passes not in (1, 3, None):
            raise ValueError(f"passes must be 1, 3 or None, not {self.passes!r}")
        object.__setattr__(self, "scoring", Scoring(self.scoring))

    @property
    def passes_are_free(self) -> bool:
        """The player can go round the stock for ever, and never pays for it."""
        return self.passes is None and self.scoring is not Scoring.STANDARD


@dataclass(frozen=True, slots=True)
class Points:
    start: int = 0
    waste_to_column: int = 0
    home: int = 0
    turn_up: int = 0
    take_back: int = 0


POINTS = {
    Scoring.NONE: Points(),
    Scoring.STANDARD: Points(waste_to_column=5, home=10, turn_up=5, take_back=-15),
    Scoring.VEGAS: Points(start=-52, home=5, take_back=-5),
}


def usual_passes(draw: int, scoring: Scoring) -> int | None:
    """The passes of a player who has not chosen any."""
    return draw if scoring is Scoring.VEGAS else None


def turn_over_penalty(rules: Rules, earlier_turn_overs: int) -> int:
    if rules.scoring is not Scoring.STANDARD:
        return 0
    if rules.draw == 1:
        return 100
    return 20 if earlier_turn_overs >= 2 else 0


def add_points(rules: Rules, score: int, points: int) -> int:
    return score + points if rules.scoring is Scoring.VEGAS else max(0, score + points)
