"""What last happened at the table, or what the solver says of it, in one line."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.board.chances import odds_text
from bot.chat.board.labels import action_name, move_name
from bot.chat.words import Words, sentence
from bot.engine import Card, Draw, Move, Table, ToColumn, ToFoundation, replay
from bot.engine.shortcuts import Action, CardAction, Finish, card_moves
from bot.play.events import EventKind, LastEvent
from bot.solver import Verdict

# A long caption pushes the picture off a phone's screen. A screen reader is better served by all.
_NAMED_IN_CAPTION = 2
_NAMED_ALOUD = 12


class PlayedMove(NamedTuple):
    before: Table
    move: Move
    after: Table


def steps_of(event: LastEvent) -> list[PlayedMove]:
    steps, table = [], event.before
    for move in event.moves if table else ():
        assert table
        steps.append(PlayedMove(table, move, table := replay(table, [move])))
    return steps


def describe_event(event: LastEvent, table: Table, words: Words) -> str:
    match event.kind:
        case EventKind.DEALT:
            return words.say("A new deal. Good luck!")
        case EventKind.RESUMED:
            return words.say("Your game, as you left it")
        case EventKind.IMPORTED:
            return words.say("Imported. Play on from here")
        case EventKind.RESTARTED:
            return words.say("Restarted. Undo takes you back")
        case EventKind.PLAYED | EventKind.REDONE:
            return sentence(_turn(event, words))
        case EventKind.UNDONE:
            return _undone(event, table, words)
        case EventKind.REWOUND:
            return _rewound(event, table, words)
        case EventKind.CHECKED:
            return verdict_text(event.verdict, words)
        case EventKind.HINTED:
            return _hint(event, table, words)
        case EventKind.WEIGHED:
            return odds_text(words)


def verdict_text(verdict: Verdict | None, words: Words) -> str:
    if verdict is Verdict.WINNABLE:
        return words.say("This game can still be won.")
    if verdict is Verdict.UNWINNABLE:
        return words.say("This game can no longer be won.")
    return words.say("The solver ran out of time, so I can't tell.")


def _turn(event: LastEvent, words: Words) -> str:
    steps, most = steps_of(event), _NAMED_ALOUD if words.spoken else _NAMED_IN_CAPTION
    own, automatic = steps[: len(steps) - event.automatic], steps[len(steps) - event.automatic :]
    sent = [move.card for _, move, _ in automatic if isinstance(move, ToFoundation)]
    parts = _move_names(own, words)
    if len(parts) > most:
        count, last = len(own), parts[-1]
        parts = [words.plural("{n} move, last {move}", "{n} moves, last {move}", count, move=last)]
    has_own_move = bool(parts)
    if builds := _move_names([s for s in automatic if isinstance(s.move, ToColumn)], words):
        # Translators: Moves that were played automatically, after the player's own.
        parts.append(words.say("then {moves}", moves=", ".join(builds)))
    if drawn := _draws(own, automatic, sent, words):
        parts.insert(len(parts) if has_own_move else 0, drawn)
    if sent:
        parts.append(words.home(_cards(sent, most + 1, words)))
    # Last, or the cards after it would seem to have been turned up too.
    turned = [card for step in steps if (card := _turned_up(step))]
    if turned := turned if words.spoken else [card for card in turned if card not in sent]:
        parts.append(words.say("turned up {cards}", cards=_cards(turned, most, words)))
    return ("; " if words.spoken else ", ").join(parts)


def _move_names(steps: Sequence[PlayedMove], words: Words) -> list[str]:
    return [move_name(move, table, words) for table, move, _ in steps if not isinstance(move, Draw)]


def _draws(
    own: list[PlayedMove], automatic: list[PlayedMove], sent: list[Card], words: Words
) -> str | None:
    """The draws after the player's last move of a card. Those before it only led there."""
    start = next((n for n in range(len(own), 0, -1) if not isinstance(own[n - 1].move, Draw)), 0)
    draws = [step for step in (*own[start:], *automatic) if isinstance(step.move, Draw)]
    if not draws:
        return None
    first, last = draws[0].before, draws[-1].after
    if not last.waste:
        return words.say("turned the waste over")
    if len(draws) > 1 and not first.stock_is_seen and not last.stock:
        return words.say("drew the rest of the stock")
    if words.spoken or last.waste[-1] not in sent:
        return words.say("drew {card}", card=words.card(last.waste[-1]))
    return None


def _cards(cards: list[Card], most: int, words: Words) -> str:
    if len(cards) > most:
        return words.plural("{n} card", "{n} cards", len(cards))
    return (", " if words.spoken else " ").join(map(words.card, cards))


def _turned_up(step: PlayedMove) -> Card | None:
    for before, after in zip(step.before.columns, step.after.columns, strict=True):
        if len(after.down) < len(before.down):
            return after.up[0]
    return None


def _undone(event: LastEvent, table: Table, words: Words) -> str:
    # The cards that the turn showed are unseen again, so only its first move may be named.
    own = event.moves[: len(event.moves) - event.automatic]
    if not event.moves:
        return words.say("Took back the restart")
    if len(own) == 1 and not isinstance(own[0], Draw):
        return words.say("Took back {move}", move=move_name(own[0], table, words))
    return words.say("Took back the last turn")


def _rewound(event: LastEvent, table: Table, words: Words) -> str:
    if not event.moves:
        return words.say("Out of time: rewound to the last table known to win")
    if isinstance(move := event.moves[0], Draw):
        return words.say("Rewound: drawing here lost the game")
    return words.say("Rewound: {move} lost the game", move=move_name(move, table, words))


def _hint(event: LastEvent, table: Table, words: Words) -> str:
    if not event.hint:
        return words.say("I see no useful move. Undo, or deal again")
    if event.verdict is None or event.verdict is Verdict.WINNABLE:
        hint = _hint_with_reason(event.hint, table, words)
        if isinstance(event.hint, Finish) or (table.stock_is_seen and not table.cards_down):
            return hint
        if event.verdict is None:
            # Translators: {hint} is a whole line, such as "Hint: 9♥ → 10♣ turns up a card".
            return words.say("{hint} (without peeking)", hint=hint)
        return words.say("{hint} (I can see the hidden cards)", hint=hint)
    move = action_name(event.hint, table, words)
    if event.verdict is Verdict.UNWINNABLE:
        return words.say("No win is left. Best in sight: {move}", move=move)
    return words.say("No win found in time. Best in sight: {move}", move=move)


def _hint_with_reason(action: Action, table: Table, words: Words) -> str:
    say = words.say
    if isinstance(action, Finish):
        return say("Hint: Finish wins the game")
    if not isinstance(action, CardAction) and not table.stock_is_seen:
        return say("Hint: draw to see new cards")
    if not isinstance(action, CardAction):
        return say("Hint: draw to reach a card you need")
    move, last = action_name(action, table, words), card_moves(action)[-1]
    if table.is_home(last.card):
        return say("Hint: {move} gives you a card to build on", move=move)
    if not (number := table.column_of(last.card)):
        if isinstance(last, ToColumn):
            return say("Hint: {move} brings it into play", move=move)
        return say("Hint: {move} builds its foundation", move=move)
    down, up = table.column(number)
    if depth := up.index(last.card):
        return say("Hint: {move} frees {card}", move=move, card=words.card(up[depth - 1]))
    if down:
        return say("Hint: {move} turns up a card", move=move)
    return say("Hint: {move} empties a column", move=move)
