"""Which actions get a button, which comes first, and whether the game has ended."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from bot.engine.finish import can_finish
from bot.engine.lookahead import can_break_through, is_stuck, way_forward
from bot.engine.moves import DRAW, CardMove, Draw, ToFoundation, places_for, replay
from bot.engine.rating import Rated, Use, rate_moves
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import (
    Action,
    CardAction,
    Finish,
    NextPlayable,
    SeeAll,
    card_moves,
    expand,
    needs_strip,
)
from bot.engine.stock import drawable
from bot.engine.table import Table

DrawAction = Draw | NextPlayable | SeeAll


class Ending(Enum):
    STUCK = auto()
    """No moves can turn a card up, play one from the waste or get more home."""
    ONLY_BACKWARDS = auto()
    """Only take-backs and reshuffles remain. Some series of them may yet lead on."""


@dataclass(frozen=True, slots=True)
class Offers:
    """Nothing here is refused, or names a card that the player is not shown."""

    first: Action | None
    """None once the game is won or has come to an ending.

    Playing it never loops. It shows unseen cards, takes a card from the stock, sends one home,
    empties a column for a king, or draws towards a card that will then be played.
    """
    useful: tuple[CardAction, ...] = ()
    """The most useful first."""
    rest: tuple[CardAction, ...] = ()
    """Every other legal move of a card."""
    draws: tuple[DrawAction, ...] = ()
    ending: Ending | None = None


@lru_cache(maxsize=64)
def offers(seen: SeenTable, *, strip: bool = True) -> Offers:
    """Cached, since a turn asks first, and then its board."""
    table = seen.arranged()
    if table.is_won:
        return Offers(None)
    rated = shown_moves(seen, strip=strip)
    draws = draw_actions(table, strip=strip)
    first = Finish() if can_finish(seen) else _first(table, rated, draws)
    ending = None
    if first is None:
        ending = Ending.STUCK if is_stuck(table) else Ending.ONLY_BACKWARDS
    useful = tuple(action for use, _, action in rated if use is not Use.NONE)
    rest = tuple(action for use, _, action in rated if use is Use.NONE)
    return Offers(first, useful, rest, draws, ending)


def shown_moves(seen: SeenTable, *, strip: bool) -> list[Rated]:
    return [rated for rated in rate_moves(seen) if strip or not needs_strip(rated.action)]


def draws_lead_on(table: Table) -> bool:
    """Drawing shows an unseen card, or brings up one that can be played."""
    return not table.stock_is_seen or any(places_for(table, card) for card in drawable(table))


def draw_actions(table: Table, *, strip: bool) -> tuple[DrawAction, ...]:
    """The ways to draw that can do some good, the furthest last."""
    if not table.can_draw:
        return ()
    if not table.stock_is_seen:
        sees_all = strip and table.rules.passes_are_free
        return (DRAW, NextPlayable(), SeeAll()) if sees_all else (DRAW, NextPlayable())
    leads_on = draws_lead_on(table) and isinstance(expand(table, NextPlayable()), tuple)
    return (DRAW, NextPlayable()) if leads_on else (DRAW,)


def _first(table: Table, rated: list[Rated], draws: tuple[DrawAction, ...]) -> Action | None:
    best = rated[0].use if rated else Use.NONE
    if best > Use.FETCHES_SAFE_HOME and SeeAll() in draws:
        return SeeAll()
    if best < Use.RETURNS_HOME:
        return rated[0].action
    if draws and draws_lead_on(table):
        return draws[-1]
    return rated[0].action if best is Use.RETURNS_HOME else None


def best_visible(seen: SeenTable, *, strip: bool = True) -> Action | None:
    """A hint by what has been seen, or None if nothing leads anywhere.

    Unlike the first button it searches the take-backs too. Following it never loops: once the
    stock is seen, each action is a breakthrough, keeps one at hand, or is on a shortest way.
    """
    table, offered = seen.arranged(), offers(seen, strip=strip)
    if table.is_won or offered.first == Finish() or not table.stock_is_seen:
        return offered.first
    if not can_break_through(table):
        return way_forward(table)
    for action in offered.useful:
        moves = card_moves(action)
        if any(_breaks_through(table, move) for move in moves):
            return action
        if isinstance(action, ToFoundation) and can_break_through(replay(table, moves)):
            return action
    return offered.draws[-1]


def _breaks_through(table: Table, move: CardMove) -> bool:
    covers = any(down and up[0] == move.card for down, up in table.columns)
    return covers or move.card in table.waste or move.card in table.stock
