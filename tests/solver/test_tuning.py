"""The commands that fit the coach and measure it."""

import json
import math
import random
from operator import mul

import pytest
from click.testing import CliRunner

from benchmarks import coach, tune_chance, tune_coach, tune_policy
from bot.engine import Rules
from bot.solver.coach import tuned
from bot.solver.coach.board import Start
from bot.solver.coach.playouts import Playouts
from tests.solver.coached import wandering
from tests.solver.endgames import DRAWS_AND_PASSES, name_of


def weights_of(rules):
    return json.loads(tuned.FILE.read_text())[tuned.name_of(rules)]["policy"]


def merit_of(option, weights):
    flat = [weights[kind].get(name, 0) for kind in tune_policy.KINDS for name in tune_policy.NAMES]
    return sum(map(mul, map(flat.__getitem__, option.places), option.amounts))


@pytest.mark.parametrize("rules", DRAWS_AND_PASSES, ids=name_of)
def test_the_features_that_are_tuned_add_up_to_the_policys_merits(rules):
    playouts = Playouts(rules, tuned.policy_for(rules), (), 0)
    features, weights, compared = tune_policy.Features(rules), weights_of(rules), 0
    for table in list(wandering(2, rules))[::3]:
        trials = playouts.trials_from(Start(table))
        if len(trials) > 1:
            merits = [
                merit_of(each, weights) for each in features.options(trials, [0] * len(trials))
            ]
            assert merits == pytest.approx([trial.edge.merit for trial in trials], abs=3)
            compared += 1
    assert compared > 2


def test_learning_from_a_few_games_beats_no_weights():
    rules, generator = Rules(), random.Random(1)
    nothing = {kind: {} for kind in tune_policy.KINDS}
    policy, features = tuned.policy_from(nothing), tune_policy.Features(rules)
    found = [c for _ in range(3) for c in tune_policy.choices(rules, policy, features, generator)]
    learner = tune_policy.Learner(nothing)
    for _ in range(30):
        learner.learn(found, rate=0.2)

    before, after = (tune_policy.share_won(rules, each, 240) for each in (nothing, learner.weights))
    assert after > before + 0.05


def test_the_fit_finds_the_calibration_behind_its_data():
    generator, truth = random.Random(1), {"always": 0.3, "log_odds": 1.2, "face_down": -0.5}
    facts = [
        {"always": 1.0, "log_odds": generator.gauss(0, 2), "face_down": generator.random()}
        for _ in range(300)
    ]
    data = [tune_chance.Observation(each, tuned.chance_from(each, truth)) for each in facts]

    assert tune_chance.fitted(data) == pytest.approx(truth, abs=0.01)


def test_a_calibration_is_written_for_its_rules_alone(tmp_path, monkeypatch):
    before = json.loads(tuned.FILE.read_text())
    tuned.policy_for(Rules(3, 1))  # cached from the real file, for the tests that follow
    monkeypatch.setattr(tuned, "FILE", tmp_path / "tuned.json")
    tuned.FILE.write_text(json.dumps(before))

    options = "calibration --draw 3 --passes 1 --seconds 0.001 --nodes 100"
    result = CliRunner().invoke(tune_coach.main, options, catch_exceptions=False)

    after = json.loads(tuned.FILE.read_text())
    old, new = (each["draw 3, passes 1"].pop("calibration") for each in (before, after))
    assert (result.exit_code, after, new.keys()) == (0, before, old.keys())
    assert new != old
    assert all(map(math.isfinite, new.values()))


def test_stated_chances_are_set_against_wins_by_tenths():
    games = [coach.Game([0.25, 0.95], True), *[coach.Game([0.25], False)] * 3]

    low, high, summary = coach.stated_against_won(games).splitlines()

    assert low.startswith("  stated 25.0%, won 25.0%")
    assert high.startswith("  stated 95.0%, won 100.0%")
    assert summary.startswith("  off by 1.0 points over all 5 ")
    assert summary.endswith("by 2.5 if every tenth counts alike")
