"""From a view to what the picture shows."""

from bot.chat.board.describe import played_moves
from bot.chat.words import Words
from bot.engine import Card, Draw, Table, ToColumn
from bot.engine.cards import DECK
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable, expand
from bot.play.events import EventKind, LastEvent
from render import Arrow, Face, Pile, Scene

_FACES = tuple(Face(card.rank, int(card.suit)) for card in DECK)


def scene_of(
    table: Table, last: LastEvent, move_count: int, words: Words, *, four_colour: bool = False
) -> Scene:
    return Scene(
        stock=len(table.stock),
        can_turn_over=bool(table.waste) and table.has_pass_left,
        waste=_faces(table.waste[-table.rules.draw :]),
        foundations=table.foundations,
        columns=tuple(Pile(len(down), _faces(up)) for down, up in table.columns),
        marked=frozenset(_faces(_last_moved(table, last))),
        hint=_arrow(table, last.hint) if last.hint else None,
        four_colour=four_colour,
        banner=words.say("You won!") if table.is_won else None,
        banner_detail=_result(table, move_count, words) if table.is_won else "",
    )


def _faces(cards: tuple[Card, ...]) -> tuple[Face, ...]:
    return tuple([_FACES[card] for card in cards])


def _result(table: Table, move_count: int, words: Words) -> str:
    parts = [words.moves(move_count)]
    if table.rules.scoring != "none":
        parts.append(words.say("Score {score}", score=table.score))
    return " · ".join(parts)


def _last_moved(table: Table, last: LastEvent) -> tuple[Card, ...]:
    if last.kind in (EventKind.UNDONE, EventKind.REWOUND):
        first = last.moves[0] if last.moves else Draw()
        return () if isinstance(first, Draw) else _run(table, first.card)
    marked: tuple[Card, ...] = ()
    steps = played_moves(last)
    for _, move, after in steps[max(0, len(steps) - last.automatic - 1) :]:
        marked += after.waste[-1:] if isinstance(move, Draw) else _run(after, move.card)
    return marked


def _run(table: Table, card: Card) -> tuple[Card, ...]:
    number = table.column_of(card)
    up = table.column(number).up if number else (card,)
    return up[up.index(card) :]


def _arrow(table: Table, action: Action) -> Arrow:
    match action:
        case Draw() | NextPlayable():
            return Arrow(None, None)
        case Fetch(move):
            return _arrow(table, move)
        case Finish():
            moves = expand(table, action)
            return _arrow(table, moves[0] if isinstance(moves, tuple) else Draw())
        case _:
            column = action.column if isinstance(action, ToColumn) else None
            return Arrow(_FACES[action.card], column)
