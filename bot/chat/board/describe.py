"""What last happened at the table, or what the solver says of it, in one line."""

from typing import NamedTuple

from bot.chat.words import Words, sentence
from bot.engine import Card, Draw, Move, Table, ToColumn, ToFoundation, replay
from bot.engine.moves import CardMove
from bot.engine.shortcuts import Action, Fetch, Finish, NextPlayable
from bot.play.events import EventKind, LastEvent
from bot.solver import Verdict

# A line that wraps would push the buttons down. A screen reader is better served by all of it.
_NAMED_IN_CAPTION = 2
_NAMED_ALOUD = 12


class PlayedMove(NamedTuple):
    before: Table
    move: Move
    after: Table


def played_moves(last: LastEvent) -> list[PlayedMove]:
    steps, table = [], last.before
    for move in last.moves if table else ():
        assert table
        steps.append(PlayedMove(table, move, table := replay(table, [move])))
    return steps


def describe_event(last: LastEvent, table: Table, words: Words) -> str:
    match last.kind:
        case EventKind.DEALT:
            return words.say("A new deal. Good luck!")
        case EventKind.RESUMED:
            return words.say("Your game, as you left it")
        case EventKind.IMPORTED:
            return words.say("Imported. Play on from here")
        case EventKind.RESTARTED:
            return words.say("Restarted. Undo takes you back")
        case EventKind.PLAYED | EventKind.REDONE:
            return sentence(_turn(last, words))
        case EventKind.UNDONE:
            return _undone(last, table, words)
        case EventKind.REWOUND:
            return _rewound(last, table, words)
        case EventKind.CHECKED:
            return verdict_text(last.verdict, words)
        case EventKind.HINTED:
            return _hint(last, table, words)


def verdict_text(verdict: Verdict | None, words: Words) -> str:
    if verdict is Verdict.WINNABLE:
        return words.say("This game can still be won.")
    if verdict is Verdict.UNWINNABLE:
        return words.say("This game can no longer be won.")
    return words.say("The solver ran out of time, so I can't tell.")


def action_label(action: Action, table: Table, words: Words) -> str:
    match action:
        case Draw():
            return words.say("Draw")
        case NextPlayable():
            return words.say("Next playable")
        case Finish():
            return words.say("Finish")
        case Fetch(move) if words.spoken:
            return words.say("From the stock: {move}", move=words.move(table, move))
        case Fetch(move):
            return f"⏩ {words.move(table, move)}"
        case _:
            return sentence(words.move(table, action))


def _turn(last: LastEvent, words: Words) -> str:
    steps, most = played_moves(last), _NAMED_ALOUD if words.spoken else _NAMED_IN_CAPTION
    own = steps[: len(steps) - last.automatic]
    parts = [words.move(before, move) for before, move, _ in own if not isinstance(move, Draw)]
    if len(parts) > most:
        parts = [words.say("{moves}, last {move}", moves=words.moves(len(own)), move=parts[-1])]
    sent = [step.move.card for step in steps[len(own) :] if isinstance(step.move, ToFoundation)]
    if own and isinstance(own[-1].move, Draw):
        waste = own[-1].after.waste
        if not waste:
            parts.append(words.say("turned the waste over"))
        elif words.spoken or waste[-1] not in sent:
            parts.append(words.say("drew {card}", card=words.card(waste[-1])))
    turned = [card for step in steps if (card := _turned_up(step))]
    if turned := turned if words.spoken else [card for card in turned if card not in sent]:
        parts.append(words.say("turned up {cards}", cards=_cards(turned, most, words)))
    if sent:
        parts.append(words.home(_cards(sent, most + 1, words)))
    return ("; " if words.spoken else ", ").join(parts)


def _cards(cards: list[Card], most: int, words: Words) -> str:
    if len(cards) > most:
        return words.plural("{n} card", "{n} cards", len(cards))
    return (", " if words.spoken else " ").join(map(words.card, cards))


def _turned_up(step: PlayedMove) -> Card | None:
    for before, after in zip(step.before.columns, step.after.columns, strict=True):
        if len(after.down) < len(before.down):
            return after.up[0]
    return None


def _undone(last: LastEvent, table: Table, words: Words) -> str:
    # The cards that the turn showed are unseen again, so only its first move may be named.
    own = last.moves[: len(last.moves) - last.automatic]
    if not own:
        return words.say("Took back the restart")
    if len(own) == 1 and not isinstance(own[0], Draw):
        return words.say("Took back {move}", move=words.move(table, own[0]))
    return words.say("Took back the last turn")


def _rewound(last: LastEvent, table: Table, words: Words) -> str:
    if not last.moves:
        return words.say("Out of time: rewound to the last table known to win")
    if isinstance(move := last.moves[0], Draw):
        return words.say("Rewound: drawing here lost the game")
    return words.say("Rewound: {move} lost the game", move=words.move(table, move))


def _hint(last: LastEvent, table: Table, words: Words) -> str:
    lost = last.verdict is Verdict.UNWINNABLE
    if not last.hint:
        return words.say("I see no useful move. Undo, or deal again")
    label = action_label(last.hint, table, words)
    if last.verdict is Verdict.WINNABLE:
        reason = _reason(last.hint, table, words)
        return words.say("Hint: {move} {reason}", move=label, reason=reason)
    if lost:
        return words.say("No win is left. Best in sight: {move}", move=label)
    return words.say("No win found in time. Best in sight: {move}", move=label)


def _reason(action: Action, table: Table, words: Words) -> str:
    match action:
        case Finish():
            return words.say("wins the game")
        case Draw() | NextPlayable():
            return words.say("leads to a card you need")
        case Fetch(move):
            return _stock_reason(move, words)
        case _ if table.is_home(action.card):
            return words.say("gives you a card to build on")
        case _:
            number = table.column_of(action.card)
            if not number:
                return _stock_reason(action, words)
            down, up = table.column(number)
            if depth := up.index(action.card):
                return words.say("frees {card}", card=words.card(up[depth - 1]))
            return words.say("turns up a card") if down else words.say("empties a column")


def _stock_reason(move: CardMove, words: Words) -> str:
    if isinstance(move, ToColumn):
        return words.say("brings it into play")
    return words.say("builds its foundation")
