"""The coach's answers in the chat's terms: buttons, and the tables that they belong to."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine import Move, Table, parse_move, replay
from bot.engine.moves import DRAW
from bot.engine.offers import offers
from bot.engine.seen import SeenTable
from bot.engine.shortcuts import Action, Finish, expand
from bot.solver.coach.advice import Advice, advise, odds
from bot.solver.coach.review import Mistake, Review, continue_review
from bot.solver.turns import hinted_action


def fair_advice(seen: SeenTable, *, seconds: float) -> Advice:
    return advise(seen.arranged(), seconds=seconds)


def fair_action(seen: SeenTable, advised: Sequence[Move], *, strip: bool) -> Action | None:
    """The button that plays the longest start of the coach's moves."""
    table = seen.arranged()
    action = hinted_action(table, advised, auto=False, strip=strip)
    # The coach goes through the whole stock first, and a hint for each draw would be a bore.
    is_first_look = not table.stock_is_seen and not len(table.waste) % table.rules.draw
    if action == DRAW and is_first_look and table.rules.passes is None:
        return offers(seen, strip=strip).draws[-1]
    return action


def odds_of_buttons(seen: SeenTable, *, strip: bool, seconds: float) -> dict[Action, float]:
    """The chance of winning after each action that has a button."""
    table, offered = seen.arranged(), offers(seen, strip=strip)
    lines: dict[Action, tuple[Move, ...]] = {}
    for action in (*offered.useful, *offered.draws, *offered.rest):
        moves = expand(table, action)
        if isinstance(moves, tuple):
            # Where a shortcut stops in an unseen stock is not known, so all count as one draw.
            is_blind = action in offered.draws and not table.stock_is_seen
            lines[action] = (DRAW,) if is_blind else moves
    distinct = list(dict.fromkeys(lines.values()))
    chances = dict(zip(distinct, odds(table, distinct, seconds=seconds), strict=True))
    found = {action: chances[moves] for action, moves in lines.items()}
    return {Finish(): 1.0, **found} if offered.first == Finish() else found


class Turning(NamedTuple):
    """A mistake, with the table that it was made on and the button that was better."""

    mistake: Mistake
    table: Table
    better: Action


class Findings(NamedTuple):
    """Until the review is done, only `review` is filled in."""

    review: Review
    turnings: tuple[Turning, ...] = ()
    unlucky_move: Move | None = None


def review_further(
    opening: Table, codes: str, so_far: str | None, *, nodes: int | None = None
) -> Findings:
    """The moves come as text, so that the caller need not parse a long game for each piece."""
    moves = [parse_move(code) for code in codes.split()]
    review = Review.from_json(so_far) if so_far else Review()
    review = continue_review(opening, moves, review, nodes=nodes)
    if not review.is_done:
        return Findings(review)
    turnings, table, reached = [], opening, 0
    for mistake in review.mistakes:
        table, reached = replay(table, moves[reached : mistake.at]), mistake.at
        if better := fair_action(SeenTable.of(table), mistake.better, strip=True):
            turnings.append(Turning(mistake, table, better))
    return Findings(review, tuple(turnings), moves[luck.at] if (luck := review.bad_luck) else None)
