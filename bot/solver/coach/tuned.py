"""What `benchmarks/tune_coach.py` has fitted for each draw and pass limit."""

import json
import math
from functools import cache
from pathlib import Path
from typing import Any

from bot.engine import Rules
from bot.engine.seen import SeenTable
from bot.solver.coach.policy import Policy, Weights

FILE = Path(__file__).with_name("tuned.json")


def name_of(rules: Rules) -> str:
    return f"draw {rules.draw}, passes {rules.passes or 'unlimited'}"


@cache
def _tuned(rules: Rules) -> dict[str, Any]:
    return dict(json.loads(FILE.read_text(encoding="utf-8"))[name_of(rules)])


def policy_from(weights: dict[str, dict[str, int]]) -> Policy:
    return Policy(**{kind: Weights(**values) for kind, values in weights.items()})


@cache
def policy_for(rules: Rules) -> Policy:
    return policy_from(_tuned(rules)["policy"])


def evidence(seen: SeenTable, wins: int, samples: int) -> dict[str, float]:
    """What a chance is worked out from."""
    log_odds = math.log((wins + 0.5) / (samples - wins + 0.5))
    face_down = sum(column.down for column in seen.columns) / 21
    return {
        "always": 1.0,
        "log_odds": log_odds,
        "face_down": face_down,
        "log_odds_by_face_down": log_odds * face_down,
        "unseen_stock": seen.unseen_stock / 24,
    }


def chance_from(facts: dict[str, float], calibration: dict[str, float]) -> float:
    return 1 / (1 + math.exp(-sum(calibration[name] * value for name, value in facts.items())))


def calibrated(seen: SeenTable, wins: int, samples: int) -> float:
    """The coach wins more often than its play-outs, which follow the policy alone."""
    return chance_from(evidence(seen, wins, samples), _tuned(seen.rules)["calibration"])
