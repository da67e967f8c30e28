"""A palette PNG writer. With ISA-L's deflate it is several times as quick as Pillow's."""

import struct

from isal import isal_zlib

from render.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def encode(scanlines: bytearray, width: int, height: int) -> bytes:
    """Each scanline is a filter byte, then a palette index for each pixel."""
    header = struct.pack(">IIBB3x", width, height, _BIT_DEPTH, _INDEXED_COLOUR)
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", header),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", isal_zlib.compress(scanlines, level=2)),
            _chunk(b"IEND", b""),
        )
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return (
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
    )
