"""The letters that pictures have, and making words fit."""

from dataclasses import replace

import pytest

from render import draw_table, missing_letters
from render.typeface import fitted_lines, font
from tests.render.pictures import EMPTY

ALPHABETS = {
    "German": "äöüßẞ„“‚‘",
    "Spanish": "áéíóúüñ¿¡ºª",
    "Portuguese": "áâãàçéêíóôõú",
    "Norwegian": "æøåéèêóòô«»",
    "Russian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя№",
    "Ukrainian": "ґєії’ʼ",
    "signs": "abcdefghijklmnopqrstuvwxyz0123456789·−–—…%+×$\u00a0\u202f\n",
}


@pytest.mark.parametrize("letters", ALPHABETS.values(), ids=ALPHABETS)
def test_every_letter_can_be_drawn(letters: str) -> None:
    assert missing_letters(letters + letters.upper()) == ""


def test_what_cannot_be_drawn_is_named_once() -> None:
    assert missing_letters("9♠ → 10♠ 🎉 纸牌 ok") == "♠→🎉纸牌"


@pytest.mark.parametrize("spelling", ["Ma\u030al 1", "\u200eMål\u202f1", "M\u00adål\n1"])
def test_other_spellings_of_the_same_words_give_the_same_picture(spelling: str) -> None:
    one, other = (draw_table(replace(EMPTY, banner=text)) for text in (spelling, "Mål 1"))
    assert one == other


@pytest.mark.parametrize(
    ("text", "line_count"),
    [
        ("You won!", 1),
        ("Поздравляем, пасьянс сошёлся!", 2),
        ("Herzlichen Glückwunsch, die Patience ist aufgegangen!", 2),
        ("Donaudampfschifffahrtsgesellschaft", 1),
    ],
)
def test_long_words_shrink_or_wrap_and_lose_nothing(text: str, line_count: int) -> None:
    lines, size = fitted_lines(text, 128, 706, 132)
    assert (" ".join(lines), len(lines)) == (text, line_count)
    assert max(map(font(size).getlength, lines)) <= 706
