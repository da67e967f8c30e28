import random

import pytest

from bot.engine import Rules, Table, deal, replay
from bot.engine.cards import DECK
from bot.engine.deals import MAX_DEAL, parse_deal_number, random_deal_number
from tests.engine.playing import cards_in_play
from tests.support.deals import WINS, moves_of, shared_rows


def written(table: Table) -> tuple[str, str]:
    columns = "/".join(" ".join(map(str, down + up)) for down, up in table.columns)
    return columns, " ".join(map(str, table.stock))


def test_deal_one_is_pysols() -> None:
    table = deal(1)
    columns, stock = written(table)

    assert columns.startswith("QH/7H TS/5D 9S 5C/JC KC KH 4C/9H KD QC KS 3C/")
    assert stock.startswith("4H AC 4D 7S")
    assert [(len(down), len(up)) for down, up in table.columns] == [(n, 1) for n in range(7)]
    assert table.rules == Rules(draw=1, passes=None, scoring="none")


def test_the_second_shuffle_starts_at_32000() -> None:
    assert written(deal(31999))[0].startswith("4C/6S 5C/KH AS 3D/")
    assert written(deal(32000))[0].startswith("QS/3H 5H/6D 2C 7D/")


@pytest.mark.parametrize(("name", "count"), [("deals.tsv", 1000), ("large.tsv", 6)])
def test_every_reference_deal(name: str, count: int) -> None:
    rows = shared_rows(f"deals/{name}")

    assert len(rows) == count
    for row in rows:
        assert written(deal(int(row["deal"]))) == (row["columns"], row["stock"]), row["deal"]


def test_every_reference_line_wins() -> None:
    rows = shared_rows("deals/wins.tsv")

    assert len(rows) == 43
    for row in rows:
        table = deal(int(row["deal"]), Rules(draw=int(row["draw"])))
        assert replay(table, moves_of(row["moves"])).is_won, row["deal"]


@pytest.mark.parametrize(("number", "draw"), WINS)
def test_the_fixture_lines_win(number: int, draw: int) -> None:
    assert replay(deal(number, Rules(draw)), moves_of(WINS[number, draw])).is_won


def test_the_rules_do_not_change_the_cards() -> None:
    assert written(deal(77, Rules(3, 3, "vegas"))) == written(deal(77))


def test_the_highest_deal_is_a_whole_deck() -> None:
    assert sorted(cards_in_play(deal(MAX_DEAL))) == list(DECK)


@pytest.mark.parametrize("number", [0, -1, MAX_DEAL + 1])
def test_impossible_deals_are_refused(number: int) -> None:
    with pytest.raises(ValueError, match="deal numbers"):
        deal(number)


def test_random_deals_ignore_the_global_seed() -> None:
    numbers = set()
    for _ in range(50):
        random.seed(1)
        numbers.add(random_deal_number())

    assert len(numbers) > 45
    assert all(1 <= number < 10**9 for number in numbers)


@pytest.mark.parametrize(
    ("text", "number"),
    [("1", 1), (" #123 ", 123), ("007", 7), ("１２", 12), (str(MAX_DEAL), MAX_DEAL)],
)
def test_deal_numbers_are_read(text: str, number: int) -> None:
    assert parse_deal_number(text) == number


@pytest.mark.parametrize(
    "text",
    ["", "0", "-1", "+1", "1.5", "1e3", "1_000", "1 2", "²", "①", "٠", str(MAX_DEAL + 1)],
)
def test_impossible_deal_numbers_are_none(text: str) -> None:
    assert parse_deal_number(text) is None


@pytest.mark.parametrize("length", [4096, 50_000])
def test_a_huge_deal_number_is_none(length: int) -> None:
    assert parse_deal_number("9" * length) is None
