"""The quick way to draw: ready-made sprites, copied as palette indices."""

from typing import NamedTuple

from PIL import Image

from render import png
from render.layout import SIZE
from render.palette import INDEX, Colour, indexed


class Sprite(NamedTuple):
    pixels: Image.Image
    mask: Image.Image | None
    """None if it is opaque all over, which is much quicker to copy."""

    @staticmethod
    def of(art: Image.Image, behind: Colour, least_alpha: int = 24) -> "Sprite":
        """Indices can't be blended, so soft edges are blended now with what will lie `behind`."""
        flat = Image.new("RGB", art.size, behind)
        flat.paste(art, mask=art)
        alpha = art.getchannel("A")
        mask = alpha.point([0] * least_alpha + [255] * (256 - least_alpha), "1")
        return Sprite(indexed(flat), None if mask.getextrema() == (255, 255) else mask)


class Canvas:
    """A frame in the making. The backdrop, like every sprite, is only read: threads share it."""

    def __init__(self, pixels: Image.Image | None = None) -> None:
        # One column more than is shown: it becomes the filter byte that leads each PNG scanline.
        self._pixels = pixels or Image.new("L", (1 + SIZE, SIZE))

    def copy(self) -> "Canvas":
        return Canvas(self._pixels.copy())

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        self._pixels.paste(sprite.pixels, (x + 1, y), sprite.mask)

    def fill(self, colour: Colour, left: int, top: int, right: int, bottom: int) -> None:
        self._pixels.paste(INDEX[colour], (left + 1, top, right + 1, bottom))

    def png(self) -> bytes:
        return png.encode(self._pixels.tobytes(), SIZE, SIZE)
