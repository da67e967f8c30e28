"""A game as a text file: its deal, its rules and the moves that stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.engine.dealfile import DealFileError, looks_like_deal, read_deals
from bot.engine.deals import deal, find_deal_number, parse_deal_number
from bot.engine.file_problems import (
    BadLine,
    GameFileError,
    IllegalMove,
    NewerVersion,
    NoDeal,
    NotAGame,
    OtherProgramsDeal,
    Problem,
    TooLarge,
    TooLong,
    UnreadableMove,
)
from bot.engine.moves import Move, apply, parse_move, replay
from bot.engine.plain_text import decode, tidy
from bot.engine.rules import Rules, Scoring, usual_passes
from bot.engine.table import Table

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_MOVES",
    "BadLine",
    "GameFile",
    "GameFileError",
    "IllegalMove",
    "NewerVersion",
    "NoDeal",
    "NotAGame",
    "Problem",
    "TooLarge",
    "TooLong",
    "UnreadableMove",
    "looks_like_game",
    "looks_like_moves_of_game",
    "read_game",
    "write_game",
]

MAX_MOVES = 20_000
MAX_FILE_BYTES = 256 * 1024
_VERSION = 1
_MOVES_PER_LINE = 16
_QUOTE_LENGTH = 40

_CHOICES = {
    "draw": ("1", "3"),
    "passes": ("1", "3", "unlimited"),
    "scoring": tuple(Scoring),
}
_NAME = r"(?:deal|draw|passes|scoring|moves)\b"
_INDENT = r"^[^\S\n]*"
_HEADER = r"kabal\s+(?P<version>[1-9][0-9]{0,2})"
_ALONE = r"(?=[^\S\n]*$)"
# A title may mention the game too, so the surest sign of its start is looked for first.
_STARTS = [
    re.compile(pattern, re.IGNORECASE | re.MULTILINE)
    for pattern in (
        rf"{_INDENT}{_HEADER}{_ALONE}(?=\s+{_NAME})",
        rf"\b{_HEADER}(?=\s+{_NAME})",
        rf"{_INDENT}{_HEADER}{_ALONE}",
    )
]
_HEADLESS_START = re.compile(rf"\A(?=\s*{_NAME})", re.IGNORECASE)
_RULE = r"(?:draw|passes|scoring)\s+\w+\s+"
_HEADLESS_GAME = re.compile(
    rf"\s*(?:deal\s+[0-9]+\s+{_NAME}|(?:{_RULE}){{1,3}}deal\s+[0-9])", re.IGNORECASE
)
_SETTING = re.compile(r"\s*(?P<text>(?P<name>\S+)(?:\s+(?P<value>\S+))?)")
_FILE_MOVES = re.compile(
    r"(?:[SHCD]?>?[1-7F]|D|\w\w>\w)(?: D| \w\w>\w)*(?: \w{1,2}>?)?", re.IGNORECASE
)
_WORD = re.compile(r"[^\s>]+\s*>\s*[^\s>](?!\S)|\S+")


@dataclass(frozen=True, slots=True)
class GameFile:
    deal: int
    rules: Rules
    moves: tuple[Move, ...]

    def table(self) -> Table:
        """The table after the last move."""
        return replay(deal(self.deal, self.rules), self.moves)


def write_game(game: GameFile) -> str:
    codes = ["moves", *map(str, game.moves)]
    lines = [
        f"kabal {_VERSION}",
        f"deal {game.deal}",
        f"draw {game.rules.draw}",
        f"passes {game.rules.passes or 'unlimited'}",
        f"scoring {game.rules.scoring}",
        *(" ".join(codes[i : i + _MOVES_PER_LINE]) for i in range(0, len(codes), _MOVES_PER_LINE)),
    ]
    return "\n".join(lines) + "\n"


def looks_like_game(text: str) -> bool:
    """Whether a pasted message is meant as a game file or a deal, sound or not."""
    if looks_like_deal(text):
        return True
    text = tidy(text)
    return any(pattern.search(text) for pattern in _STARTS) or bool(_HEADLESS_GAME.match(text))


def looks_like_moves_of_game(text: str) -> bool:
    """Whether a message could be the end of a game file, cut off even in the middle of a move."""
    return bool(_FILE_MOVES.fullmatch(" ".join(tidy(text).split())))


def read_game(data: bytes | str) -> GameFile:
    """Read a game and replay it through the rules. Raises GameFileError."""
    size = len(data if isinstance(data, bytes) else data.encode(errors="replace"))
    if size > MAX_FILE_BYTES:
        raise GameFileError(TooLarge(MAX_FILE_BYTES))
    text = decode(data) if isinstance(data, bytes) else data
    try:
        return _read(tidy(text))
    except GameFileError:
        if not looks_like_deal(text):
            raise
    raise GameFileError(OtherProgramsDeal(_number_of_deal(text)))


def _number_of_deal(text: str) -> int | None:
    try:
        first, *others = read_deals(text)
    except DealFileError:
        return None
    return None if others else find_deal_number(first)


def _read(text: str) -> GameFile:
    settings, moves_start = _read_settings(text, _find_start(text))
    number = parse_deal_number(settings.get("deal", ""))
    if number is None:
        raise GameFileError(NoDeal())
    rules = _rules(settings)
    return GameFile(number, rules, tuple(_read_moves(text, moves_start, deal(number, rules))))


def _find_start(text: str) -> int:
    for pattern in _STARTS:
        if header := pattern.search(text):
            if (version := int(header["version"])) > _VERSION:
                raise GameFileError(NewerVersion(version))
            return header.end()
    if _HEADLESS_START.match(text):
        return 0
    raise GameFileError(NotAGame())


def _read_settings(text: str, position: int) -> tuple[dict[str, str], int]:
    """The values by name, and where the moves start. Line ends mean nothing: chats move them."""
    settings: dict[str, str] = {}
    while setting := _SETTING.match(text, position):
        name, value = setting["name"].lower(), (setting["value"] or "").lower()
        if name == "moves":
            return settings, setting.end("name")
        is_valid = parse_deal_number(value) if name == "deal" else value in _CHOICES.get(name, ())
        if not is_valid or name in settings:
            written = setting["text"].partition("\n")[0]
            raise GameFileError(BadLine(_line_at(text, setting.start("text")), _quote(written)))
        settings[name], position = value, setting.end()
    return settings, len(text)


def _rules(settings: dict[str, str]) -> Rules:
    draw, scoring = int(settings.get("draw", 1)), Scoring(settings.get("scoring", Scoring.NONE))
    if "passes" not in settings:
        return Rules(draw, usual_passes(draw, scoring), scoring)
    passes = settings["passes"]
    return Rules(draw, None if passes == "unlimited" else int(passes), scoring)


def _read_moves(text: str, position: int, table: Table) -> Iterator[Move]:
    for number, word in enumerate(_WORD.finditer(text, position), 1):
        if number > MAX_MOVES:
            raise GameFileError(TooLong(MAX_MOVES))
        try:
            move = parse_move("".join(word[0].split()).upper().replace("10", "T"))
        except ValueError:
            line = _line_at(text, word.start())
            raise GameFileError(UnreadableMove(line, number, _quote(word[0]))) from None
        after = apply(table, move)
        if not isinstance(after, Table):
            raise GameFileError(IllegalMove(_line_at(text, word.start()), number, str(move), after))
        table = after
        yield move


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _quote(written: str) -> str:
    words = " ".join(written.split())
    return words if len(words) <= _QUOTE_LENGTH else words[: _QUOTE_LENGTH - 1] + "…"
