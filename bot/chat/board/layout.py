"""Putting buttons in rows that fit a phone."""

from collections.abc import Sequence
from functools import lru_cache

from bot.chat.buttons import InlineButton, Keyboard

PER_ROW = 3
_WIDEST_LABEL = {3: 12, 2: 19}
"""The letters that a button shows on a screen 320 px wide, by the buttons in its row."""
_FIRST_WIDE_SIGN = "←"
"""Arrows, suits and emoji take the room of two letters."""


def fits_per_row(button: InlineButton) -> int:
    """The green button that wins has a row of its own."""
    return 1 if button.get("style") == "success" else _fits_per_row(button["text"])


@lru_cache(maxsize=2048)
def _fits_per_row(label: str) -> int:
    width = sum(map(_width, label))
    return next((count for count, most in _WIDEST_LABEL.items() if width <= most), 1)


def _width(letter: str) -> float:
    if letter >= _FIRST_WIDE_SIGN:
        return 2
    return 1.15 if "Ѐ" <= letter <= "ӿ" else 1  # Cyrillic letters are a little wider


def in_rows(buttons: Sequence[InlineButton], per_row: int = PER_ROW) -> Keyboard:
    """In reading order, with as many in each row as their labels allow."""
    rows: Keyboard = []
    room = 0
    for button in buttons:
        fits = min(per_row, fits_per_row(button))
        if rows and len(rows[-1]) < min(room, fits):
            rows[-1].append(button)
            room = min(room, fits)
        else:
            rows.append([button])
            room = fits
    return rows


def spread(buttons: Sequence[InlineButton], rows: int) -> Keyboard:
    """As wide as that many rows allow, and the first alone if it can be: it is tapped most."""
    for per_row in range(1, PER_ROW + 1):
        layout = in_rows(buttons[:1]) + in_rows(buttons[1:], per_row)
        if len(layout) <= rows:
            return layout
    return in_rows(buttons)
