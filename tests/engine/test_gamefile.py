import pickle
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import (
    Card,
    GameFile,
    GameFileError,
    Rules,
    Scoring,
    read_game,
    refusals,
    write_game,
)
from bot.engine.deals import MAX_DEAL
from bot.engine.gamefile import (
    MAX_FILE_BYTES,
    MAX_MOVES,
    BadLine,
    IllegalMove,
    NewerVersion,
    NoDeal,
    NotAGame,
    Problem,
    TooLarge,
    TooLong,
    UnreadableMove,
    looks_like_game,
)
from bot.engine.moves import DRAW
from tests.engine.playing import ALL_RULES, wander
from tests.support.deals import WINS, moves_of
from tests.support.fuzz import fuzz

EXAMPLE = """\
kabal 1
deal 1
draw 1
passes unlimited
scoring none
moves D 4H>3 3C>3 AH>F QD>5 D AC>F AS>F 2S>F D
"""
GAME = GameFile(1, Rules(3, None, Scoring.STANDARD), moves_of(WINS[1, 3]))
TEXT = write_game(GAME)


def problem_of(data: bytes | str) -> Problem:
    with pytest.raises(GameFileError) as caught:
        read_game(data)
    return caught.value.problem


def test_the_format() -> None:
    game = GameFile(1, Rules(), moves_of(WINS[1, 1])[:10])

    assert write_game(game) == EXAMPLE
    assert read_game(EXAMPLE) == game
    assert game.table().cards_home == 4


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_game_round_trips(rules: Rules) -> None:
    moves, tables = zip(*wander(MAX_DEAL, rules, turns=30), strict=True)
    game = GameFile(MAX_DEAL, rules, moves)

    assert read_game(write_game(game)) == game
    assert game.table() == tables[-1]


def test_a_game_without_moves_round_trips() -> None:
    assert read_game(write_game(GameFile(5, Rules(), ()))) == GameFile(5, Rules(), ())


PASTED = {
    "bom": "\ufeff" + TEXT,
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "upper case": TEXT.upper(),
    "lower case": TEXT.lower(),
    "blank lines": "\n \n" + TEXT.replace("\n", "\n\n"),
    "indented": textwrap.indent(TEXT, "\t "),
    "title": "Blåbær’s best deal – 3 moves to go\n" + TEXT,
    "title that names the game": "Kabal 2\nKabal 1 deal 9, my best\n" + TEXT,
    "one line": " ".join(TEXT.split()),
    "one line with a title": "Try this: " + " ".join(TEXT.split()),
    "a word a line": "\n".join(TEXT.split()),
    "rewrapped": textwrap.fill(TEXT, 23),
    "broken after arrows": TEXT.replace(">", ">\n"),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "quotation marks": f"“{TEXT.strip()}”",
    "quoted mail": textwrap.indent(TEXT, "> > "),
    "code fence": f"```text\n{TEXT}```",
    "colons and commas": TEXT.replace("deal ", "deal: ").replace(" D ", ", D, "),
    "escaped": TEXT.replace(">", "&gt;"),
    "tens": TEXT.replace("TH>", "10H>"),
    "no first line": TEXT.removeprefix("kabal 1\n"),
    "no first line, and the deal after a rule": "\n".join(
        TEXT.split("\n")[2:0:-1] + TEXT.split("\n")[3:]
    ),
}


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_the_same_game_however_it_was_pasted(text: str) -> None:
    assert looks_like_game(text)
    assert read_game(text) == read_game(text.encode()) == GAME


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_the_same_game_however_it_was_saved(encoding: str) -> None:
    assert read_game(PASTED["title"].replace("\n", "\r\n").encode(encoding)) == GAME


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ("", Rules()),
        ("draw 3", Rules(3)),
        ("scoring vegas", Rules(1, 1, Scoring.VEGAS)),
        ("scoring vegas\ndraw 3", Rules(3, 3, Scoring.VEGAS)),
        ("scoring vegas\npasses unlimited", Rules(1, None, Scoring.VEGAS)),
    ],
)
def test_lines_left_out_take_the_defaults(lines: str, rules: Rules) -> None:
    assert read_game(f"kabal 1\ndeal 7\n{lines}") == GameFile(7, rules, ())


@pytest.mark.parametrize(
    ("text", "problem", "words"),
    [
        ("", NotAGame(), "not a game"),
        ("Dear diary", NotAGame(), "not a game"),
        ("kabal 2\nvariant spider", NewerVersion(2), "newer"),
        ("kabal 2 deal 1 moves D", NewerVersion(2), "newer"),
        ("kabal 1\nmoves D", NoDeal(), "deal"),
        ("kabal 1\ndeal 0", BadLine(2, "deal 0"), "line 2"),
        ("kabal 1\ndeal\ndraw 3", BadLine(2, "deal"), "line 2"),
        ("kabal 1\ndeal " + "9" * 5000, BadLine(2, "deal " + "9" * 34 + "…"), "line 2"),
        ("kabal 1\ndeal 1 234", BadLine(2, "234"), "line 2"),
        ("Title\r\n\r\nkabal 1\r\ndeal 1\r\nDraw 2", BadLine(5, "Draw 2"), "line 5"),
        ("kabal 1\ndeal 1\ncolour red", BadLine(3, "colour red"), "line 3"),
        ("kabal 1\ndeal 1\ndeal 2", BadLine(3, "deal 2"), "line 3"),
        ("kabal 1\ndeal 1\nmoves D\nD 4H>8", UnreadableMove(4, 3, "4H>8"), "move 3"),
        ("kabal 1\ndeal 1\nmoves D 4H>", UnreadableMove(3, 2, "4H>"), "move 2"),
        ("kabal 1\ndeal 1\nmoves D\ndraw 3", UnreadableMove(4, 2, "draw"), "line 4"),
        (
            "kabal 1\ndeal 1\nmoves D\n7h>f",
            IllegalMove(4, 2, "7H>F", refusals.NotInReach(Card.parse("7H"))),
            "line 4: move 2, 7H>F",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_file_is_refused_with_what_is_at_fault(
    text: str, problem: Problem, words: str
) -> None:
    assert problem_of(text) == problem
    assert words in str(GameFileError(problem))


def test_the_error_can_cross_to_another_process() -> None:
    assert pickle.loads(pickle.dumps(GameFileError(TooLong(5)))).problem == TooLong(5)


def test_a_picture_is_not_a_game() -> None:
    assert problem_of(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 50) == NotAGame()


@pytest.mark.parametrize("filler", ["\n", "\r", " ", ">", "x", "kabal ", "> \n"])
def test_the_size_limit(filler: str) -> None:
    largest = (filler * MAX_FILE_BYTES)[:MAX_FILE_BYTES]

    assert problem_of(largest) == NotAGame()
    assert problem_of(largest.encode() + b" ") == TooLarge(MAX_FILE_BYTES)


def test_the_longest_export_can_be_imported_even_as_utf_16() -> None:
    start, to_and_fro = moves_of("D 4H>3 3C>3 AH>F QD>5 D"), moves_of("AH>6 AH>F")
    game = GameFile(1, Rules(), start + to_and_fro * ((MAX_MOVES - len(start)) // 2))

    assert len(game.moves) == MAX_MOVES
    assert read_game(write_game(game).replace("\n", "\r\n").encode("utf-16")) == game


def test_one_move_more_is_too_long() -> None:
    assert problem_of(write_game(GameFile(1, Rules(), (DRAW,) * 20_001))) == TooLong(20_000)


@pytest.mark.parametrize("text", ["d d 35", "draw 3", "I like kabal 1 more", "deal 5", "kabal"])
def test_moves_and_talk_do_not_look_like_a_game(text: str) -> None:
    assert not looks_like_game(text)


@st.composite
def damaged_files(draw: st.DrawFn) -> bytes:
    data = draw(st.sampled_from([EXAMPLE, *PASTED.values()]))
    encoded = data.encode(draw(st.sampled_from(["utf-8", "utf-16", "utf-16-be"])))
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(encoded)))
        patch = draw(st.binary(max_size=3) | st.sampled_from(TEXT.encode().split()))
        encoded = encoded[:start] + patch + encoded[start + draw(st.integers(0, 8)) :]
    return encoded


@fuzz
@given(damaged_files() | st.binary() | st.text() | st.text().map("kabal 1 deal 1 moves ".__add__))
def test_any_file_is_a_playable_game_or_a_problem(data: bytes | str) -> None:
    try:
        game = read_game(data)
    except GameFileError as error:
        assert isinstance(error.problem, Problem)
        assert 0 < len(str(error)) < 600
    else:
        assert read_game(write_game(game)).table() == game.table()
