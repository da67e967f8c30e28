"""Programs are written against these names, so none may go."""

from importlib import import_module

import pytest

RELEASED = {
    "bot.engine": (
        "Card Column Draw GameFile GameFileError Move Refusal Rules Scoring Suit Table ToColumn "
        "ToFoundation apply deal legal_moves parse_move read_game replay write_game"
    ),
    "bot.solver": "Advice Solution Verdict advise solve",
    "render": (
        "Arrow Calendar CalendarLegend ChartGroup Day Ending Face Pile Replay Review ReviewPoint "
        "RulesSheet Scene Strip StripCard draw_calendar draw_chart draw_replay draw_review "
        "draw_rules draw_table missing_letters"
    ),
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_library_offers_exactly_its_released_names(name):
    library = import_module(name)

    assert sorted(library.__all__) == sorted(RELEASED[name].split())
    assert all(hasattr(library, public) for public in library.__all__)
