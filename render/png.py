"""A palette PNG writer. With ISA-L's deflate it is several times as quick as Pillow's."""

import struct
import zlib

from isal import isal_zlib
from PIL import Image, ImageChops

from render.palette import palette

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3
_FILTER_UP = 2
_LEVEL = 2
_ROOM = 63_200
"""For the pixels, in a file of at most 64 kB."""


def encode(scanlines: bytearray, width: int, height: int, dark: bool) -> bytes:
    """Each scanline is a zero, for no filter, then a palette index for each pixel."""
    packed = _deflate(scanlines, height)
    header = struct.pack(">IIBB3x", width, height, _BIT_DEPTH, _INDEXED_COLOUR)
    chunks = ((b"IHDR", header), (b"PLTE", palette(dark)), (b"IDAT", packed), (b"IEND", b""))
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks)


def _deflate(scanlines: bytearray, height: int) -> bytes:
    """The quickest way that fits. All but the most crowded tables fit the first."""
    packed = isal_zlib.compress(scanlines, _LEVEL)
    if len(packed) <= _ROOM:
        return packed
    filtered = _less_the_row_above(scanlines, height)
    packed = isal_zlib.compress(filtered, _LEVEL)
    return packed if len(packed) <= _ROOM else zlib.compress(filtered, level=5)


def _less_the_row_above(scanlines: bytearray, height: int) -> bytearray:
    """Filter in strips, which are small enough to be made without asking the system for memory."""
    stride = len(scanlines) // height
    rows = Image.frombuffer("L", (stride, height), scanlines, "raw", "L", 0, 1)
    filtered = bytearray(len(scanlines))
    for top in range(0, height, 32):
        bottom = min(top + 32, height)
        strip, above = (rows.crop((0, top - up, stride, bottom - up)) for up in (0, 1))
        difference = ImageChops.subtract_modulo(strip, above)
        filtered[top * stride : bottom * stride] = difference.tobytes()
    filtered[::stride] = bytes([_FILTER_UP]) * height
    return filtered


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = isal_zlib.crc32(data, isal_zlib.crc32(kind))
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
