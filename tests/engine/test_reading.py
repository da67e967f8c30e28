"""Typed moves, as far as they can be read without a table."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Card, replay
from bot.engine.cards import DECK
from bot.engine.moves import DRAW
from bot.engine.shortcuts import Finish, NextPlayable, SeeAll
from bot.engine.typed import (
    NoSuchColumn,
    NotAlone,
    NotUnderstood,
    Request,
    Script,
    TooManyMoves,
    play_script,
    read_message,
)
from bot.engine.typed.script import Area, ColumnNumber, Instruction, Transfer
from tests.engine.playing import sample_tables
from tests.support.fuzz import fuzz

AREAS = {"W": Area.WASTE, "F": Area.FOUNDATION, "E": Area.EMPTY_COLUMN}
WHOLE = {"D": DRAW, "next": NextPlayable(), "all": SeeAll(), "finish": Finish()}


def instruction(code: str) -> Instruction:
    """`D`, `9H`, `3>5`, `W>F`, `KD>E` or `9H>TC`."""
    places = (
        AREAS.get(place) or (ColumnNumber(int(place)) if place.isdigit() else Card.parse(place))
        for place in code.split(">")
    )
    return WHOLE.get(code) or Transfer(*places)


def instructions(text: str, vocabulary=None) -> list[Instruction]:
    script = read_message(text, vocabulary)
    assert isinstance(script, Script), script
    return [part.instruction for part in script.parts]


FORMS = {
    "D": "d|t|draw|trekk|Draw.|  d  |d!|🂠 Draw (24)|Draw · 24|trekk kort|draw a card|`d`|"
    "🔄 Draw (−100)",
    "D D D": "ddd|ttt|d d d|d + d+d|dd t|d,d;d|d\nd\r\nd|d. d. d.",
    "3>5": "35|3 5|3-5|3>5|3→5|3 to 5|3 til 5|3 – 5|3—5|3−5|3 -> 5|3=>5|3 ➡️ 5|3\xa05|3\u202f5|"
    "３５|3️⃣5️⃣|\u200e35|35.|column 3 to column 5|fra kolonne 3 til hovedkolonne 5",
    "W>5": "w5|a5|w 5|A 5|w>5|waste to 5|avleggsbunke til kolonne 5",
    "3>F": "3f|3g|3 f|3>F|3 home|3 til grunnbunken",
    "W>F": "wf|ag|af|wg|waste to foundation|a hjem",
    "9H": "9h|9♥|♥9|9♥️|♥️9|9♡|9❤️|9 ♥|♥ 9|nine of hearts|9 of hearts|nine hearts|hjerter 9|"
    "hjerter ni|hjerterni|hjerter9|9 hjerter|the nine of hearts|“9h”",
    "TH": "10h|th|10♥|♥10|t♥|ten of hearts|hjerter 10|hjerter ti",
    "AS": "as|А♠|a\u200es|a\u2060\ufe0f♠|es|a♠|A♤|♠A|ace of spades|spar ess|sparess|spar A",
    "JC": "jc|jk|knk|knc|kn♣|J♧|jack of clubs|kløver knekt|klover knekt|kloever knekt|KLØVER KN",
    "QD": "qd|dr|qr|d♦|Q♢|♦D|queen of diamonds|ruter dame|ruterdame",
    "KC": "kk|кс|К♧|kc|king of clubs|kløver konge",
    "3D": "3d|3r",
    "TD": "td|tr|10d",
    "8S": "spar åtte|spar a\u030atte|spar aatte",
    "7S": "spar sju|spar syv",
    "2H": "hjerter to|two of hearts|hjerter 2",
    "2H>3": "hjerter to 3|hjerter to til 3|hjerter to to 3|two of hearts to 3|hjerter 2 3",
    "9H>3": "9h 3|9h>3|9h3|9♥3|9h to column 3|nine of hearts to 3|hjerter 9 3|move 9h to 3|"
    "hjerter ni til kolonne 3|💡 9♥ → 3",
    "9H>TC": "9h on 10c|9h>tc|9♥ → 10♣|9♥️→10♣️|hjerter 9 på kløver 10|hjerter 9 pa klover 10|"
    "9н on 10с|hjerter ni paa kloever ti|nine of hearts onto the ten of clubs",
    "9H TC": "9h 10c|9h10c|9♥10♣|♥9 ♣10|hjerter 9 kløver 10",
    "AS>F": "as f|AS>F|as g|asf|A♠ 🏠|A♠️🏠|ace of spades home|spar ess hjem|as to the foundation",
    "KD>E": "K♦ → ▢|kd ▢|king of diamonds to an empty column|ruter konge til tom kolonne",
    "3>TC": "3 on 10c",
    "F>3": "f3|g 3|foundation to 3",
    "F>F": "ff|f>f",
    "next": "n|next|neste|Next playable|⏭ Next playable|neste spillbare",
    "all": "See all|👀 See all|se alle",
    "finish": "finish|fullfør|fullfor|fullfoer|FULLFØR|🏁 Finish",
    "D D 3>5 AS": "d d 35 as|dd, 3 5; as|d then d and 3-5 og as",
    "AS 3>5": "as 35|as 3-5|as 3 > 5|as 3 to 5|as, 3 5",
    "AS 3>F": "as 3f|as 3>f",
    "AS 3D": "as 3d|as 3♦|as three of diamonds",
    "AS>3 5>6": "as 3 5 6|as 3 56",
    "9H TC>3": "9h 10c 3|9h 10c>3",
    "9H>3 TC": "9h 3 ♣10|9h 3 kløver 10",
    "3>5 2S": "3 5 spar to|3 to 5 spar to|35 ♠ 2",
    "D 5H": "d ♥5|d ♥ 5|t hjerter 5|d 5h",
}


@pytest.mark.parametrize(("codes", "forms"), FORMS.items(), ids=FORMS)
def test_every_form_in_any_case(codes: str, forms: str) -> None:
    expected = [instruction(code) for code in codes.split()]
    for form in forms.split("|"):
        for text in (form, form.upper(), f" {form} ."):
            assert instructions(text) == expected, text


def test_every_card_by_every_kind_of_name() -> None:
    english = "ace,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king"
    norwegian = "ess,to,tre,fire,fem,seks,sju,åtte,ni,ti,knekt,dame,konge"
    for card in DECK:
        sign = str(card)[0].replace("T", "10")
        symbol = "♠♥♣♦"[card.suit]
        suit = ("spar", "hjerter", "kløver", "ruter")[card.suit]
        for name in (
            str(card),
            sign + symbol,
            symbol + sign,
            f"{english.split(',')[card.rank - 1]} of {card.suit.name}",
            f"{suit} {norwegian.split(',')[card.rank - 1]}",
            f"{suit} {sign}",
        ):
            assert instructions(name) == [Transfer(card)], name
            assert instructions(f"{name} to {name}") == [Transfer(card, card)], name


@pytest.mark.parametrize(
    "label", ["⏩ 2♠ 🏠", "From the stock: two of spades home", "Fra trekkbunken: spar to hjem"]
)
def test_a_fetch_buttons_label_is_a_fetch(label: str) -> None:
    assert instructions(label) == [Transfer(Card.parse("2S"), Area.FOUNDATION, fetch=True)]


@pytest.mark.parametrize(
    ("forms", "request_"),
    [
        ("u|undo|angre|Undo.|↩️ Undo", Request.UNDO),
        ("redo|gjør om", Request.REDO),
        ("h|hint|HINT|💡 Hint", Request.HINT),
        ("restart|Start på nytt", Request.RESTART),
        ("check|sjekk", Request.CHECK),
        ("rewind|spol tilbake", Request.REWIND),
    ],
)
def test_requests_stand_alone(forms: str, request_: Request) -> None:
    for form in forms.split("|"):
        assert read_message(form) is request_
        assert read_message(f"35 {form}") == NotAlone(request_)
        assert read_message(f"{form} undo") == NotAlone(request_)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("d d Xyz 35", "Xyz"),
        ("35 Hello  World. d", "Hello  World"),
        ("9♥️ BLÅBÆR", "BLÅBÆR"),
        ("d 38", "38"),
        ("d 3.5", "3.5"),
        ("9h>8", "9h>8"),
        ("9h on banana, d", "9h on banana"),
        ("9h to, d", "9h to"),
        ("9h, 3", "3"),
        ("as 3 5", "5"),
        ("3 d", "3"),
        ("9 h", "9"),
        ("dtd", "dtd"),
        ("11h", "11h"),
        ("3 to w", "3 to w"),
        ("undo please", "please"),
        ("<b>&", "<b>&"),
        ("...", "..."),
        ("", ""),
    ],
)
def test_the_part_not_understood_is_quoted_as_written(text: str, part: str) -> None:
    assert read_message(text).part == part


@pytest.mark.parametrize(
    "part", ["38", "83", "3 8", "3-0", "9h 8", "9h8", "9♥ → 10", "w9", "8f", "3 to column 8", "99"]
)
def test_a_number_that_no_column_has_is_named_as_the_cause(part: str) -> None:
    assert read_message(f"d, {part}, d") == NoSuchColumn(part, has_move=True)


@pytest.mark.parametrize(
    "talk",
    [
        "nice one",
        "a good game",
        "as if",
        "det er to igjen",
        "det er 2 igjen nå",
        "gg",
        "99",
        "ну и ну",
        "ah ok",
        "ah u won",
        "I'd rather not",
        "don't",
        ":D",
        "next time",
        "we should finish this",
        "see you at 12",
        "back in 2h or so",
        "I love the queen of hearts",
        "i år",
        "spark",
        "❤️",
        "👍",
    ],
)
def test_talk_has_no_move(talk: str) -> None:
    assert read_message(talk).has_move is False


@pytest.mark.parametrize(
    "attempt", ["d d 35 xyz", "35 banana", "9h 8", "9h>8", "please now try 9h on 10c", "d 38"]
)
def test_a_slip_among_moves_is_an_attempt(attempt: str) -> None:
    assert read_message(attempt).has_move is True


@pytest.mark.parametrize("move", ["d", "d ", "35 ", "9h 10c ", "as,"])
def test_a_message_holds_200_moves(move: str) -> None:
    assert isinstance(read_message(move * 200), Script)
    assert read_message(move * 201) == TooManyMoves(200)


@pytest.mark.parametrize("unit", ["x", "9", "x ", ">", ".", "♥", "hjerter ", "⏩", "\u200b"])
def test_a_message_of_4096_characters_gets_one_answer(unit: str) -> None:
    assert isinstance(read_message((unit * 4096)[:4096]), NotUnderstood)


WORDS = sorted({word for forms in FORMS.values() for word in forms.replace("|", " ").split()})
PIECES = st.sampled_from([*WORDS, "⏩", "u", ","]) | st.sampled_from(DECK).map(str)
MESSAGES = (
    st.lists(PIECES, max_size=6).map(" ".join)
    | st.lists(PIECES | st.text(max_size=2), max_size=8).map("".join)
    | st.text()
)


@fuzz
@given(MESSAGES, st.integers(0, 10**6))
def test_any_message_is_answered_and_plays_only_legal_moves(text: str, pick: int) -> None:
    match read_message(text):
        case Script() as script:
            table = sample_tables()[pick % len(sample_tables())]
            played = play_script(table, script)
            assert played.table == replay(table, played.moves)
            assert played.refused.part in text if played.refused else played.moves
        case NotUnderstood(part):
            assert part in text
            assert part or not text.strip()
        case other:
            assert isinstance(other, Request | NotAlone | TooManyMoves)
