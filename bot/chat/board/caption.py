"""The three lines under the picture, and the whole table in words."""

from bot.chat.board.describe import describe_event
from bot.chat.board.view import BoardView
from bot.chat.words import Words, sentence
from bot.engine import Card, Column, Scoring, Table
from bot.play.events import EventKind

_ADVICE = (EventKind.HINTED, EventKind.CHECKED)


def caption(view: BoardView, words: Words, *, stuck: bool) -> str:
    counts = _counts(view, words)
    if not view.table.is_won:
        counts.append(words.say("Stock {n}", n=len(view.table.stock)))
    news = _verdict(view, words, stuck=stuck) or describe_event(view.last, view.table, words)
    if not stuck:
        news = _by_mover(view, news)
    elif view.mover:
        counts.append(view.mover)  # before "Stuck" it would read as blame
    title = words.game(view.deal, view.table.rules)
    return "\n".join((title, words.series(counts), news))


def table_in_words(view: BoardView, words: Words, *, stuck: bool) -> str:
    """What changed comes first, then what can be played, and last what seldom changes."""
    table = view.table
    lines = [_by_mover(view, describe_event(view.last, table, words))]
    if verdict := _verdict(view, words, stuck=stuck):
        lines.append(verdict)
    if not table.is_won:
        lines += [_waste(table, words), _stock(table, words)]
        lines += [_column(number, pile, words) for number, pile in enumerate(table.columns, 1)]
        lines.append(_foundations(table, words))
    lines += [words.series(_counts(view, words)), words.game(view.deal, table.rules)]
    return "\n".join(line if line.endswith((".", "!")) else f"{line}." for line in lines)


def _by_mover(view: BoardView, text: str) -> str:
    return f"{view.mover}: {text}" if view.mover and view.last.kind not in _ADVICE else text


def _verdict(view: BoardView, words: Words, *, stuck: bool) -> str | None:
    if view.table.is_won:
        return words.say("🎉 You won in {moves}!", moves=words.moves(view.move_count))
    if stuck and view.last.kind not in _ADVICE:
        return words.say("Stuck: undo, restart or deal again")
    return None


def _counts(view: BoardView, words: Words) -> list[str]:
    table = view.table
    counts = [words.say("Moves {n}", n=view.move_count)]
    if table.rules.scoring is not Scoring.NONE:
        counts.append(words.say("Score {score}", score=table.score))
    if (table.rules.passes or 0) > 1:
        counts.append(words.say("Pass {n} of {of}", n=table.turn_overs + 1, of=table.rules.passes))
    return counts


def _waste(table: Table, words: Words) -> str:
    if not table.waste:
        return words.say("Waste: empty")
    top, *under = map(words.card, reversed(table.waste[-table.rules.draw :]))
    if under:
        return words.say("Waste: {card}, lying on {cards}", card=top, cards=", ".join(under))
    return words.say("Waste: {card}", card=top)


def _stock(table: Table, words: Words) -> str:
    if table.stock:
        return words.plural("Stock: {n} card", "Stock: {n} cards", len(table.stock))
    if table.waste and table.has_pass_left:
        return words.say("Stock: empty, and a draw turns the waste over")
    return words.say("Stock: empty")


def _column(number: int, column: Column, words: Words) -> str:
    cards = ", ".join(map(words.card, column.up)) or words.say("empty")
    if column.down:
        cards = words.say("{n} face down, then {cards}", n=len(column.down), cards=cards)
    return words.say("Column {column}: {cards}", column=number, cards=cards)


def _foundations(table: Table, words: Words) -> str:
    tops = [words.card(Card.of(rank, suit)) for suit, rank in enumerate(table.foundations) if rank]
    return sentence(words.say("Foundations: {cards}", cards=", ".join(tops) or words.say("empty")))
