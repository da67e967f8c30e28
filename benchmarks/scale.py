"""How much work each measure does."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Scale:
    warm_up_games: int = 4
    rounds: int = 20
    """Of each side of a ratio. A round is one game, unless its measure says otherwise."""
    long_game_turns: int = 2_000
    stored_games: int = 100_000
    busy_rounds: int = 4
    games_a_busy_round: int = 3
    chats: int = 10_000
    reminders: int = 10_000
    idle_taps: int = 400
    """Before the reminders, and again after them."""
    members: int = 1_000
    days: int = 3 * 365
    load_seconds: float = 12
    crowd: int = 300
    paced_seconds: int = 60
    starts: int = 5
    finished_games: int = 96
    frame_games: int = 6
    most_wins: int | None = None
    first_button_deals: int = 500
    solver_share: float = 0.25
    """Of the samples that `python -m benchmarks.solver` takes by itself."""


FULL = Scale()
QUICK = Scale(
    warm_up_games=1,
    rounds=2,
    long_game_turns=200,
    stored_games=2_000,
    busy_rounds=1,
    games_a_busy_round=1,
    chats=100,
    reminders=100,
    idle_taps=20,
    members=20,
    days=90,
    load_seconds=2,
    crowd=20,
    paced_seconds=5,
    starts=1,
    finished_games=8,
    frame_games=1,
    most_wins=5,
    first_button_deals=10,
    solver_share=0.01,
)
"""Shows that every measure runs. Its figures are too noisy to quote."""
