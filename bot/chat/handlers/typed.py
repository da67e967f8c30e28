"""A text from a player: moves, a pasted game, or the words of a button or command."""

import re
from dataclasses import replace

from bot.chat.board.compose import compose
from bot.chat.board.view import MENU_PAGE, MOVES_PAGE, view_of
from bot.chat.buttons import Button, read_button
from bot.chat.explain import explain_unread
from bot.chat.handlers import advice, files, turns
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import CommandRoute, Handler, Routes
from bot.chat.move_words import vocabulary_of
from bot.engine.gamefile import looks_like_game
from bot.engine.typed import NotUnderstood, Request, Script, read_message
from bot.engine.typed.spelling import spell

_REQUESTS: dict[Request, Handler] = {
    Request.UNDO: turns.undo,
    Request.REDO: turns.redo,
    Request.RESTART: turns.restart,
    Request.HINT: advice.hint,
    Request.CHECK: advice.check,
    Request.REWIND: advice.rewind,
}
_SHORTEST_LABEL = 3
_PRICE_OR_ODDS = re.compile(r"\(.*\)| [<>]?\d+ ?%")


def play_or_find_unread(context: HandlerContext, text: str) -> NotUnderstood | None:
    """Do what the text asks for, unless it is not understood."""
    if looks_like_game(text):
        files.import_pasted(context, text)
        return None
    if files.is_rest_of_cut_paste(context, text):
        return None
    read = read_message(text, vocabulary_of(context.words.catalogue))
    if isinstance(read, NotUnderstood):
        return read
    if isinstance(read, Script):
        turns.play_typed(context, read)
    elif isinstance(read, Request):
        _REQUESTS[read](context)
    else:
        context.answer(explain_unread(read, context.words))
    return None


def button_labelled(context: HandlerContext, text: str) -> Button | None:
    """The board's button that says this, on the page shown, the first page or the menu."""
    if not context.game or len(wanted := _plain(text)) < _SHORTEST_LABEL:
        return None
    view = view_of(context.seat, context.game)
    for page in dict.fromkeys([view.page, MOVES_PAGE, MENU_PAGE]):
        _, keyboard = compose(replace(view, page=page), as_text=view.as_text)
        for button in (button for row in keyboard for button in row):
            if _plain(button["text"]) == wanted:
                return read_button(button.get("callback_data", ""))
    return None


def _plain(label: str) -> str:
    return re.sub(r"[^\w♠♥♣♦>+▢🏠]", "", _PRICE_OR_ODDS.sub("", spell(label).native))


def move_command(context: HandlerContext) -> None:
    """Without words. With them, it is routed as a text."""
    context.answer(context.words.say("Put the moves after the command, as in /m d 35 9h."))


ROUTES: Routes = (CommandRoute("move", move_command), CommandRoute("m", move_command))
