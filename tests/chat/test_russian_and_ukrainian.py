"""What players ordinarily type in these two languages, and the case of a card's name."""

from datetime import date, time

import pytest

from bot.chat.dates.days import read_date, read_month
from bot.chat.dates.times import read_time
from bot.chat.explain import explain
from bot.chat.move_words import vocabulary_of
from bot.chat.words import Words
from bot.engine import Card, refusals
from bot.engine.cards import Suit
from bot.engine.typed import read_message
from bot.locales import language

FRIDAY = date(2026, 12, 25)


@pytest.mark.parametrize(
    ("code", "text", "common"),
    [
        ("ru", "ддд 35", "ddd 35"),
        ("ru", "из 3 столбца в 5", "35"),
        ("ru", "из 3-го столбца в 5-й, из 2го в 4й столбец", "35 24"),
        ("ru", "3 столбец 5", "35"),
        ("ru", "9ч в 3 столбец 10т в дом", "9h 3, 10c f"),
        ("ru", "верни девятку червей на десятку треф", "9h on 10c"),
        ("uk", "ДД", "dd"),
        ("uk", "з 3 стовпця в 5 й з 2-го у 4-й", "35 24"),
        ("uk", "дев'ятка чирв у гру + вісімка пік", "9h + 8s"),
    ],
)
def test_moves(code, text, common):
    own = read_message(text, vocabulary_of(language(code)))

    assert [p.instruction for p in own.parts] == [p.instruction for p in read_message(common).parts]


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("ru", "8ч30", time(8, 30)),
        ("ru", "в 8 часов 30 минут", time(8, 30)),
        ("ru", "вечером в 7", time(19)),
        ("uk", "вранці о 8", time(8)),
        ("uk", "опівдні", time(12)),
        ("uk", "опівночі", time(0)),
    ],
)
def test_times(code, text, expected):
    assert read_time(text, language(code)) == expected


@pytest.mark.parametrize(
    ("code", "text", "day"),
    [
        ("ru", "прошлого вторника", 22),
        ("uk", "минулого вівторка", 22),
        ("uk", "минулого понеділка", 21),
        ("uk", "3-тє грудня", 3),
    ],
)
def test_dates(code, text, day):
    assert read_date(text, FRIDAY, language(code)) == [date(2026, 12, day)]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("ru", "январе феврале марте апреле мае июне июле августе сентябре октябре ноябре декабре"),
        ("uk", "січні лютому березні квітні травні червні липні серпні вересні жовтні листопаді"),
    ],
)
def test_a_month_after_in(code, text):
    for number, name in enumerate(text.split(), 1):
        assert read_month(f"в {name}", FRIDAY, language(code)) == date(2026, number, 1)
    assert read_month("в маке", FRIDAY, language(code)) is None


@pytest.mark.parametrize(
    ("code", "spoken", "start"),
    [
        ("ru", True, "Девятка червей не ложится на десятку бубен:"),
        ("ru", False, "9♥ не ложится на 10♦:"),
        ("uk", True, "Дев’ятка чирв не лягає на десятку бубон:"),
        ("en", True, "Nine of hearts can't go on ten of diamonds:"),
    ],
)
def test_the_card_underneath_is_inflected(code, spoken, start):
    why = refusals.WrongColour(Card.of(9, Suit.HEARTS), Card.of(10, Suit.DIAMONDS))

    assert explain(why, Words(code, spoken=spoken)).startswith(start)
