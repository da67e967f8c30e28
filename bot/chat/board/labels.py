"""What an action is called, on its button and in a sentence."""

from dataclasses import replace

from bot.chat.words import Words, sentence
from bot.engine import Column, Draw, Table, ToColumn, ToFoundation
from bot.engine.moves import CardMove
from bot.engine.rules import POINTS, turn_over_penalty
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable, Pair, SeeAll, card_moves


def action_name(action: Action, table: Table, words: Words) -> str:
    match action:
        case Draw():
            # Translators: A button, and a verb: take cards from the stock.
            return words.say("Draw")
        case NextPlayable():
            # Translators: A button: draw until a card can be played.
            return words.say("Next playable")
        case SeeAll():
            # Translators: A button: draw through the whole stock.
            return words.say("See all")
        case Finish():
            # Translators: A button: play the game out to the win.
            return words.say("Finish")
        case Pair(first, second):
            second_name = action_name(second, _prepared(table, action), words)
            return f"{action_name(first, table, words)} + {second_name}"
        case Fetch(move):
            name = move_name(move, table, words)
            return name if words.spoken else f"⏩ {name}"
        case _:
            return move_name(action, table, words)


def button_label(action: Action, table: Table, words: Words) -> str:
    """The action's name with its price."""
    if isinstance(action, Draw) and not table.stock:
        return _turn_over_label(table, words)
    if isinstance(action, Draw | NextPlayable | SeeAll | Finish):
        return action_name(action, table, words)
    moves = card_moves(action)
    if isinstance(action, Pair) and words.spoken:
        # Two moves in words would be cut off, and would then read the same as the first alone.
        label = " + ".join(_card_alone(move, table, words) for move in moves)
    else:
        label = action_name(action, table, words)
    if isinstance(action, ToColumn) and not words.spoken and _skips_a_space(action, table):
        label = label.replace("▢", str(action.column))
    points = POINTS[table.rules.scoring].take_back if table.is_home(moves[0].card) else 0
    return sentence(f"{label} (−{-points})" if points else label)


def move_name(move: CardMove, table: Table, words: Words) -> str:
    """For a move that is yet to be played on this table."""
    if isinstance(move, ToFoundation) or not table.is_home(move.card):
        return words.move(table, move)
    card, up = words.card(move.card), table.column(move.column).up
    if not words.spoken:
        onto = words.card(up[-1]) if up else "▢"
        # Translators: A card is taken back from its foundation. Keep it short.
        return words.say("{card} from 🏠 → {onto}", card=card, onto=onto)
    if up:
        return words.say("{card} back on {onto}", card=card, onto=words.onto(up[-1]))
    return words.say("{card} back to column {column}", card=card, column=move.column)


def _skips_a_space(move: ToColumn, table: Table) -> bool:
    """▢ is the leftmost empty column. The others go by their numbers."""
    empty = [number for number, column in enumerate(table.columns, 1) if not column.up]
    return move.column in empty[1:]


def _prepared(table: Table, pair: Pair) -> Table:
    """Enough of the table after the first move to name the second, without replaying its draws."""
    first, second = card_moves(pair)
    if isinstance(second, ToFoundation):
        return table
    builds_on_first = isinstance(first, ToColumn) and first.column == second.column
    columns = list(table.columns)
    columns[second.column - 1] = Column((), (first.card,) if builds_on_first else ())
    return replace(table, columns=tuple(columns))


def _card_alone(move: CardMove, table: Table, words: Words) -> str:
    card = words.card(move.card)
    if isinstance(move, ToFoundation):
        return words.home(card)
    # Translators: A card is taken back from its foundation. Keep it short.
    return words.say("{card} back", card=card) if table.is_home(move.card) else card


def _turn_over_label(table: Table, words: Words) -> str:
    prices = []
    if passes := table.rules.passes:
        # Translators: On the Draw button, when it turns the waste over.
        prices.append(words.say("uses pass {n} of {of}", n=table.turn_overs + 2, of=passes))
    if penalty := turn_over_penalty(table.rules, table.turn_overs):
        prices.append(f"−{penalty}")
    label = words.say("Draw") if words.spoken else f"🔄 {words.say('Draw')}"
    return f"{label} ({', '.join(prices)})" if prices else label
