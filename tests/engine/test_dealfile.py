"""Other programs' deal files."""

import html
import json
import random
import re
import textwrap

import pytest

from bot.engine import GameFile, Rules, deal, write_game
from bot.engine.dealfile import DealFileError, looks_like_deal, read_deals
from tests.engine.other_programs import BOARD, DIGITS, JSON, SAMPLES


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.splitlines())


SAVED = {
    "as written": lambda text: text,
    "CRLF and a BOM": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "lower case": str.lower,
    "capitals": str.upper,
    "titles": lambda text: f"Talon and tableau {{new}}\n2026-12-25\n24\n\n{text}\n--\nAs ever, Ada",
    "a comment": lambda text: f"# Talon: AS 2S\n#{DIGITS[::-1]}\n{text.strip()} # hard",
    "wrapped by mail": lambda text: wrapped(text, 72),
    "quoted in mail": lambda text: textwrap.indent(wrapped(text, 76), "> "),
    "one line": lambda text: " ".join(text.split()),
    "blank lines and tabs": lambda text: text.replace("\n", "\n\n\t").replace(" ", "\t\xa0"),
    "its name twice": lambda text: f"Talon\n{text}",
    "a number before it": lambda text: f"Deal #24: {text}",
    "a code fence": lambda text: f"```text\n{text}\n```",
    "from a web page": html.escape,
    "curly quotes": lambda text: re.sub('"(.*?)"', r"“\1”", text),
}


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("name", SAMPLES)
def test_a_deal_is_read_as_people_save_it(name, form):
    text = SAVED[form](SAMPLES[name])

    assert looks_like_deal(text)
    assert read_deals(text, Rules(3, 1)) == [deal(24, Rules(3, 1))]


@pytest.mark.parametrize(
    "text",
    [
        re.sub(r"\bT(?=[CDHS])", "10", BOARD),
        re.sub("[<>]", "", BOARD),
        re.sub(r"(?<=\w)H\b", "♥\ufe0f", BOARD),
        f"Foundations: H-0 C-0 D-0 S-0\n{BOARD}",
        " ".join(textwrap.wrap(DIGITS, 3)),
        "\n".join(textwrap.wrap(DIGITS, 3)),
        f'Klondike.exe -D 3 "{DIGITS}"',
        json.dumps(json.loads(JSON) | {"seed": 24, "waste": []}, indent=2, sort_keys=True),
    ],
)
def test_each_format_s_own_variations(text):
    assert read_deals(text) == [deal(24)]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_may_hold_several_and_a_fault_says_in_which(name):
    text = SAMPLES[name]
    other = re.sub(r"TC TS|101104|(?<=\")10[CS]", swap_tens, text)

    first, second = read_deals(f"{text}\n{other}")

    assert first == deal(24)
    assert second.stock == (first.stock[1], first.stock[0], *first.stock[2:])
    with pytest.raises(DealFileError, match=r"^Deal 2 of 2: KH is there twice"):
        read_deals(f"{text}\n{text.replace('5C', 'KH').replace('051', '133', 1)}")


def swap_tens(found):
    return {"TC TS": "TS TC", "101104": "104101", "10C": "10S", "10S": "10C"}[found[0]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            BOARD.replace("9H", "AS"),
            "AS is there twice, in column 2 and in the stock. Missing: 9H.",
        ),
        (BOARD.replace("5C", "5X"), "“5X” in column 1 is not a card. Missing: 5C."),
        (BOARD.replace("TC", "1C"), "“1C” in the stock is not a card. Missing: TC."),
        (BOARD.replace("<7H>", "<??>"), "“??” in column 2 is not a card. Missing: 7H."),
        (BOARD.replace(" QD", ""), "Missing: QD."),
        (BOARD.replace("KH", "KH KH"), "KH is there twice, in column 7 and in column 7."),
        (BOARD.replace(" AS\n", "\nAS "), "Column 1 holds AS 5C, but a new deal has 1 there."),
        (BOARD.replace("<9S>", "9S"), "9S in column 3 is face up"),
        (BOARD.splitlines()[0], "and 20 more."),
        (DIGITS.replace("073", "075", 1), "“075” in column 2 is not a card. Missing: 7H."),
        (DIGITS.replace("073", "O73", 1), "“O73” in column 2 is not a card. Missing: 7H."),
        (DIGITS[:-3], "Missing: AS."),
        (DIGITS + "014", "AS is there twice"),
        (DIGITS[1:], "this one has 155. They stop making sense at card 1, “510”."),
        (
            JSON.replace('"9H"', '"KH"'),
            "KH is there twice, in column 2 and in column 7. Missing: 9H",
        ),
        (JSON.replace('"9H"', "null"), "“null” in column 2 is not a card. Missing: 9H."),
        (JSON.replace('["5C"]', '["5C"], []'), "7 columns, and this deal has 8."),
        (JSON.replace("[[], []", '[["AS"], []'), "AS is in “foundation”"),
        (JSON.replace("stock", "reserve"), "needs one “stock”"),
        (JSON[:80], "Check its brackets."),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_deck_is_refused_with_the_card_at_fault(text, words):
    assert looks_like_deal(text)
    with pytest.raises(DealFileError, match=re.escape(words)):
        read_deals(text)


@pytest.mark.parametrize("name", SAMPLES)
def test_no_slip_of_one_character_gives_another_deal(name):
    text, chance = SAMPLES[name], random.Random(1)
    refused = 0
    for place in range(len(text)):
        for slip in ("", chance.choice("0123ATHh<[] \n"), text[place] * 2):
            try:
                assert read_deals(text[:place] + slip + text[place + 1 :]) in ([], [deal(24)])
            except DealFileError:
                refused += 1
    assert refused > 300


@pytest.mark.parametrize(
    "text",
    [
        write_game(GameFile(10**20, Rules(), ())),
        "12 13 11 21 31 12 41 13 " * 20,
        "9" * 5000,
        "talon",
        f"&#{'9' * 5000};",
        "What is the talon as such?",
        '{"tableau piles": {"count": 7}}',
    ],
    ids=lambda text: text[:20],
)
def test_games_moves_and_talk_are_no_deals(text):
    assert not looks_like_deal(text)
