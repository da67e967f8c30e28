"""A game as a GIF."""

import random
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from render import Face, Pile, Scene, draw_replay
from tests.render.pictures import EMPTY, FULL_STRIP, MIDGAME, picture

WON = replace(EMPTY, banner="You won!")
DECK = [Face(rank, suit) for rank in range(1, 14) for suit in range(4)]


class LongGame(Sequence):
    """The worst for a GIF: each table is full, and has nothing in common with the last."""

    def __init__(self) -> None:
        self.read = 0

    def __len__(self) -> int:
        return 20_000

    def __getitem__(self, place: int) -> Scene:
        self.read += 1
        cards = random.Random(place).sample(DECK, 52)
        columns = tuple(Pile((place + i) % 7, tuple(cards[i::7])) for i in range(7))
        full = replace(MIDGAME, columns=columns, strip=FULL_STRIP, four_colour=True)
        return WON if place == len(self) - 1 else full


def shows(frame: Image.Image, scene: Scene) -> bool:
    difference = ImageChops.difference(
        frame.convert("RGB"), picture(scene).convert("RGB").reduce(2)
    )
    return max(ImageStat.Stat(difference).mean) < 2.5


@pytest.mark.parametrize("dark", [False, True])
def test_each_scene_is_a_frame_and_the_last_is_held(dark: bool) -> None:
    moved = replace(MIDGAME, columns=MIDGAME.columns[::-1])
    scenes = [replace(scene, dark=dark) for scene in (MIDGAME, moved, moved, MIDGAME, WON)]
    replay = draw_replay(scenes)
    gif, durations = Image.open(BytesIO(replay.gif)), []
    assert (gif.format, gif.size) == ("GIF", (replay.width, replay.height))
    for frame, scene in zip(ImageSequence.Iterator(gif), scenes, strict=True):
        assert shows(frame, scene)
        durations.append(frame.info["duration"])
    assert durations[-1] > 2 * max(durations[:-1])
    assert sum(durations) / 1000 == pytest.approx(replay.seconds, abs=0.5)


def test_the_longest_game_is_short_and_small_and_ends_in_the_celebration() -> None:
    game = LongGame()
    replay = draw_replay(game)
    gif = Image.open(BytesIO(replay.gif))
    assert len(replay.gif) < 3_000_000 and replay.seconds <= 25
    assert gif.n_frames > 50 and game.read < 300
    gif.seek(gif.n_frames - 1)
    assert shows(gif, WON)


def test_one_scene_is_enough_and_none_is_refused() -> None:
    assert shows(Image.open(BytesIO(draw_replay([MIDGAME]).gif)), MIDGAME)
    with pytest.raises(ValueError, match="at least one scene"):
        draw_replay([])
