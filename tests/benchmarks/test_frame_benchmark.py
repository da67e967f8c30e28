import pytest
from PIL import Image

from benchmarks import frame


def test_the_blank_png_is_not_saved_in_the_process_that_draws(monkeypatch):
    monkeypatch.setattr(Image.Image, "save", lambda *_, **__: pytest.fail("saved beside ISA-L"))
    monkeypatch.setattr(frame, "_MOVES_A_GAME", 3)

    figures = frame.measure(games=1)

    frames = {kind: cost.frames for kind, cost in figures.costs.items()}
    assert frames == {"play": 3, "hint": 1, "crowded": 5, "won": 2}
