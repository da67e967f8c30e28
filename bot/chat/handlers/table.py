"""Showing the table: /start, /board, /text, /share and the keyboard's pages."""

from dataclasses import replace

from bot.chat.board.in_words import moves_in_words, table_in_words
from bot.chat.board.sharing import share_button, shared_text
from bot.chat.board.view import view_of
from bot.chat.handlers.challenges import try_to_open_link
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.deals import deal_unless_playing
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes, with_game
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.seat import Show
from bot.chat.words import Words
from bot.storage.models import Game


def start(context: HandlerContext) -> None:
    if not context.game:
        context.answer(_welcome(context))
    if not (context.argument and try_to_open_link(context)):
        board(context)


def board(context: HandlerContext) -> None:
    deal_unless_playing(context)
    context.outbox.show_moves(Show.NEW_MESSAGE)


@with_game
def text(context: HandlerContext, game: Game) -> None:
    words = Words(context.words.language, spoken=True)
    view = view_of(context.seat, game).without_names()
    parts = (table_in_words(view, words), moves_in_words(view, words))
    context.answer("\n".join(part for part in parts if part))


@with_game
def share(context: HandlerContext, game: Game) -> None:
    """For those who type. Only a tap on a link can open the chat picker."""
    words, view = context.words, replace(view_of(context.seat, game), bot_name=context.bot_name)
    if view.win:
        keyboard = [[share_button(view, words)]]
        context.send(OutgoingMessage(shared_text(view, words), keyboard=keyboard))
    else:
        context.answer(words.say("There is no win to share yet. /challenge shares this deal."))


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
    CommandRoute("start", start, takes=r"\S+"),
    CommandRoute("board", board),
    CommandRoute("text", text),
    CommandRoute("share", share),
    ButtonRoute("board", board),
    ButtonRoute("page", turn_page, "-1|[0-9]"),
)
