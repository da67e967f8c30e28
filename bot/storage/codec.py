"""Tables and moves as short text. Saved games depend on these forms: never change them."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_letters

from bot.engine import Card, Column, Move, Rules, Table, parse_move
from bot.engine.cards import DECK

_CARDS = dict(zip(ascii_letters, DECK, strict=True))


def encode_table(table: Table) -> str:
    """`stock,waste,down:up/…,foundations,turn-overs,score,held`, with a letter for each card."""
    columns = "/".join([f"{_letters(down)}:{_letters(up)}" for down, up in table.columns])
    foundations = "".join([f"{rank:x}" for rank in table.foundations])
    return (
        f"{_letters(table.stock)},{_letters(table.waste)},{columns},{foundations},"
        f"{table.turn_overs},{table.score},{_letters(sorted(table.held))}"
    )


@lru_cache(maxsize=256)
def decode_table(text: str, rules: Rules) -> Table:
    stock, waste, columns, foundations, turn_overs, score, held = text.split(",")
    return Table(
        rules,
        _cards(stock),
        _cards(waste),
        tuple(Column(*map(_cards, column.split(":"))) for column in columns.split("/")),
        tuple(int(rank, 16) for rank in foundations),
        int(turn_overs),
        int(score),
        frozenset(_cards(held)),
    )


def score_in(text: str) -> int:
    return int(text.split(",")[5])


def cards_home_in(text: str) -> int:
    return sum(int(rank, 16) for rank in text.split(",")[3])


def encode_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def decode_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split()))


def _letters(cards: Iterable[Card]) -> str:
    return "".join([ascii_letters[card] for card in cards])


def _cards(letters: str) -> tuple[Card, ...]:
    return tuple(map(_CARDS.__getitem__, letters))
