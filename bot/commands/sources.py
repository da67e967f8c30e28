"""A command's argument that is a deal's number, a game file or another program's deal file."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import click

from bot.engine import GameFile, GameFileError, Move, Rules, Table, deal, read_game, replay
from bot.engine.dealfile import DealFileError, looks_like_deal, read_deals
from bot.engine.deals import MAX_DEAL, parse_deal_number
from bot.engine.gamefile import MAX_FILE_BYTES, NotAGame
from bot.engine.plain_text import decode
from bot.errors import OperatorError

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True, slots=True)
class Source:
    deal: int | None
    """Another program's deal has no number."""
    opening: Table
    moves: tuple[Move, ...] = ()

    def table(self) -> Table:
        return replay(self.opening, self.moves)


class SourceCommand(click.Command):
    """Takes -5 for an impossible deal, and not for an option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        given = list(args)
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            if not error.option_name[1:].isdecimal():
                raise
            raise _no_deal(next(a for a in given if a.startswith(error.option_name))) from None


def rule_options(command: F) -> F:
    draw = click.option(
        "--draw", type=click.Choice([1, 3]), help="Cards drawn at a time.  [default: 1]"
    )
    passes = click.option(
        "--passes",
        type=click.Choice(["1", "3", "unlimited"], case_sensitive=False),
        help="Times through the stock.  [default: unlimited]",
    )
    return draw(passes(command))


def with_options(rules: Rules, draw: int | None, passes: str | None) -> Rules:
    if passes:
        rules = replace(rules, passes=None if passes == "unlimited" else int(passes))
    return replace(rules, draw=draw or rules.draw)


def read_sources(argument: str, draw: int | None, passes: str | None) -> list[Source]:
    """The options choose a deal's rules. A game file has its own, and they must agree."""
    rules = with_options(Rules(), draw, passes)
    if number := parse_deal_number(argument):
        return [Source(number, deal(number, rules))]
    if argument.isdecimal() and looks_like_deal(argument):  # as Klondike-Solver takes a deck
        return _read_deals("The deck", argument, rules)
    if re.fullmatch(r"[-+]?\d+", argument):
        raise _no_deal(argument)
    data = _read_file(argument)
    if not data:
        raise OperatorError(f"{argument} is empty.")
    if len(data) <= MAX_FILE_BYTES and (deals := _read_deals(argument, decode(data), rules)):
        return deals
    game = _read_game(argument, data)
    if with_options(game.rules, draw, passes) != game.rules:
        raise OperatorError(f"{argument} has its own rules: leave out --draw and --passes.")
    return [Source(game.deal, deal(game.deal, game.rules), game.moves)]


def _no_deal(argument: str) -> OperatorError:
    return OperatorError(f"There is no deal {argument[:40]}: deals run from 1 to {MAX_DEAL}.")


def _read_file(name: str) -> bytes:
    try:
        with click.open_file(name, "rb") as file:
            return bytes(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise OperatorError(f"Can't read {name}: {error.strerror}.") from None


def _read_deals(name: str, text: str, rules: Rules) -> list[Source]:
    try:
        return [Source(None, table) for table in read_deals(text, rules)]
    except DealFileError as error:
        raise OperatorError(f"{name}: {error}") from None


def _read_game(name: str, data: bytes) -> GameFile:
    try:
        return read_game(data)
    except GameFileError as error:
        if isinstance(error.problem, NotAGame):
            raise OperatorError(
                f"{name} is not a game file, which starts with “kabal 1”, or a deal as PySol, "
                "Klondike-Solver or Solvitaire writes it."
            ) from None
        from bot.chat.explain import explain_file
        from bot.chat.words import Words

        raise OperatorError(f"{name}: {explain_file(error.problem, Words('en'))}") from None
