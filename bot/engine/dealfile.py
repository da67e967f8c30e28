"""Other programs' deal files: PySol's board, Klondike-Solver's digits and Solvitaire's JSON."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine.cards import DECK, Card, Suit
from bot.engine.plain_text import tidy
from bot.engine.rules import POINTS, Rules
from bot.engine.table import COLUMNS, Column, Table

_STOCK = 24
_NAMED_AT_MOST = 8
_SUIT_SIGNS = str.maketrans("♠♥♣♦", "SHCD", "\ufe0e\ufe0f")
_CARD = r"(?:10|[2-9TJQKA])[SHCD♠♥♣♦]"
_ENTITY = re.compile(r"&#?\w{1,6};")  # the library raises on a very long number
_COMMENT = re.compile(r"(?:^[ \t]*#|# ).*", re.MULTILINE)

# The first cards may be the ones at fault, so any two in a row near the start will do.
_TALON = re.compile(
    rf"\btalon(?=\s+(?:(?!talon)\S{{1,5}}\s+){{0,3}}(?:<?{_CARD}>?\s+){{2}})", re.IGNORECASE
)
_BOARD_WORD = re.compile(r"(?P<down><\s*)?(?P<card>[\w♠♥♣♦?\ufe0e\ufe0f]+)")

_DIGITS = 3 * len(DECK)
_FEWEST_DIGITS = 30
_DIGIT_CARD = re.compile("(0[1-9]|1[0-3])([1-4])")
_DIGIT_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)

_LIST = r"\[([^\[\]]*)\]"
_PILES_KEY = re.compile(r"\btableau[\s_]+piles\s*\[", re.IGNORECASE)
_PILES = re.compile(rf"{_PILES_KEY.pattern}((?:\s*\[[^\[\]]*\])*)\s*\]", re.IGNORECASE)
_STOCK_LIST = re.compile(rf"\bstock\s*{_LIST}", re.IGNORECASE)
_PLAYED = re.compile(rf"\b(waste|foundations?)\s*\[[\s\[\]]*({_CARD})", re.IGNORECASE)


class DealFileError(ValueError):
    """Says in English which card or pile is at fault."""


class _Written(NamedTuple):
    text: str
    card: Card | None
    is_down: bool = False


class _Layout(NamedTuple):
    """A deal as it was written, before any check."""

    stock: Sequence[_Written]
    """In the order drawn."""
    columns: Sequence[Sequence[_Written]]


def looks_like_deal(text: str) -> bool:
    """Whether a file or a pasted message is meant as such a deal, sound or not."""
    words = _words(text)
    return bool(_PILES_KEY.search(words) or _TALON.search(words) or any(_digit_decks(words)))


def read_deals(text: str, rules: Rules | None = None) -> list[Table]:
    """The opening table of each deal in the text, if it has any. Raises DealFileError."""
    words = _words(text)
    if _PILES_KEY.search(words):
        layouts = list(_from_json(words))
    elif boards := _TALON.split(words)[1:]:
        layouts = list(map(_from_board, boards))
    else:
        layouts = list(map(_from_digits, _digit_decks(words)))
    tables = []
    for number, layout in enumerate(layouts, 1):
        try:
            tables.append(_table(layout, rules or Rules()))
        except DealFileError as error:
            place = f"Deal {number} of {len(layouts)}: " if layouts[1:] else ""
            raise DealFileError(f"{place}{error}") from None
    return tables


def _words(text: str) -> str:
    return _COMMENT.sub("", tidy(_ENTITY.sub(lambda found: html.unescape(found[0]), text)))


def _written(text: str, *, is_down: bool = False) -> _Written:
    try:
        card = Card.parse(text.translate(_SUIT_SIGNS).upper().replace("10", "T"))
    except ValueError:
        card = None
    return _Written(text, card, is_down)


def _from_board(text: str) -> _Layout:
    rows = list(_board_rows(text))
    cards = [card for row in rows for card in row]
    if len(rows) > len(COLUMNS) or len(cards) != len(DECK):
        stock_rows = max(1, len(rows) - len(COLUMNS))  # its line is long, and may have been wrapped
        return _Layout([card for row in rows[:stock_rows] for card in row], rows[stock_rows:])
    # The line ends were lost. The marks on face-down cards are still checked.
    rest = iter(cards[_STOCK:])
    return _Layout(cards[:_STOCK], [[next(rest) for _ in range(size)] for size in COLUMNS])


def _board_rows(text: str) -> Iterator[list[_Written]]:
    """The lines that hold cards, as opposed to a note or a signature."""
    count = 0
    for line in text.split("\n"):
        words = _BOARD_WORD.finditer(line)
        row = [_written(word["card"], is_down=bool(word["down"])) for word in words]
        if count >= len(DECK):
            is_cards = all(word.card for word in row)
        else:
            is_cards = any(word.card for word in row) or all(len(word.text) < 4 for word in row)
        if row and is_cards:
            count += len(row)
            yield row


def _digit_decks(text: str) -> Iterator[str]:
    """A deck has a line of its own, or has been wrapped or spaced out."""
    decks = [""]
    for line in text.split("\n"):
        digits = "".join(line.split())
        if not digits.isdecimal():
            digits = "".join(w for w in line.split() if sum(map(str.isdecimal, w)) > _FEWEST_DIGITS)
        is_whole = max(len(digits), len(decks[-1])) > _DIGITS - 3
        if (is_whole and len(decks[-1] + digits) != _DIGITS) or (line.strip() and not digits):
            decks.append("")
        decks[-1] += digits
    for deck in decks:
        # Typed moves are digits too, but not these.
        in_cards = 3 * len(_DIGIT_CARD.findall(deck))
        if in_cards >= max(_FEWEST_DIGITS, len(deck) * 2 / 3) and "0" in deck:
            yield deck


def _from_digits(digits: str) -> _Layout:
    cards: list[_Written] = []
    for start in range(0, len(digits), 3):
        found = _DIGIT_CARD.fullmatch(text := digits[start : start + 3])
        card = Card.of(int(found[1]), _DIGIT_SUITS[int(found[2]) - 1]) if found else None
        if not card and len(digits) % 3:
            raise DealFileError(
                f"A deck has {_DIGITS} digits, and this one has {len(digits)}. "
                f"They stop making sense at card {len(cards) + 1}, “{text}”."
            )
        cards.append(_Written(text, card))
    columns: list[list[_Written]] = [[] for _ in COLUMNS]
    places = [column for row in range(len(columns)) for column in columns[row:]]
    for column, written in zip(places, cards, strict=False):
        column.append(written)
    return _Layout(cards[len(places) :], columns)


def _from_json(text: str) -> Iterator[_Layout]:
    """By its brackets alone, since mail and chats spoil the quotes that a JSON parser needs."""
    if played := _PLAYED.search(text):
        raise DealFileError(f"{played[2]} is in “{played[1]}”. Only a new deal can be read.")
    tableaus, stocks = _PILES.findall(text), _STOCK_LIST.findall(text)
    if len(tableaus) != len(_PILES_KEY.findall(text)):
        raise DealFileError("“tableau piles” must be a list of seven lists. Check its brackets.")
    if len(stocks) != len(tableaus):
        raise DealFileError(f"A deal needs one “stock”, a list of {_STOCK} cards in brackets.")
    for tableau, stock in zip(tableaus, stocks, strict=True):
        piles = [pile.split() for pile in re.findall(_LIST, tableau)]
        yield _Layout(
            [_written(card) for card in reversed(stock.split())],
            [[_written(card, is_down=card[-1].islower()) for card in pile] for pile in piles],
        )


def _table(layout: _Layout, rules: Rules) -> Table:
    _check_deck(layout)
    _check_shape(layout)
    stock, *piles = (
        tuple(written.card for written in pile if written.card)
        for pile in (layout.stock, *layout.columns)
    )
    columns = tuple(Column(pile[:-1], pile[-1:]) for pile in piles)
    return Table(rules, stock, (), columns, score=POINTS[rules.scoring].start)


def _check_deck(layout: _Layout) -> None:
    piles = {f"column {number}": pile for number, pile in enumerate(layout.columns, 1)}
    places: dict[Card, str] = {}
    faults = []
    for place, pile in (piles | {"the stock": layout.stock}).items():
        for text, card, _ in pile:
            if not card:
                faults.append(f"“{text[:20]}” in {place} is not a card.")
            elif card in places:
                faults.append(f"{card} is there twice, in {places[card]} and in {place}.")
            else:
                places[card] = place
    missing = [str(card) for card in DECK if card not in places]
    if rest := missing[_NAMED_AT_MOST:]:
        missing[_NAMED_AT_MOST:] = [f"and {len(rest)} more"]
    if faults or missing:
        lack = [f"Missing: {', '.join(missing)}."] if missing else []
        raise DealFileError(" ".join(faults[:1] + lack))


def _check_shape(layout: _Layout) -> None:
    if len(layout.columns) != len(COLUMNS):
        raise DealFileError(f"Klondike has 7 columns, and this deal has {len(layout.columns)}.")
    # Some files mark no card as face down.
    is_marked = any(card.is_down for column in layout.columns for card in column)
    for number, column in enumerate(layout.columns, 1):
        if len(column) != number:
            cards = " ".join(str(written.card) for written in column) or "nothing"
            raise DealFileError(
                f"Column {number} holds {cards}, but a new deal has {number} there."
            )
        if is_marked and (up := [card.card for card in column[:-1] if not card.is_down]):
            raise DealFileError(
                f"{up[0]} in column {number} is face up, but in a new deal only the top card is."
            )
