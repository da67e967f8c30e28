import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.commands.solve import solve
from bot.engine import Rules, deal, parse_move, replay

PATIENCE = 120
ENDLESS = (
    *(sys.executable, "-c", "from bot.commands.solve import solve; solve()"),
    *("1-99999999999999999999", "--seconds", "0.05"),
)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or a pty")


def run(*arguments):
    return CliRunner().invoke(solve, arguments)


def start(**streams):
    return subprocess.Popen(ENDLESS, cwd=Path(__file__).parents[2], **streams)


def test_a_deal_is_answered_in_words():
    result = run("1")
    heading, _, moves = result.stdout.rpartition(":")

    assert heading.startswith("Deal 1: winnable")
    assert replay(deal(1), map(parse_move, moves.split())).is_won


def test_a_range_gives_a_json_line_a_deal_in_order():
    result = run("1-3", "--draw", "3", "--passes", "unlimited", "--json")
    answers = [json.loads(line) for line in result.stdout.splitlines()]

    assert [answer["deal"] for answer in answers] == [1, 2, 3]
    assert result.stderr == ""
    for answer in answers:
        assert list(answer) == ["deal", "verdict", "moves", "seconds"]
        assert replay(deal(answer["deal"], Rules(3)), map(parse_move, answer["moves"])).is_won


def test_passes_count():
    answer = json.loads(run("1", "--draw", "3", "--passes", "1", "--json").stdout)
    assert (answer["verdict"], answer["moves"]) == ("unwinnable", [])


def test_a_file_is_solved_from_its_last_table(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text("kabal 1\ndeal 1\nmoves D 4H>3\n")

    moves = json.loads(run(str(path), "--json").stdout)["moves"]

    assert replay(deal(1), map(parse_move, ["D", "4H>3", *moves])).is_won


@pytest.mark.parametrize(
    "arguments",
    ["0", "0-5", "5-1", f"1-{10**21}", "missing.txt", "1 --seconds 0", "1 --seconds nan"],
)
def test_a_mistake_gets_one_line(arguments):
    result = run(*arguments.split())

    assert result.exit_code != 0
    assert len(result.output.splitlines()) == 1
    assert result.output.startswith("Error: ")


@posix_only
def test_a_terminal_shows_progress_and_ctrl_c_stops_cleanly():
    screen, terminal = os.openpty()
    with start(stdout=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        assert process.stdout.readline().startswith(b"Deal 1: ")
        process.send_signal(signal.SIGINT)
        shown = b""
        while b"Aborted" not in shown:
            shown += os.read(screen, 4096)
        process.communicate(timeout=PATIENCE)
    os.close(screen)

    assert b"Solving" in shown
    assert b"Traceback" not in shown


@posix_only
def test_a_closed_pipe_stops_it_quietly():
    with start(stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
