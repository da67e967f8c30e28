"""What players ordinarily type in these two languages."""

from datetime import UTC, date, datetime, time

import pytest

from bot.chat.dates.days import read_date
from bot.chat.dates.times import read_time
from bot.chat.dates.zones import read_zone
from bot.chat.handlers.command_words import DealOptions, read_deal_options
from bot.chat.move_words import vocabulary_of
from bot.engine.typed import read_message
from bot.locales import language, language_of

NOW = datetime(2026, 12, 25, tzinfo=UTC).timestamp()


def test_every_region_gets_its_language():
    codes = ["es", "es-419", "es-MX", "pt", "pt-br", "pt-PT"]

    assert [language_of(code) for code in codes] == ["es"] * 3 + ["pt-br"] * 3


@pytest.mark.parametrize(
    ("code", "text", "common"),
    [
        ("es", "mueve el as de picas a la base", "as f"),
        ("es", "de la 3 a la 5", "35"),
        ("es", "¡roba! ¿9 de corazones a la 3", "d, 9h 3"),
        ("es", "9h sobre 10c y roba", "9h on 10c, d"),
        ("es", "cinco de picas sobre seis de corazones, de vuelta", "5s on 6h"),
        ("es", "lleva el 9 de copas al 10 de bastos", "9h on 10c"),
        ("es", "9c, 9co", "9c, 9h"),
        ("pt-br", "9c, 9co", "9c, 9h"),
        ("pt-br", "manda o ás de ouros pra base e vira", "ad f, d"),
        ("pt-br", "a dama de ouros no rei de paus", "qd on kc"),
        ("pt-br", "do descarte pra coluna 5 e compra", "w5, d"),
        ("pt-br", "rei de copas volta para a coluna 3", "kh 3"),
    ],
)
def test_moves(code, text, common):
    own = read_message(text, vocabulary_of(language(code)))

    assert [p.instruction for p in own.parts] == [p.instruction for p in read_message(common).parts]


@pytest.mark.parametrize(
    ("code", "text", "meant"),
    [
        ("es", "a las 8 de la noche", time(20)),
        ("es", "8 p. m.", time(20)),
        ("es", "a medianoche", time(0)),
        ("es", "a las 8 y media de la noche", time(20, 30)),
        ("es", "8 y cuarto", time(8, 15)),
        ("es", "12 menos cuarto de la noche", time(23, 45)),
        ("es", "8 y 20", time(8, 20)),
        ("es", "half past 8", time(8, 30)),
        ("es", "8:10 y media", None),
        ("es", "9 menos 10", None),
        ("es", "y media", None),
        ("pt-br", "8 e meia", time(8, 30)),
        ("pt-br", "meia-noite e meia", time(0, 30)),
        ("pt-br", "8 e 15 de manhã", time(8, 15)),
        ("pt-br", "8 à noite", time(20)),
        ("pt-br", "10 para as 11", None),
        ("pt-br", "às 8 da manhã", time(8)),
        ("pt-br", "20h30min", time(20, 30)),
        ("pt-br", "à meia-noite", time(0)),
    ],
)
def test_times(code, text, meant):
    assert read_time(text, language(code)) == meant


@pytest.mark.parametrize(
    ("code", "text", "day"),
    [
        ("es", "antier", 23),
        ("es", "el lunes pasado", 21),
        ("es", "1.º de diciembre", 1),
        ("pt-br", "segunda-feira", 21),
        ("pt-br", "dia 3 de dezembro de 2026", 3),
    ],
)
def test_dates(code, text, day):
    assert read_date(text, date(2026, 12, 25), language(code)) == [date(2026, 12, day)]


@pytest.mark.parametrize("month", ["septiembre", "setiembre"])
def test_both_spellings_of_september(month):
    assert read_date(f"3 de {month}", date(2026, 12, 25), language("es")) == [date(2026, 9, 3)]


@pytest.mark.parametrize(
    ("code", "text", "number", "settings"),
    [
        ("es", "3 cartas", None, {"draw": "3"}),
        ("es", "24 1 carta", 24, {"draw": "1"}),
        ("es", "3 cartas 1 vuelta", None, {"draw": "3", "passes": "1"}),
        ("es", "3 robo 1", 3, {"draw": "1"}),
        ("es", "3 cards", None, {"draw": "3"}),
        ("pt-br", "fácil com 3 cartas", None, {"deals": "easy", "draw": "3"}),
        ("pt-br", "com solução, sem limite", None, {"deals": "winnable", "passes": "unlimited"}),
    ],
)
def test_a_counted_number_is_no_deal(code, text, number, settings):
    assert read_deal_options(text, language(code)) == DealOptions(number, settings)


@pytest.mark.parametrize(
    ("code", "text", "zones"),
    [
        ("es", "Barcelona", {"Europe/Madrid"}),
        ("es", "CDMX", {"America/Mexico_City"}),
        ("es", "Medellín", {"America/Bogota"}),
        ("es", "Quito", {"America/Guayaquil"}),
        ("pt-br", "horário de Brasília", {"America/Sao_Paulo"}),
        ("pt-br", "Belo Horizonte", {"America/Sao_Paulo"}),
        ("pt-br", "Portugal", {"Europe/Lisbon", "Atlantic/Azores"}),
    ],
)
def test_zones(code, text, zones):
    assert set(read_zone(text, NOW, language(code))) == zones


@pytest.mark.parametrize(
    ("code", "heading", "text"),
    [
        ("es", "Reparto del 3 de marzo de 2020", "3 de marzo de 2020"),
        ("es", "Reparto del 1 de marzo de 2020 · Robo de 3", "1 de marzo 2020 robo de 3"),
        ("pt", "Jogo de 1 de março de 2020 · Compra de 3", "3 cartas 1 de março de 2020"),
    ],
)
async def test_the_day_of_a_date_is_no_way_of_drawing(ada, code, heading, text):
    await ada.sends(f"/set language {code}")

    await ada.sends(f"/daily {text}")

    assert ada.board.text.split("\n")[0] == heading
