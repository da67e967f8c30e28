"""A command's argument that is a deal's number or a game file."""

import re
from dataclasses import replace
from pathlib import Path

from bot.engine import GameFile, GameFileError, Rules, Table, read_game
from bot.engine.deals import MAX_DEAL, parse_deal_number
from bot.engine.gamefile import MAX_FILE_BYTES
from bot.errors import OperatorError


def read_source(argument: str, draw: int | None = None, passes: str | None = None) -> GameFile:
    """The options choose a deal's rules. A file has its own, and they must agree."""
    if number := parse_deal_number(argument):
        return GameFile(number, with_options(Rules(), draw, passes), ())
    if re.fullmatch(r"[-+]?\d+", argument):
        raise OperatorError(f"There is no deal {argument[:40]}: deals run from 1 to {MAX_DEAL}.")
    game = _read_file(Path(argument))
    if with_options(game.rules, draw, passes) != game.rules:
        raise OperatorError(f"{argument} has its own rules: leave out --draw and --passes.")
    return game


def read_table(argument: str, draw: int | None, passes: str | None) -> tuple[int, Table]:
    game = read_source(argument, draw, passes)
    return game.deal, game.table()


def with_options(rules: Rules, draw: int | None, passes: str | None) -> Rules:
    if passes:
        rules = replace(rules, passes=None if passes == "unlimited" else int(passes))
    return replace(rules, draw=draw or rules.draw)


def _read_file(path: Path) -> GameFile:
    try:
        with path.open("rb") as file:
            return read_game(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise OperatorError(f"Can't read {path}: {error.strerror}.") from None
    except GameFileError as error:
        from bot.chat.explain import explain_file
        from bot.chat.words import Words

        raise OperatorError(f"{path}: {explain_file(error.problem, Words('en'))}") from None
