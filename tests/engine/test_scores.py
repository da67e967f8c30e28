import pytest

from bot.engine import Rules, Scoring, deal, replay
from bot.engine.moves import DRAW
from bot.engine.rules import usual_passes
from tests.engine.playing import sample_tables
from tests.support.deals import moves_of, table_of


@pytest.mark.parametrize(
    ("line", "standard", "vegas"),
    [
        ("2S>F", 10, 5),
        ("2S>1", 5, 0),
        ("2S>1 2S>F", 15, 5),
        ("9H>3", 5, 0),
        ("AD>F", 15, 5),
        ("2C>1", -15, -5),
        ("2C>1 2C>F 2C>1 2C>F", -10, 0),
    ],
)
def test_points(line: str, standard: int, vegas: int) -> None:
    for scoring, points in zip(Scoring, (0, standard, vegas), strict=True):
        rules = Rules(scoring=scoring)
        table = table_of(
            "3H / 5C | 9H / TS / 6C | AD", waste="2S", home="AS 2C", rules=rules, score=50
        )
        assert replay(table, moves_of(line)).score == 50 + points


def test_a_standard_score_never_goes_below_zero() -> None:
    table = table_of("3H", waste="9S", home="2C", rules=Rules(scoring="standard"), score=10)

    assert replay(table, moves_of("2C>1")).score == 0


@pytest.mark.parametrize(("before", "after"), [(35, 0), (135, 35)])
def test_turning_the_waste_over_costs_100_in_draw_one(before: int, after: int) -> None:
    table = table_of(waste="9S", rules=Rules(scoring="standard"), score=before)

    assert replay(table, [DRAW]).score == after
    assert table.score == before


def test_turning_the_waste_over_costs_20_from_the_third_time_in_draw_three() -> None:
    table = table_of(waste="9S", rules=Rules(3, scoring="standard"), score=100)

    assert [replay(table, [DRAW] * (2 * n - 1)).score for n in (1, 2, 3, 4)] == [100, 100, 80, 60]


def test_a_vegas_score_is_always_five_a_card_home_less_52() -> None:
    tables = [table for table in sample_tables() if table.rules.scoring is Scoring.VEGAS]

    assert deal(1, Rules(scoring="vegas")).score == -52
    assert len(tables) > 500
    assert all(table.score == 5 * table.cards_home - 52 for table in tables)


def test_only_vegas_limits_the_passes_unasked() -> None:
    passes = [usual_passes(draw, scoring) for scoring in Scoring for draw in (1, 3)]

    assert passes == [None, None, None, None, 1, 3]


@pytest.mark.parametrize("choice", [{"draw": 2}, {"passes": 2}, {"scoring": "golf"}])
def test_unknown_rules_are_refused(choice: dict) -> None:
    with pytest.raises(ValueError, match=r"must be|not a valid"):
        Rules(**choice)
