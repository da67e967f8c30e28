"""The font: which letters it has, and how words are made to fit."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

_FONT_FILE = Path(__file__).parent / "fonts" / "RobotoSlab-Bold.otf"
_LONGEST_TEXT = 200
_SMALLEST = 28
"""Smaller print can't be read on a phone."""
_STAND_INS = str.maketrans({"ẞ": "SS", "\u2010": "-", "\u2011": "-"})


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, so all machines draw the same pixels.
    return ImageFont.truetype(_FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)


def missing_letters(text: str) -> str:
    """The characters of the text that a picture can't draw, each once. Empty if there are none."""
    # This font draws nothing for a character that it lacks.
    letters = dict.fromkeys(_plain(text).replace(" ", ""))
    return "".join(letter for letter in letters if not font(_SMALLEST).getmask(letter).getbbox())


def _plain(text: str) -> str:
    """On one line, with accents joined to their letters and no invisible marks."""
    joined = unicodedata.normalize("NFC", text).translate(_STAND_INS)
    return " ".join("".join(c for c in joined if unicodedata.category(c) != "Cf").split())


@lru_cache(maxsize=512)
def fitted(text: str, size: int, width: int) -> tuple[str, int]:
    """One line and a size that fit the width: first smaller, then cut short."""
    text = _plain(text)[:_LONGEST_TEXT]
    smallest = min(size, _SMALLEST)
    size = max(smallest, min(size, int(size * width / (font(size).getlength(text) or 1))))
    while size > smallest and font(size).getlength(text) > width:
        size -= 1
    while (length := font(size).getlength(text)) > width:
        text = text[: max(0, int(len(text) * width / length) - 1)].rstrip() + "…"
    return text, size


def fitted_lines(text: str, size: int, width: int, height: int) -> tuple[list[str], int]:
    """One line, or two if they can be larger or keep the text whole, and their size."""
    line, line_size = fitted(text, size, width)
    if line_size < size:
        least = line_size if line == _plain(text) else _SMALLEST - 1
        for smaller in range(min(size, int(height / 2.4)), least, -2):
            lines = wrapped(text, smaller, width, most_lines=2)
            if all(font(smaller).getlength(line) <= width for line in lines):
                return lines, smaller
    return [line], line_size


def wrapped(text: str, size: int, width: int, most_lines: int) -> list[str]:
    """Break lines at a middle dot, or else between words. The last takes all that is left."""
    lines: list[str] = []
    rest = " · ".join(filter(None, map(_plain, text.splitlines())))[: most_lines * _LONGEST_TEXT]
    while len(lines) < most_lines - 1 and font(size).getlength(rest[:_LONGEST_TEXT]) > width:
        head = rest[:_LONGEST_TEXT]
        while font(size).getlength(head) > width and " " in head:
            head = head.rpartition(" · " if " · " in head else " ")[0]
        lines.append(head)
        rest = rest[len(head) :].lstrip(" ·")
    return [*lines, rest] if rest else lines
