"""One tap for several moves. A shortcut is only ever recorded as the moves it stands for."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.engine import refusals
from bot.engine.cards import Card
from bot.engine.moves import (
    DRAW,
    CardMove,
    Move,
    ToFoundation,
    apply,
    draw_refusal,
    places_for,
    replay,
)
from bot.engine.refusals import Refusal
from bot.engine.rules import turn_over_penalty
from bot.engine.table import Table


@dataclass(frozen=True, slots=True)
class Fetch:
    """Draw until a card that has been seen is on top, then play it."""

    move: CardMove


@dataclass(frozen=True, slots=True)
class NextPlayable:
    """Draw until the top card can be played, at most once round."""


@dataclass(frozen=True, slots=True)
class Finish:
    """Send every card home."""


Action = Move | Fetch | NextPlayable | Finish
"""What one button does."""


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
        case NextPlayable():
            return _next_playable(table)
        case Finish():
            return _play_out(table) or refusals.CannotFinish()
        case _:
            after = apply(table, action)
            return (action,) if isinstance(after, Table) else after


def turns_over_free(table: Table) -> bool:
    return table.rules.passes is None and not turn_over_penalty(table.rules, table.turn_overs)


def fetchable(table: Table) -> dict[Card, int]:
    """The seen cards that free draws bring to the top, each with the draws that it takes."""
    cards = table.waste + table.stock
    seen = len(cards) if table.stock_is_seen else len(table.waste)
    found: dict[Card, int] = {}
    for draws, drawn in enumerate(_waste_sizes(table), 1):
        if 0 < drawn <= seen and drawn != len(table.waste):
            found.setdefault(cards[drawn - 1], draws)
    return found


def _waste_sizes(table: Table) -> Iterator[int]:
    """The size of the waste after each draw, through this pass and a free next one."""
    total, step = len(table.waste) + len(table.stock), table.rules.draw
    for drawn in range(len(table.waste), total, step):
        yield min(drawn + step, total)
    if table.waste and turns_over_free(table):
        yield 0
        for drawn in range(0, total, step):
            yield min(drawn + step, total)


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
    for drawn in _waste_sizes(table):
        draws += 1
        turned_over |= drawn == 0
        if drawn and places_for(table, cards[drawn - 1]):
            break
        if turned_over and drawn >= len(table.waste):
            break
    return (DRAW,) * draws


def can_finish(table: Table) -> bool:
    """Whether `Finish` would be accepted."""
    if table.is_won or table.cards_down:
        return False
    # Columns run downwards, so the lowest card left is on top of one unless the stock hides it.
    if _freely_reachable(table) or not (table.stock or table.waste):
        return True
    return _play_out(table) is not None


def _freely_reachable(table: Table) -> bool:
    """With free passes in draw 1 the order of the stock can't matter, seen or not."""
    return table.rules.draw == 1 and turns_over_free(table)


def _play_out(table: Table) -> tuple[Move, ...] | None:
    if table.cards_down or not (table.stock_is_seen or _freely_reachable(table)):
        return None
    moves: list[Move] = []
    while not table.is_won:
        step = _next_card_home(table)
        if not step:
            return None
        moves += step
        table = replay(table, step)
    return tuple(moves)


def _next_card_home(table: Table) -> list[Move]:
    for card in (*table.waste[-1:], *(up[-1] for _, up in table.columns if up)):
        if table.fits_home(card):
            return [ToFoundation(card)]
    cards = table.waste + table.stock
    for draws, drawn in enumerate(_waste_sizes(table), 1):
        if drawn and table.fits_home(cards[drawn - 1]):
            return [*[DRAW] * draws, ToFoundation(cards[drawn - 1])]
    return []
