"""A game as a short GIF."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from PIL import GifImagePlugin, Image, ImageChops

from render.layout import SIZE
from render.palette import indexed, palette
from render.scene import Scene
from render.table import paint_table

_SIDE = SIZE // 2
"""Telegram scales an animation down in any case."""
MOST_FRAMES, _MOST_BYTES = 120, 2_900_000
_PLAY_MS, _SLOWEST_MS = 18_000, 500
_FIRST_MS, _LAST_MS = 1000, 3000
_CLEAR = 255
"""An index that no colour has."""


@dataclass(frozen=True, slots=True)
class Replay:
    gif: bytes
    width: int
    height: int
    seconds: int


def draw_replay(scenes: Sequence[Scene]) -> Replay:
    """The scenes in order, the last held longest, in the first one's theme.

    Of a long game only evenly spaced scenes are read, so the sequence may make them on demand.
    """
    if not scenes:
        raise ValueError("A replay needs at least one scene.")
    frames = min(len(scenes), MOST_FRAMES)
    while len((replay := _sampled(scenes, frames)).gif) > _MOST_BYTES:
        frames = frames * _MOST_BYTES // len(replay.gif) * 9 // 10
    return replay


def _sampled(scenes: Sequence[Scene], frames: int) -> Replay:
    shown = [scenes[i * (len(scenes) - 1) // max(frames - 1, 1)] for i in range(frames)]
    # A GIF counts time in hundredths of a second.
    durations = [min(_SLOWEST_MS, _PLAY_MS // frames // 10 * 10)] * frames
    durations[0], durations[-1] = _FIRST_MS, _LAST_MS
    gif = b"".join(_encode(map(_frame, shown), durations, shown[0].dark))
    return Replay(gif, _SIDE, _SIDE, round(sum(durations) / 1000))


def _frame(scene: Scene) -> Image.Image:
    return indexed(paint_table(scene).image().reduce(SIZE // _SIDE), with_felt_shades=True)


def _encode(frames: Iterable[Image.Image], durations: list[int], dark: bool) -> Iterator[bytes]:
    """Each frame as what has changed in it. `Image.save` would hold all of them in memory."""
    before = Image.new("L", (_SIDE, _SIDE), _CLEAR)
    screen = before.copy()
    screen.putpalette(palette(dark).ljust(3 * 256, b"\0"))
    yield from GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0]
    for frame, duration in zip(frames, durations, strict=True):
        difference = ImageChops.difference(frame, before)
        box = difference.getbbox() or (0, 0, 1, 1)
        change = frame.crop(box)
        change.paste(_CLEAR, mask=difference.crop(box).point([255] + [0] * 255))
        yield from GifImagePlugin.getdata(
            change, box[:2], duration=duration, transparency=_CLEAR, disposal=1
        )
        before = frame
    yield b";"
