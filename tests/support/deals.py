"""Known deals, winning lines, and tables made to order."""

import csv
from pathlib import Path

import pytest

from bot.engine import Card, Column, Move, Rules, Table, parse_move
from bot.engine.cards import DECK
from bot.engine.rules import POINTS

SHARED = Path(__file__).resolve().parents[2].parent / "shared"

WINS: dict[tuple[int, int], str] = {
    (1, 1): (
        "D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D D D 3S>F D D 4S>F D TH>7 JS>1 D D 2C>F AD>F D D "
        "D D D D D D 3D>4 D D D D D 2H>F 9D>2 3H>F 3C>F 4H>F 5H>F 2D>F 3D>F 4C>F 5C>F 5S>F 9C>1 "
        "6S>F KS>6 D 6H>F QC>4 D D 4D>F D 7S>F D D D D D D 8S>F 9S>F 5D>F 6D>F 7D>F D 8D>F 9D>F "
        "TS>F 7H>F JH>4 8H>F TD>F D D 6C>F 7C>F D 8C>F 9C>F JD>F QD>F KD>F 9H>F KH>2 TH>F KC>3 "
        "JH>F JS>F QH>F D TC>F JC>F QC>F KH>F QS>F KC>F KS>F"
    ),
    (2, 1): (
        "D D D AC>F D D AH>F D D D D D D D 2H>F D D AD>F 3H>F D D 3D>7 4S>6 QH>2 8S>3 JC>2 7H>7 D "
        "D D D 7D>3 D D 5S>5 D TH>2 AS>F D D D D 4H>F D D 9S>2 6D>1 8H>2 D D 2S>F 7S>2 D 3S>F "
        "2D>F 3D>F 4S>F 5S>F 4D>F TC>4 5D>F 6S>F D D 9H>4 8C>4 6D>F 7D>F D D 8D>F 7S>F 8S>F 6C>4 "
        "9D>F 8H>7 9S>F 5H>F TS>F JS>F TD>F QS>F 9C>2 5C>7 QH>5 KS>F 2C>F JD>6 3C>F 4C>F 5C>F "
        "6C>F 7C>F 6H>F 7H>F 8C>F 8H>F 9H>F 9C>F TC>F TH>F JD>F JC>F KD>1 D D JH>F QH>F QD>F KH>F "
        "QC>F KC>F KD>F"
    ),
    (3, 1): (
        "AD>F D AC>F AS>F QH>7 8S>3 D D D D 6C>5 7C>1 5D>5 TC>2 JD>6 D D 2S>F D D D D 7S>2 D 3S>F "
        "9D>6 D D D D D AH>F 4C>5 D 2H>F D JC>7 3H>F 2C>F D D D 4S>F D 5S>F 4H>F 6S>F KS>3 7S>F "
        "8S>F 8C>6 8D>4 5H>F 9S>F KD>1 D 5C>7 QS>1 6H>4 4D>4 9H>7 2D>F 3C>F TD>3 KH>6 3D>F 4D>F "
        "4C>F 5C>F 5D>F 6C>F 6H>F 7C>F 8C>F 6D>F 7D>F 8D>F 9C>F 9D>F TC>F TD>F JD>F JH>1 7H>F "
        "8H>F 9H>F TS>F QD>F JS>F TH>F JC>F JH>F QH>F QC>F KH>F KC>F QS>F KD>F KS>F"
    ),
    (610, 1): (
        "D D D D D JH>2 D D D D D D D D TC>2 D D 9D>2 QC>1 D D 4S>7 AS>F 2S>F D D D D D AD>F D D "
        "3S>F 4S>F 4C>7 8D>3 7C>3 D D D D D D D 2D>F 5S>F D 3C>4 2H>4 8C>2 D D D D D 6S>F D D "
        "7S>F 3D>F 8S>F 9S>F QH>6 JD>1 D D 5C>5 4H>5 6D>3 KS>4 JS>4 D D TD>5 AC>F 3H>7 TS>1 D D D "
        "D KD>6 QS>6 JC>2 9C>5 9S>2 9H>1 8S>1 2C>F 8H>2 7S>2 6S>3 5H>3 4D>F 7H>1 6C>1 6H>2 AH>F "
        "2H>F 3C>F 3H>F 4H>F D 5D>F 4C>F 5C>F 6C>F 6D>F 7C>F 8C>F 5H>F 6S>F 6H>F 7S>F 7D>F 8D>F "
        "7H>F 8S>F 9C>F 8H>F 9H>F TH>F 9D>F 9S>F TC>F TS>F JS>F TD>F JH>F QH>F JD>F JC>F QD>F "
        "QC>F QS>F KH>F KD>F D KC>F KS>F"
    ),
    (1, 3): (
        "AH>F D 4D>3 3C>3 QD>5 AS>F 2S>F AD>F D D D D D 3D>4 D D D D D 4S>6 TD>7 3S>F D 2C>4 D D "
        "D D 2H>F JS>5 9D>2 3H>F 4S>F 5S>F 9C>5 6S>F D D D 7S>F AC>F 4H>F 5H>F 2C>F 2D>F 3D>F "
        "3C>F 4C>F 4D>F D D 8S>F 5C>F 9S>F 5D>F 6D>F 7D>F D 6C>F QS>4 8D>F JH>4 D 6H>F TC>4 7C>F "
        "9D>F 8C>F 9C>F TS>F TD>F 7H>F 8H>F JD>F KH>2 JS>F TC>F QD>F KC>3 JC>F KS>4 QC>F KD>F "
        "9H>F TH>F JH>F KC>F QS>F QH>F KH>F KS>F"
    ),
    (2, 3): (
        "QH>2 JC>2 6D>4 D D D 3S>5 4S>6 D 2H>5 8S>3 D 7H>7 AD>F 3H>6 D D D D D D D D D D TH>2 "
        "5S>4 AS>F D D D D 9S>2 AH>F 8H>2 7S>2 2D>F AC>F 2H>F 3H>F 4H>F 6S>7 D TS>4 2S>F D 5H>F "
        "3S>F 3D>F 4S>F 5S>F 4D>F 6S>F 5D>F 6D>F 7S>F 8S>F 9D>4 8C>4 6C>4 TD>3 7C>2 JD>6 9C>3 "
        "KS>1 2C>F 6H>F 3C>F KD>2 JS>7 QS>2 4C>F 5C>F 6C>F 7C>F 7H>F 8C>F 8H>F 9C>F 9S>F 9H>F "
        "TC>F TH>F D D JH>F JC>F QH>F 7D>F KH>F 8D>F 9D>F TS>F TD>F JD>F JS>F QS>F QC>F QD>F KC>F "
        "KD>F KS>F"
    ),
    (3, 3): (
        "7C>1 D D D D 3S>4 D D 2H>4 AH>F 4C>6 D D D D 3D>6 6D>1 2H>F AC>F AD>F D D D D JC>5 3H>F "
        "AS>F 2C>F QH>7 8S>3 D D 5C>1 D D TD>7 6C>5 5D>5 D 9H>6 3C>F 2S>F 3S>F 4H>F 9C>7 TC>4 "
        "8D>7 KH>1 QS>1 4D>7 JH>1 2D>F KS>6 D D 4S>F 3D>F 4D>F 4C>F 5C>F 5D>F 6D>F 6C>F 7D>F 7C>F "
        "8C>F D 5S>F 8D>F 5H>F 8S>1 9D>F 6S>F 9C>F 9S>6 7S>F 8S>F 9S>F TD>F 6H>F JD>F TS>F QD>F "
        "JS>F 7H>F 8H>F 9H>F TH>F TC>F JC>F JH>F QH>F KD>F QS>F KH>F QC>F KC>F KS>F"
    ),
}
"""Winning lines by deal and draw. Deal 610 needs a card back from a foundation."""


def shared_file(name: str) -> Path:
    """A reference file beside the checkout. Skips the test where there is none."""
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"the reference file {name} is not beside this checkout")
    return path


def shared_rows(name: str) -> list[dict[str, str]]:
    with shared_file(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def moves_of(line: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, line.split()))


def cards_of(codes: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, codes.split()))


def table_of(
    columns: str = "",
    *,
    stock: str = "",
    waste: str = "",
    home: str = "",
    rules: Rules | None = None,
    turn_overs: int = 0,
    score: int | None = None,
    bury: int | None = None,
) -> Table:
    """A table such as `table_of("KS QH / 2C 5D | 9H / / TC", waste="4S", home="AS 3H")`.

    Columns are separated by `/` and run from the deepest card, with face-down cards before a `|`.
    `home` names the foundations' top cards. Cards not named are left out of the game, unless
    `bury` gives a column to put them under, face down.
    """
    piles = [pile.rpartition("|") for pile in columns.split("/")]
    built = [Column(cards_of(down), cards_of(up)) for down, _, up in piles]
    built += [Column((), ())] * (7 - len(built))
    tops = {card.suit: card.rank for card in cards_of(home)}
    foundations = tuple(tops.get(suit, 0) for suit in range(4))
    named = [card for column in built for card in column.down + column.up]
    named += cards_of(f"{stock} {waste}")
    named += [card for card in DECK if card.rank <= foundations[card.suit]]
    assert len(named) == len(set(named)), "a card is named twice"
    if bury:
        down, up = built[bury - 1]
        built[bury - 1] = Column((*(card for card in DECK if card not in named), *down), up)
    rules = rules or Rules()
    score = POINTS[rules.scoring].start if score is None else score
    return Table(
        rules, cards_of(stock), cards_of(waste), tuple(built), foundations, turn_overs, score
    )
