"""The 52 cards."""

from enum import IntEnum

ACE, KING = 1, 13
_RANK_LETTERS = "A23456789TJQK"
_SUIT_LETTERS = "SHCD"


class Suit(IntEnum):
    """In the order of the foundations. The odd ones are red."""

    SPADES = 0
    HEARTS = 1
    CLUBS = 2
    DIAMONDS = 3


class Card(int):
    """A card is the number 4 * (rank - 1) + suit, so it can index a list or a bit mask."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        if not (ACE <= rank <= KING and 0 <= suit < 4):
            raise ValueError(f"no card has rank {rank} and suit {suit}")
        return DECK[4 * (rank - 1) + suit]

    @staticmethod
    def parse(code: str) -> "Card":
        """Read a code such as `AS` or `TH`."""
        if code not in _BY_CODE:
            raise ValueError(f"{code!r} is not a card")
        return _BY_CODE[code]

    @property
    def rank(self) -> int:
        return (self >> 2) + 1

    @property
    def suit(self) -> Suit:
        return _SUITS[self & 3]

    @property
    def is_red(self) -> bool:
        return bool(self & 1)

    def __bool__(self) -> bool:
        # The ace of spades is number 0, and as much a card as the others.
        return True

    def __repr__(self) -> str:
        return _RANK_LETTERS[self >> 2] + _SUIT_LETTERS[self & 3]


_SUITS = tuple(Suit)
DECK = tuple(Card(number) for number in range(52))
_BY_CODE = {str(card): card for card in DECK}
