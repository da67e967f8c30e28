"""The quick way to draw: ready-made sprites, copied as palette indices."""

import threading

from PIL import Image

from render import png
from render.layout import SIZE
from render.palette import INDEX, Colour, indexed, palette

# A row has one byte more than is shown: the filter type that leads each PNG scanline.
_STRIDE = 1 + SIZE


class Sprite:
    """Palette indices, and a one-bit mask unless they are opaque all over."""

    __slots__ = ("height", "mask", "pixels", "width")

    def __init__(self, art: Image.Image, behind: Colour, least_alpha: int = 24) -> None:
        """Indices can't be blended, so soft edges are blended now with what will lie `behind`."""
        flat = Image.new("RGB", art.size, behind)
        flat.paste(art, mask=art)
        alpha = art.getchannel("A")
        self.width, self.height = art.size
        # Pillow's core images are kept, as `Image.paste` spends more on checks than on copying.
        self.pixels = indexed(flat).im
        self.mask = None
        if any(alpha.histogram()[:least_alpha]):
            self.mask = alpha.point([0] * least_alpha + [255] * (256 - least_alpha), "1").im


class Canvas:
    """A picture as wide as the table, held as the very bytes that a PNG compresses."""

    def __init__(self, height: int = SIZE) -> None:
        self._scanlines = bytearray(_STRIDE * height)
        self._rows = Image.frombuffer("L", (_STRIDE, height), self._scanlines, "raw", "L", 0, 1)
        self._pixels = self._rows.im

    @staticmethod
    def of(art: Image.Image) -> "Canvas":
        """Full-colour art, brought into the palette."""
        canvas = Canvas(art.height)
        canvas._pixels.paste(indexed(art).im, (1, 0, _STRIDE, art.height))
        return canvas

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        box = (x + 1, y, x + 1 + sprite.width, y + sprite.height)
        if sprite.mask is None:
            self._pixels.paste(sprite.pixels, box)
        else:
            self._pixels.paste(sprite.pixels, box, sprite.mask)

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        self.stamp(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def fill(self, colour: Colour, left: int, top: int, right: int, bottom: int) -> None:
        self._pixels.paste(INDEX[colour], (left + 1, top, right + 1, bottom))

    def working_copy(self) -> "Canvas":
        """A copy of a square canvas to draw on, good until this thread asks for another.

        Getting a fresh megabyte from the system would cost more than the rest of the frame.
        """
        if not hasattr(_per_thread, "canvas"):
            _per_thread.canvas = Canvas()
        copy: Canvas = _per_thread.canvas
        copy._scanlines[:] = self._scanlines
        return copy

    def png(self, dark: bool) -> bytes:
        return png.encode(self._scanlines, SIZE, self._rows.height, dark)

    def image(self) -> Image.Image:
        """In full colour, in the light theme."""
        image = self._rows.crop((1, 0, *self._rows.size))
        image.putpalette(palette(dark=False))
        return image.convert("RGB")


_per_thread = threading.local()
