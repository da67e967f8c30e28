"""Typed moves in a language's own words. The samples show what the reader must cope with."""

import pytest

from bot.engine.typed import Area, NotUnderstood, Request, Term, Vocabulary, read_message
from tests.engine.test_reading import FORMS, instruction, instructions


def vocabulary(ranks, suits, suit_first=False, **terms):
    def rows(text):
        return [row.split(",") for row in text.split("|")]

    meanings = {**Term.__members__, **Area.__members__, **Request.__members__}
    words = {meanings[name]: text.split(",") for name, text in terms.items()}
    return Vocabulary(rows(ranks), rows(suits), words, suit_first)


GERMAN = vocabulary(
    "Ass,As|Zwei|Drei|Vier|Fünf|Sechs|Sieben|Acht|Neun|Zehn|Bube*,B|Dame|König",
    "Pik|Herz|Kreuz|Karo",
    suit_first=True,
    DRAW="ziehen,z",
    TO="auf,nach,in",
    COLUMN="Spalte",
    FILLER="die,den",
    FOUNDATION="Ablage",
    UNDO="rückgängig",
)
SPANISH = vocabulary(
    "as|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|jota|reina,dama|rey",
    "picas|corazones,corazón|tréboles|diamantes",
    DRAW="robar",
    OF="de",
    TO="a,sobre",
    THEN="y",
    COLUMN="columna",
    FILLER="el,la",
    FOUNDATION="casa",
    FROM_STOCK="del mazo",
)
PORTUGUESE = vocabulary(
    "ás|dois|três|quatro|cinco|seis|sete|oito|nove|dez|valete|dama|rei",
    "espadas|copas|paus|ouros",
    OF="de",
    TO="para,no,na",
    THEN="e",
    COLUMN="coluna",
    FILLER="a,o",
)
RUSSIAN = vocabulary(
    "туз*,т|двойк*|тройк*|четвёрк*|пятёрк*|шестёрк*|семёрк*|восьмёрк*|девятк*|десятк*|валет*,в|"
    "дам*,д|корол*",
    "пик*,п|черв*,ч|треф*,крест*,т|буб*,бубнов*,б",
    DRAW="взять,д",
    TO="на,в",
    THEN="и",
    COLUMN="столбец",
    FOUNDATION="дом,домой",
)
UKRAINIAN = vocabulary(
    "туз*|двійк*|трійк*|четвірк*|п'ятірк*|шістк*|сімк*|вісімк*|дев’ятк*|десятк*|валет*|дам*|корол*",
    "пік*|чирв*|треф*|бубн*",
    TO="на",
)
ALL = [GERMAN, SPANISH, PORTUGUESE, RUSSIAN, UKRAINIAN]


@pytest.mark.parametrize(
    ("language", "codes", "forms"),
    [
        (GERMAN, "KC", "Kreuz König|kreuzkoenig|Kreuz-Konig|König Kreuz|Kreuz K|♣ König"),
        (GERMAN, "JH>QS", "Herz Bube auf Pik Dame|den Herzbuben auf die Pikdame|B♥ → D♠"),
        (GERMAN, "5D>3", "Karo Fünf in Spalte 3|karo fuenf 3|karo funf nach 3|Karo 5 3"),
        (GERMAN, "9H>3 QS", "Herz 9 auf 3 Pik Dame|9h 3 Pik Dame"),
        (GERMAN, "D D 5S", "ziehen z Pik 5|Ziehen (−100), d Pik 5"),
        (SPANISH, "AS>F", "as de picas a casa|el A de picas casa|as a casa"),
        (SPANISH, "9C>TH", "nueve de tréboles sobre el diez de corazones|9 de treboles a 10♥"),
        (SPANISH, "3>5 D", "3 a 5 y robar|columna 3 a la columna 5, d"),
        (PORTUGUESE, "QH>KC", "a dama de copas no rei de paus|Q de copas para K♣"),
        (PORTUGUESE, "AS 3D", "ás de espadas e três de ouros|as de espadas e tres de ouros"),
        (RUSSIAN, "QS>KH", "дама пик на короля червей|пиковую даму на червового короля|дп на кч"),
        (RUSSIAN, "AS", "туз пик|Т♠|тп|А♠|А пик|Aп|тyз пик"),
        (RUSSIAN, "TS", "t♠|10п|десятка пик"),
        (RUSSIAN, "4C>5", "четвёрку треф в столбец 5|четверка крестей 5|4т5|4с 5|4 треф 5"),
        (RUSSIAN, "D JD>F", "д и В♦ домой|взять, валета бубей в дом|d Jб f"),
        (UKRAINIAN, "9S>TH", "дев'ятку пік на десятку чирв|девʼятка пiк на 10♥|девятка пік>10н"),
    ],
)
def test_a_language_s_own_forms(language, codes, forms):
    for form in forms.split("|"):
        for text in (form, form.upper()):
            assert instructions(text, language) == [*map(instruction, codes.split())], text


@pytest.mark.parametrize("language", ALL)
def test_the_common_forms_mean_the_same_in_every_language(language):
    for forms in FORMS.values():
        for form in forms.split("|"):
            assert read_message(form, language) == read_message(form), form


def test_own_words_are_read_only_in_their_language():
    assert read_message("Rückgängig", GERMAN) is read_message("ruckgangig", GERMAN) is Request.UNDO
    assert read_message("Rückgängig", SPANISH) == NotUnderstood("Rückgängig", has_move=False)
    assert instructions("Del mazo: rey de picas", SPANISH)[0].fetch


@pytest.mark.parametrize(
    ("language", "talk"),
    [(RUSSIAN, "а я в дом иду"), (RUSSIAN, "во вт приду"), (SPANISH, "voy a casa y ya vuelvo")],
)
def test_talk_has_no_move(language, talk):
    assert read_message(talk, language).has_move is False


def test_an_unknown_word_among_own_words_is_quoted_as_written():
    assert read_message("взять и Ёлка", RUSSIAN).part == "Ёлка"
