"""Showing the table: /start, /board, /text and the keyboard's pages."""

from bot.chat.board.caption import table_in_words
from bot.chat.board.story import action_label
from bot.chat.handlers.challenges import open_link
from bot.chat.handlers.deals import current_or_new
from bot.chat.handlers.visit import Visit, with_game
from bot.chat.words import Words
from bot.engine.offers import offers
from bot.engine.stuck import is_stuck
from bot.play.sitting import MOVES_PAGE, Show
from bot.play.view import view_of
from bot.storage.models import Game


def start(visit: Visit) -> None:
    if not visit.sitting.game:
        visit.answer(_welcome(visit))
    if not (visit.argument and open_link(visit)):
        board(visit)


def board(visit: Visit) -> None:
    if current_or_new(visit):
        visit.sitting.seat.page = MOVES_PAGE
        visit.sitting.show(Show.NEW_MESSAGE)


@with_game
def text(visit: Visit, game: Game) -> None:
    words, table = Words(visit.words.language, spoken=True), game.table
    description = table_in_words(view_of(visit.sitting.seat, game), words, stuck=is_stuck(table))
    if moves := [action_label(action, table, words) for action in offers(table).useful]:
        description += "\n" + words.say("You can play: {moves}.", moves="; ".join(moves))
    visit.answer(description)


@with_game
def turn_page(visit: Visit, _game: Game) -> None:
    visit.sitting.turn_page(int(visit.argument))


def _welcome(visit: Visit) -> str:
    if visit.sitting.chat.is_group:
        return visit.words.say(
            "Welcome to Kabal, one game of Klondike for the whole group. "
            "Anyone can tap a move, or type one in a reply to the table."
        )
    return visit.words.say(
        "Welcome to Kabal: get all 52 cards home, from ace to king. "
        "Tap a move under the table or type one, and see /help whenever you like."
    )
