"""One tap for several moves. A shortcut is only ever recorded as the moves it stands for."""

from dataclasses import dataclass

from bot.engine import refusals
from bot.engine.finish import finishing_moves
from bot.engine.moves import DRAW, CardMove, Move, apply, draw_refusal, places_for, replay
from bot.engine.refusals import Refusal
from bot.engine.stock import fetchable, turns_over_free, waste_sizes
from bot.engine.table import Table


@dataclass(frozen=True, slots=True)
class Fetch:
    """Draw until a card that has been seen is on top, then play it."""

    move: CardMove


@dataclass(frozen=True, slots=True)
class Pair:
    """Two moves, of which the first prepares the second. Both are played, or neither."""

    first: CardMove | Fetch
    second: CardMove | Fetch


@dataclass(frozen=True, slots=True)
class NextPlayable:
    """Draw until the top card can be played, at most once round."""


@dataclass(frozen=True, slots=True)
class SeeAll:
    """Draw through the unseen stock."""


@dataclass(frozen=True, slots=True)
class Finish:
    """Play on to a win that no unseen card can spoil."""


CardAction = CardMove | Fetch | Pair
"""What a button that names cards does."""
Action = Move | Fetch | Pair | NextPlayable | SeeAll | Finish
"""What one button does."""


def card_moves(action: CardAction) -> tuple[CardMove, ...]:
    """Its moves without its draws."""
    if isinstance(action, Pair):
        return card_moves(action.first) + card_moves(action.second)
    return (action.move,) if isinstance(action, Fetch) else (action,)


def needs_strip(action: Action) -> bool:
    """It names a card that only the strip shows."""
    if isinstance(action, Pair):
        return needs_strip(action.first) or needs_strip(action.second)
    return isinstance(action, Fetch)


def expand(table: Table, action: Action) -> tuple[Move, ...] | Refusal:
    """The legal plain moves that an action stands for."""
    if table.is_won:
        return refusals.AlreadyWon()
    match action:
        case Fetch(move):
            draws = fetchable(table).get(move.card)
            if draws is None:
                return refusals.NotInReach(move.card)
            after = apply(replay(table, [DRAW] * draws), move)
            return (*[DRAW] * draws, move) if isinstance(after, Table) else after
        case Pair(first, second):
            start = expand(table, first)
            if not isinstance(start, tuple):
                return start
            end = expand(replay(table, start), second)
            return start + end if isinstance(end, tuple) else end
        case NextPlayable():
            return _next_playable(table)
        case SeeAll():
            return _see_all(table)
        case Finish():
            return finishing_moves(table) or refusals.CannotFinish()
        case _:
            after = apply(table, action)
            return (action,) if isinstance(after, Table) else after


def _see_all(table: Table) -> tuple[Move, ...] | Refusal:
    if table.stock_is_seen:
        return refusals.NothingUnseen()
    if not table.rules.passes_are_free:
        return refusals.TurnOverCosts()
    return (DRAW,) * -(-len(table.stock) // table.rules.draw)


def _next_playable(table: Table) -> tuple[Move, ...] | Refusal:
    if not table.can_draw:
        return draw_refusal(table)
    if not table.stock and not turns_over_free(table):
        return refusals.TurnOverCosts()
    cards = table.waste + table.stock
    # Where the next pass has a price, the end of the stock is as far as a shortcut can help.
    knows_the_rest = table.stock_is_seen and (turns_over_free(table) or not table.has_pass_left)
    if knows_the_rest and not any(places_for(table, card) for card in fetchable(table)):
        return refusals.NothingPlayable()
    draws, turned_over = 0, False
    for drawn in waste_sizes(table):
        draws += 1
        turned_over |= drawn == 0
        if drawn and places_for(table, cards[drawn - 1]):
            break
        if turned_over and drawn >= len(table.waste):
            break
    return (DRAW,) * draws
