"""From a view to what the picture shows."""

from dataclasses import replace

import render
from bot.chat.board.caption import cards_home, ending_headline
from bot.chat.board.describe import steps_of
from bot.chat.board.view import BoardView
from bot.chat.words import Words
from bot.engine import Card, Draw, Table, ToColumn
from bot.engine.cards import DECK
from bot.engine.finish import finishing_moves
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action, CardAction, Finish, card_moves
from bot.engine.strip import strip_of
from bot.play.events import EventKind, LastEvent
from render import Arrow, Face, Pile, Scene, StripCard

_FACES = tuple(Face(card.rank, int(card.suit)) for card in DECK)


def board_scene(view: BoardView) -> Scene:
    words = Words(view.language)
    scene = scene_of(
        view.table,
        view.last,
        view.move_count,
        words,
        four_colour=view.settings["deck"] == "fourcolour",
        strip=view.has_strip,
        dark=view.is_dark,
    )
    if not view.ending:
        return scene
    ending = render.Ending(ending_headline(view.ending, words), cards_home(view.table, words))
    return replace(scene, ending=ending)


def scene_of(
    table: Table,
    event: LastEvent,
    move_count: int,
    words: Words,
    *,
    four_colour: bool = False,
    strip: bool = True,
    dark: bool = False,
) -> Scene:
    hint, second_hint, *_ = *_arrows(table, event.hint), None, None
    return Scene(
        stock=len(table.stock),
        can_turn_over=table.can_turn_over,
        waste=_faces(table.waste[-table.rules.draw :]),
        foundations=table.foundations,
        columns=tuple(Pile(len(down), _faces(up)) for down, up in table.columns),
        marked=frozenset(_faces(_last_moved(table, event))),
        hint=hint,
        second_hint=second_hint,
        four_colour=four_colour,
        banner=words.say("You won!") if table.is_won else None,
        banner_detail=_result(table, move_count, words) if table.is_won else "",
        strip=_strip(SeenTable.of(table)) if strip and (table.waste or table.stock) else None,
        dark=dark,
    )


def _faces(cards: tuple[Card, ...]) -> tuple[Face, ...]:
    return tuple([_FACES[card] for card in cards])


def _strip(seen: SeenTable) -> render.Strip:
    cards, drawn, unseen, playable, out_of_reach = strip_of(seen)
    shown = [StripCard(_FACES[card], card in playable, card not in out_of_reach) for card in cards]
    return render.Strip(tuple(shown), drawn, unseen)


def _result(table: Table, move_count: int, words: Words) -> str:
    parts = [words.moves(move_count)]
    if table.rules.scoring != "none":
        parts.append(words.say("Score {score}", score=table.score))
    return " · ".join(parts)


def _last_moved(table: Table, event: LastEvent) -> tuple[Card, ...]:
    if event.kind in (EventKind.UNDONE, EventKind.REWOUND):
        first = event.moves[0] if event.moves else Draw()
        return () if isinstance(first, Draw) else _run(table, first.card)
    marked: tuple[Card, ...] = ()
    steps = steps_of(event)
    for _, move, after in steps[max(0, len(steps) - event.automatic - 1) :]:
        marked += () if isinstance(move, Draw) else _run(after, move.card)
    if steps and isinstance(steps[-1].move, Draw):
        marked += table.waste[-1:]
    return marked


def _run(table: Table, card: Card) -> tuple[Card, ...]:
    number = table.column_of(card)
    up = table.column(number).up if number else (card,)
    return up[up.index(card) :]


def _arrows(table: Table, hint: Action | None) -> list[Arrow]:
    if isinstance(hint, Finish):
        hint = (finishing_moves(table) or [None])[0]
    if not isinstance(hint, CardAction):
        return [Arrow(None, None)] if hint else []
    return [
        Arrow(_FACES[move.card], move.column if isinstance(move, ToColumn) else None)
        for move in card_moves(hint)
    ]
