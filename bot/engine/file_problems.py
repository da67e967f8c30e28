"""Why a game file is refused. Lines and moves count from 1, and `text` is at most 40 characters."""

from dataclasses import dataclass

from bot.engine.refusals import Refusal


@dataclass(frozen=True, slots=True)
class TooLarge:
    limit: int
    """In bytes."""


@dataclass(frozen=True, slots=True)
class NotAGame:
    pass


@dataclass(frozen=True, slots=True)
class OtherProgramsDeal(NotAGame):
    number: int | None
    """Kabal's number for the same cards, if it was found."""


@dataclass(frozen=True, slots=True)
class NewerVersion:
    version: int


@dataclass(frozen=True, slots=True)
class NoDeal:
    """The one line that has no default is missing."""


@dataclass(frozen=True, slots=True)
class BadLine:
    """An unknown or repeated name, or a value that the name does not take."""

    line: int
    text: str


@dataclass(frozen=True, slots=True)
class UnreadableMove:
    line: int
    number: int
    text: str


@dataclass(frozen=True, slots=True)
class IllegalMove:
    line: int
    number: int
    text: str
    why: Refusal


@dataclass(frozen=True, slots=True)
class TooLong:
    limit: int
    """In moves."""


Problem = (
    TooLarge | NotAGame | NewerVersion | NoDeal | BadLine | UnreadableMove | IllegalMove | TooLong
)


class GameFileError(ValueError):
    """`problem` holds the facts, and `str()` gives them in English for a terminal or a log."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        match self.problem:
            case TooLarge(limit):
                return f"a game file is at most {limit // 1024} kB"
            case NotAGame():
                return "not a game file: there is no line 'kabal 1'"
            case NewerVersion(version):
                return f"the file is in format 'kabal {version}', which needs a newer Kabal"
            case NoDeal():
                return "the line with the deal's number, such as 'deal 1', is missing"
            case BadLine(line, text):
                return f"line {line}: {text!r} is unknown, repeated or out of range"
            case UnreadableMove(line, number, text):
                return f"line {line}: move {number}, {text!r}, is not like D, 9H>3 or AS>F"
            case IllegalMove(line, number, text, why):
                return f"line {line}: move {number}, {text}, is not allowed: {why}"
            case TooLong(limit):
                return f"a game holds at most {limit:,} moves"
