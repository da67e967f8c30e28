"""`kabal solve` and `kabal render` on other programs' deals."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.engine import Rules, deal, parse_move, replay
from tests.engine.other_programs import BOARD, DIGITS, SAMPLES


def kabal(*arguments, **how):
    return CliRunner().invoke(main, arguments, **how)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_deal_file_is_solved_and_drawn_as_its_numbered_deal(name):
    Path("deal.txt").write_text(SAMPLES[name], "utf-16", newline="\r\n")

    answer = json.loads(kabal("solve", "deal.txt", "--draw", "3", "--json").stdout)
    one_pass = kabal("solve", "deal.txt", "--draw", "3", "--passes", "1").stdout
    kabal("render", "deal.txt", "--draw", "3", "--passes", "1", "-o", "file.png")
    kabal("render", "24", "-o", "number.png")

    assert answer["deal"] is None
    assert replay(deal(24, Rules(3)), map(parse_move, answer["moves"])).is_won
    assert one_pass.startswith("Deal: unwinnable")
    assert Path("file.png").read_bytes() == Path("number.png").read_bytes()


def test_a_deck_may_be_the_argument_or_come_through_a_pipe_with_others():
    assert kabal("solve", DIGITS).stdout.count("Deal: winnable") == 1
    assert kabal("solve", "-", input=f"{DIGITS}\n{DIGITS}\n").stdout.count("Deal: winnable") == 2


@pytest.mark.parametrize(
    ("text", "command", "words"),
    [
        (BOARD.replace(" QD", ""), "solve deal.txt", "deal.txt: Missing: QD."),
        (BOARD * 2, "render deal.txt -o out.png", "deal.txt holds 2 deals"),
        ("Dear Ada", "solve deal.txt", "or a deal as PySol, Klondike-Solver or Solvitaire"),
        ("", "solve deal.txt", "deal.txt is empty."),
        ("", "solve --draw 3 -52", "There is no deal -52: deals run from 1"),
        ("", "solve 1 --seconds -5", "--seconds must be a number above 0"),
        ("", "render 1 --dekc classic", "Did you mean"),
    ],
    ids=range(7),
)
def test_a_mistake_is_named(text, command, words):
    Path("deal.txt").write_text(text)

    result = kabal(*command.split())

    assert result.exit_code != 0
    assert words in result.stderr
