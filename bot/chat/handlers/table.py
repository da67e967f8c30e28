"""Showing the table: /start, /board, /text and the keyboard's pages."""

from bot.chat.board.caption import table_in_words
from bot.chat.board.describe import action_label
from bot.chat.board.view import view_of
from bot.chat.handlers.challenges import open_link
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.deals import current_or_new
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes, with_game
from bot.chat.outbox.seat import Show
from bot.chat.words import N_, Words
from bot.engine.offers import offers
from bot.engine.stuck import is_stuck
from bot.storage.models import Game


def start(context: HandlerContext) -> None:
    if not context.game:
        context.answer(_welcome(context))
    if not (context.argument and open_link(context)):
        board(context)


def board(context: HandlerContext) -> None:
    current_or_new(context)
    context.outbox.show_moves(Show.NEW_MESSAGE)


@with_game
def text(context: HandlerContext, game: Game) -> None:
    words, table = Words(context.words.language, spoken=True), game.table
    description = table_in_words(view_of(context.seat, game), words, stuck=is_stuck(table))
    if moves := [action_label(action, table, words) for action in offers(table).useful]:
        description += "\n" + words.say("You can play: {moves}.", moves="; ".join(moves))
    context.answer(description)


@with_game
def turn_page(context: HandlerContext, _game: Game) -> None:
    context.outbox.show_page(int(context.argument))


def _welcome(context: HandlerContext) -> str:
    if context.chat.is_group:
        return context.words.say(
            "Welcome to Kabal, one game of Klondike for the whole group. "
            "Anyone can tap a move, or type one in a reply to the table."
        )
    return context.words.say(
        "Welcome to Kabal: get all 52 cards home, from ace to king. "
        "Tap a move under the table or type one, and see /help whenever you like."
    )


ROUTES: Routes = (
    CommandRoute("start", start, N_("Begin, or go on with your game")),
    CommandRoute("board", board, N_("Show the table")),
    CommandRoute("text", text, N_("Describe the table in words")),
    ButtonRoute("page", turn_page, "-1|[0-9]"),
)
