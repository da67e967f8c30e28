"""Dates, times and zones as people write them."""

import subprocess
import sys
from datetime import UTC, date, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.dates.days import read_date, read_month
from bot.chat.dates.times import read_time
from bot.chat.dates.zones import is_zone, read_zone
from bot.locales import language
from bot.play.days import zone_named
from tests.support.fuzz import fuzz

EN, NB = language("en"), language("nb")
TODAY = date(2026, 12, 25)
NOW = datetime(2026, 12, 25, 14, 2, tzinfo=UTC).timestamp()


def forms(table):
    return [(text, meant) for meant, texts in table.items() for text in texts.split(" | ")]


def misread(read, table):
    return {
        (text, chat.code): found
        for text, meant in forms(table)
        for chat in (EN, NB)
        if (found := read(text, chat)) != meant
    }


def test_times():
    table = {
        time(8): "8 | 08 | 8.00 | 08:00 | 0800 | 800 | 8am | 8 A.M. | at 8 | 8h | 8 o'clock | ８ "
        "| kl. 8 | 8 in the morning | 08:00:00 | “8:00” | me at 8 please | 8.",
        time(20): "20 | kl. 20 | kl20 | klokka 20.00 | 8pm | 8 PM | 20h00 | 8 in the evening",
        time(7, 30): "7:30 | 7.30 | 7,30 | 730 | 7h30 | 7 30 | 7:30am | 7 Uhr 30",
        time(0): "0 | 24:00 | 12am | midnight | 00.00 | midnatt",
        time(12): "12 | noon | 12pm | mittags",
        time(0, 30): "12:30 am | 0:30",
        None: "25 | 8:60 | 13am | soon | -8 | 8:5 | 8 9 | tomorrow | 8 apples | 12345 | 24:30",
    }

    assert misread(read_time, table) == {}


def test_dates():
    table = {
        (date(2026, 12, 24),): "yesterday | Yesterday! | i går | igår | 2026-12-24 | 24.12.2026 "
        "| 24.12.26 | 24.12 | 24.12. | 24/12 | 12/24 | 12/24/2026 | 2026/12/24 | 20261224 | 24 "
        "| 24th | Dec 24 | december 24th, 2026 | 24 dec | 24. desember | the 24th of December "
        "| thursday | last Thursday | torsdag | 24-12-2026 | Thu 24 Dec | 2026–12–24",
        (date(2026, 12, 1),): "2026-12-01 | 2026-12-1 | 1.12.2026 | 1. des. | Dec 1st | 1.12",
        (date(2026, 11, 30),): "30 | 30 nov",
        (date(2026, 3, 5),): "5 March | 5. mars | 5 mar",
        (date(2026, 12, 26),): "tomorrow | 26 dec",
        (date(2026, 3, 4), date(2026, 4, 3)): "3/4 | 3/4/2026",
        (): "31.11.2026 | 2026-13-01 | 32 | soon | december | 2026 | 1.2.3.4 | 0 | 24 cats",
    }

    assert misread(lambda text, chat: tuple(read_date(text, TODAY, chat)), table) == {}


@pytest.mark.parametrize(
    ("code", "text", "day"),
    [
        ("ru", "в среду", 23),
        ("ru", "в прошлую субботу", 19),
        ("ru", "24 декабря 2026 г.", 24),
        ("uk", "п'ятниця", 25),
        ("uk", "у п’ятницю", 25),
        ("uk", "минулої середи", 23),
    ],
)
def test_a_day_s_name_may_be_inflected_or_hold_an_apostrophe(code, text, day):
    assert read_date(text, TODAY, language(code)) == [date(2026, 12, day)]


def test_months():
    table = {
        date(2026, 11, 1): "november | Nov | 2026-11 | 11.2026 | 11 | nov 2026 | 2026-11-17 "
        "| в ноябре | у листопаді | last month | forrige måned",
        date(2025, 5, 1): "May 2025 | mai 2025 | 5/2025",
        date(2026, 1, 1): "january | 1",
        None: "soon | 2026-13 | 2026",
    }

    assert misread(lambda text, chat: read_month(text, TODAY, chat), table) == {}


def test_zones():
    table = {
        ("Europe/Oslo",): "Europe/Oslo | europe/oslo | oslo | OSLO. | Norway | Norge "
        "| Oslo, Norway | Europe / Oslo | “Oslo” | Bergen | Tromsø | Tromso | norsk tid",
        ("America/New_York",): "new york | New_York | America/New York | new-york",
        ("America/Sao_Paulo",): "São Paulo | sao paulo",
        ("Europe/London",): "UK | United Kingdom | England | london",
        ("Europe/Moscow",): "Москва | МСК | Санкт-Петербург | Нижний Новгород",
        ("Europe/Kyiv",): "Київ | Львів | Харьков | Кривий Ріг",
        ("Europe/Berlin",): "München | Muenchen | Köln | Frankfurt am Main | MEZ",
        ("Europe/Zurich",): "Zürich | Zuerich | Bern",
        ("Asia/Kolkata",): "Mumbai | New Delhi",
        ("Europe/Copenhagen",): "København | copenhagen",
        ("UTC+5:45",): "UTC+5:45 | utc +05:45 | +0545 | GMT+5.75 | +5.45 | 19:47",
        ("UTC+5:30",): "+5.5 | UTC+5:30 | +5,5",
        ("UTC-8",): "UTC-8 | UTC−8 | -08:00 | gmt - 8 | 6:02 | 6am",
        ("UTC+1",): "+1 | UTC+01:00 | 15:00 | 3:05 pm",
        ("UTC",): "utc | GMT | UTC+0 | 14:02",
        ("UTC+2", "UTC-2"): "2",
        (): "Atlantis | UTC+15 | UTC+1:10 | ../../etc/passwd | Europe | 14:20 | Europe/Atlantis",
    }

    assert misread(lambda text, chat: tuple(read_zone(text, NOW, chat)), table) == {}


@pytest.mark.parametrize(("text", "kinds"), [("CET", 1), ("India", 1), ("Canada", 6), ("CST", 3)])
def test_a_country_or_abbreviation_gives_each_time_that_it_can_mean(text, kinds):
    found = read_zone(text, NOW, EN)

    assert len(found) == 1 if kinds == 1 else len(found) >= kinds


def test_zones_need_no_data_from_the_system(monkeypatch):
    monkeypatch.setenv("PYTHONTZPATH", "")
    summer = "zone_named('Europe/Oslo').tzname(datetime(2026, 7, 1))"
    code = f"from bot.play.days import *; print({summer})"

    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "CEST\n"


@fuzz
@given(st.text(max_size=12) | st.text("0123456789.:/-+ utcdeam²", max_size=24))
def test_any_text_is_read_or_refused(text):
    read_time(text, EN), read_date(text, TODAY, EN), read_month(text, TODAY, EN)

    for name in read_zone(text, NOW, EN):
        assert is_zone(name) and zone_named(name)
