"""The whole table in words, for the text view and /text."""

from bot.chat.board.caption import counts, news
from bot.chat.board.daily_lines import game_title, run_so_far
from bot.chat.board.labels import action_name
from bot.chat.board.view import BoardView
from bot.chat.words import Words, sentence
from bot.engine import Card, Column, Table
from bot.engine.strip import Strip, strip_of


def table_in_words(view: BoardView, words: Words) -> str:
    """What changed comes first, then what can be played, and last what seldom changes."""
    table, lines = view.table, news(view, words)
    if not table.is_won:
        lines += [_waste(table, words), _stock(table, words)]
        lines += [_column(number, pile, words) for number, pile in enumerate(table.columns, 1)]
        lines.append(_foundations(table, words))
        if view.has_strip:
            lines += _strip(strip_of(view.seen), words)
    lines += [words.series(counts(view, words)), game_title(view, words), *run_so_far(view, words)]
    return "\n".join(line if line.endswith((".", "!")) else f"{line}." for line in lines)


def moves_in_words(view: BoardView, words: Words) -> str | None:
    offered = view.offers
    actions = dict.fromkeys([offered.first, *offered.useful, *offered.draws])
    names = [sentence(action_name(action, view.table, words)) for action in actions if action]
    return words.say("You can play: {moves}.", moves="; ".join(names)) if names else None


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
    if table.can_turn_over:
        return words.say("Stock: empty, and a draw turns the waste over")
    return words.say("Stock: empty")


def _strip(strip: Strip, words: Words) -> list[str]:
    def name(card: Card) -> str:
        if card in strip.playable:
            return words.say("{card} (playable)", card=words.card(card))
        if card in strip.out_of_reach:
            return words.say("{card} (out of reach)", card=words.card(card))
        return words.card(card)

    lines, names = [], [name(card) for card in strip.cards]
    if strip.drawn > 1:
        lines.append(words.say("Drawn so far: {cards}", cards=", ".join(names[: strip.drawn])))
    if to_draw := names[strip.drawn :]:
        lines.append(words.say("Next to be drawn: {cards}", cards=", ".join(to_draw)))
    return lines


def _column(number: int, column: Column, words: Words) -> str:
    cards = ", ".join(map(words.card, column.up)) or words.say("empty")
    if column.down:
        cards = words.say("{n} face down, then {cards}", n=len(column.down), cards=cards)
    return words.say("Column {column}: {cards}", column=number, cards=cards)


def _foundations(table: Table, words: Words) -> str:
    tops = [words.card(Card.of(rank, suit)) for suit, rank in enumerate(table.foundations) if rank]
    return sentence(words.say("Foundations: {cards}", cards=", ".join(tops) or words.say("empty")))
