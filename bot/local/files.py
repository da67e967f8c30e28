"""Photos, animations, documents and stickers."""

import io
import secrets
from collections import deque
from dataclasses import dataclass, field
from typing import Literal
from weakref import WeakValueDictionary

from PIL import Image

from bot.local.errors import bad_request

Kind = Literal["photo", "animation", "document", "sticker"]

MEGABYTE = 1024 * 1024
MAX_PHOTO_BYTES = 10 * MEGABYTE
MAX_DOWNLOAD_BYTES = 20 * MEGABYTE
MAX_UPLOAD_BYTES = 50 * MEGABYTE
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20


@dataclass(frozen=True, slots=True)
class Upload:
    """A file in a request's body."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True, slots=True, weakref_slot=True)
class File:
    kind: Kind
    content: bytes = field(repr=False)
    stated_size: int | None
    name: str = ""
    mime_type: str = "application/octet-stream"
    width: int = 0
    height: int = 0
    id: str = field(default_factory=lambda: secrets.token_hex(16))

    @property
    def is_picture(self) -> bool:
        """Whether it has been read as an image, and does not only have the name of one."""
        return self.kind in ("photo", "animation") and self.mime_type.startswith("image/")


def read_photo(content: bytes) -> File:
    """Accept what Telegram accepts as a photo. Only the header is read, which keeps it cheap."""
    if len(content) > MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(content)} bytes is too big for a photo")
    try:
        image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF"))
    except Image.DecompressionBombError:
        raise bad_request("PHOTO_INVALID_DIMENSIONS") from None
    except (OSError, ValueError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    short, long = sorted(image.size)
    if short + long > MAX_PHOTO_SIDES or long > short * MAX_PHOTO_RATIO:
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    mime_type = f"image/{image.format}".lower()
    return File("photo", content, len(content), "", mime_type, *image.size)


def read_animation(name: str, content: bytes) -> File | None:
    """None unless it is a GIF or an MP4. Telegram would turn a GIF into an MP4; here it stays."""
    if content[4:8] == b"ftyp":
        return File("animation", content, len(content), name, "video/mp4")
    try:
        image = Image.open(io.BytesIO(content), formats=("GIF",))
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return File("animation", content, len(content), name, "image/gif", *image.size)


class Files:
    """Finds a file by its id for as long as a message shows it or it is among the newest."""

    def __init__(self, keep: int | None) -> None:
        self._by_id: WeakValueDictionary[str, File] = WeakValueDictionary()
        self._newest: deque[File] = deque(maxlen=keep)

    def add(self, file: File) -> None:
        self._by_id[file.id] = file
        self._newest.append(file)

    def get(self, file_id: str) -> File | None:
        return self._by_id.get(file_id)
