"""What last happened at a table, kept as facts so that the board can word it in any language."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.engine import Draw, Move, Rules, Table, parse_move
from bot.engine.moves import DRAW, CardMove
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable, Pair, SeeAll
from bot.play.context import PlayContext
from bot.play.lessons import Lesson
from bot.solver import Verdict
from bot.storage.codec import decode_moves, decode_table, encode_moves, encode_table
from bot.storage.models import Seat


class EventKind(StrEnum):
    DEALT = "dealt"
    RESUMED = "resumed"
    IMPORTED = "imported"
    PLAYED = "played"
    UNDONE = "undone"
    REDONE = "redone"
    RESTARTED = "restarted"
    REWOUND = "rewound"
    HINTED = "hinted"
    CHECKED = "checked"
    WEIGHED = "weighed"
    """The odds were asked for."""


class Diagnosis(StrEnum):
    """What the solver finds behind an ending."""

    NEVER_WINNABLE = "never-winnable"
    SLIPPED_AWAY = "slipped-away"
    STILL_WINNABLE = "still-winnable"


@dataclass(frozen=True, slots=True)
class LastEvent:
    kind: EventKind
    before: Table | None = None
    moves: tuple[Move, ...] = ()
    """Played from `before`, or taken back to it."""
    automatic: int = 0
    hint: Action | None = None
    verdict: Verdict | None = None
    """A hint without one is a fair hint."""
    odds: Mapping[Action, float] = field(default_factory=dict)
    previous_game: int | None = None
    """The saved game that this one replaced."""
    previous_lost: bool = False
    rewound_from: int | None = None
    """The position that a rewind left, on the game's line of turns."""
    diagnosis: Diagnosis | None = None
    lesson: Lesson | None = None

    def to_json(self) -> dict[str, Any]:
        fields = {
            "event": self.kind,
            "before": self.before and encode_table(self.before),
            "moves": encode_moves(self.moves),
            "automatic": self.automatic,
            "hint": self.hint and action_code(self.hint),
            "verdict": self.verdict,
            "odds": {action_code(action): chance for action, chance in self.odds.items()},
            "previous_game": self.previous_game,
            "previous_lost": self.previous_lost,
            "rewound_from": self.rewound_from,
            "diagnosis": self.diagnosis,
            "lesson": self.lesson,
        }
        return {name: value for name, value in fields.items() if value}

    @staticmethod
    def from_json(stored: dict[str, Any], rules: Rules) -> "LastEvent":
        return LastEvent(
            EventKind(stored["event"]),
            decode_table(stored["before"], rules) if "before" in stored else None,
            decode_moves(stored.get("moves", "")),
            stored.get("automatic", 0),
            parse_action(stored["hint"]) if "hint" in stored else None,
            Verdict(stored["verdict"]) if "verdict" in stored else None,
            {parse_action(code): chance for code, chance in stored.get("odds", {}).items()},
            stored.get("previous_game"),
            stored.get("previous_lost", False),
            stored.get("rewound_from"),
            Diagnosis(stored["diagnosis"]) if "diagnosis" in stored else None,
            Lesson(stored["lesson"]) if "lesson" in stored else None,
        )


def record(context: PlayContext, event: LastEvent) -> None:
    """Keep it with the table, and in a group who did it."""
    seat = context.seat
    seat.last_event = event.to_json()
    if context.chat.is_group:
        seat.mover_id, seat.mover_name = context.player or (None, None)


def last_event(seat: Seat, rules: Rules) -> LastEvent:
    stored = seat.last_event
    return LastEvent.from_json(stored, rules) if stored else LastEvent(EventKind.RESUMED)


def add_diagnosis(seat: Seat, rules: Rules, diagnosis: Diagnosis) -> None:
    seat.last_event = replace(last_event(seat, rules), diagnosis=diagnosis).to_json()


def previous_game(seat: Seat) -> int | None:
    return (seat.last_event or {}).get("previous_game")


def follows_advice(seat: Seat) -> bool:
    """The board shows a hint, the odds, or the table that a rewind went back to."""
    kind = (seat.last_event or {}).get("event")
    return kind in (EventKind.HINTED, EventKind.WEIGHED, EventKind.REWOUND)


_NAMED_ACTIONS: dict[str, Action] = {"next": NextPlayable(), "all": SeeAll(), "finish": Finish()}
_NAMES = {action: name for name, action in _NAMED_ACTIONS.items()}


def action_code(action: Action) -> str:
    """Stored, and sent in buttons: these forms must stay readable."""
    match action:
        case Fetch(move):
            return f"+{move}"
        case Pair(first, second):
            return f"{action_code(first)}&{action_code(second)}"
        case _:
            return _NAMES.get(action) or str(action)


def parse_action(code: str) -> Action:
    if code in _NAMED_ACTIONS:
        return _NAMED_ACTIONS[code]
    if code == str(DRAW):
        return DRAW
    first, *second = map(_parse_card_move, code.split("&"))
    return Pair(first, *second) if second else first


def _parse_card_move(code: str) -> CardMove | Fetch:
    move = parse_move(code.removeprefix("+"))
    assert not isinstance(move, Draw)
    return Fetch(move) if code.startswith("+") else move
