"""Which handler each command and button goes to."""

from typing import NamedTuple

from bot.chat.buttons import Button, Place, Verb
from bot.chat.explain import shorten
from bot.chat.handlers import (
    advice,
    challenges,
    deals,
    files,
    manual,
    privacy,
    saved,
    settings,
    statistics,
    table,
    turns,
)
from bot.chat.handlers.visit import Handler, Visit
from bot.chat.incoming import Command, Document, Tap, Text, Unplayable
from bot.chat.words import mark
from bot.play.sitting import Show

_DAY = 24 * 3600


class Route(NamedTuple):
    handler: Handler
    description: str
    """For Telegram's command menu."""


COMMANDS = {
    "new": Route(deals.new_command, mark("Deal a new game")),
    "board": Route(table.board, mark("Show the table")),
    "hint": Route(advice.hint, mark("Show a move that wins")),
    "undo": Route(turns.undo, mark("Take back the last turn")),
    "redo": Route(turns.redo, mark("Play an undone turn again")),
    "restart": Route(turns.restart, mark("Start this deal over")),
    "check": Route(advice.check, mark("Can I still win?")),
    "rewind": Route(advice.rewind, mark("Go back to where I could win")),
    "daily": Route(challenges.daily, mark("Play today's deal")),
    "challenge": Route(challenges.challenge, mark("Challenge friends to this deal")),
    "games": Route(saved.games, mark("Resume a saved game")),
    "stats": Route(statistics.stats, mark("Show statistics")),
    "settings": Route(settings.show_settings, mark("Change language, look and rules")),
    "set": Route(settings.set_command, mark("Change a setting, as in /set draw 3")),
    "move": Route(turns.move_command, mark("Type moves, as in /move d 35")),
    "m": Route(turns.move_command, mark("Short for /move")),
    "text": Route(table.text, mark("Describe the table in words")),
    "export": Route(files.export, mark("Get this game as a file")),
    "help": Route(manual.help_text, mark("How to play here")),
    "rules": Route(manual.rules_text, mark("The rules of Klondike")),
    "privacy": Route(privacy.privacy, mark("What is stored")),
    "forget": Route(privacy.forget_command, mark("Delete what is stored")),
    "start": Route(table.start, mark("Begin, or go on with your game")),
}
_ALIASES = {"ny": "new", "angre": "undo", "hjelp": "help", "regler": "rules"}

_BUTTONS: dict[Verb, Handler] = {
    Verb.NOTHING: lambda _visit: None,
    Verb.CANCEL: lambda _visit: None,
    Verb.MOVE: turns.card_button,
    Verb.ACT: turns.action_button,
    Verb.UNDO: turns.undo,
    Verb.REDO: turns.redo,
    Verb.RESTART: turns.restart,
    Verb.PAGE: table.turn_page,
    Verb.HINT: advice.hint,
    Verb.CHECK: advice.check,
    Verb.REWIND: advice.rewind,
    Verb.NEW: deals.new_button,
    Verb.WINNABLE: deals.winnable_button,
    Verb.RESUME: saved.resume_button,
    Verb.GAMES: saved.games,
    Verb.STATS: statistics.stats,
    Verb.SETTINGS: settings.show_settings,
    Verb.SET: settings.set_button,
    Verb.HELP: manual.help_text,
    Verb.DAILY: challenges.daily,
    Verb.CHALLENGE: challenges.challenge,
    Verb.RANKING: challenges.ranking_button,
    Verb.FORGET: privacy.forget_button,
}


def is_for_another_bot(command: Command, chat_id: int) -> bool:
    is_ours = command.name in COMMANDS or command.name in _ALIASES
    return chat_id < 0 and not command.names_the_bot and not is_ours


def route(visit: Visit) -> None:
    say = visit.words.say
    visit.sitting.off_board = not visit.is_from(Place.BOARD)
    match content := visit.incoming.content:
        case Tap(button=Button() as button):
            _route_tap(visit, content, button)
        case Tap():
            visit.answer(say("I don't know that button. Send /board for the table."))
        case Command(name) if found := COMMANDS.get(_ALIASES.get(name, name)):
            found.handler(visit)
        case Command(name):
            visit.answer(say("I don't know /{name}. See /help.", name=shorten(name)))
        case Text(text) if text.lower().strip(" .!?") in ("help", "hjelp"):
            manual.help_text(visit)
        case Text(text):
            turns.typed(visit, text)
        case Document():
            files.import_document(visit, content)
        case Unplayable():
            visit.answer(say("I read only moves and game files. Tap a button, or see /help."))


def _route_tap(visit: Visit, tap: Tap, button: Button) -> None:
    if button.place is Place.CONFIRMATION:
        _answer_confirmation(visit, tap, button)
        return
    if button.place is Place.BOARD:
        _renew_old_board(visit, tap)
    _BUTTONS[button.verb](visit)


def _answer_confirmation(visit: Visit, tap: Tap, button: Button) -> None:
    if button.verb is Verb.FORGET and visit.refuses_non_admin():
        return  # the question stays for an admin to answer
    if visit.sitting.close_confirmation(button.version):
        _BUTTONS[button.verb](visit)
    else:
        visit.toast = visit.words.say("That question is no longer open.")
    if tap.message_date:
        visit.sitting.retire(tap.message_id)


def _renew_old_board(visit: Visit, tap: Tap) -> None:
    sitting, seat = visit.sitting, visit.sitting.seat
    is_new_board_owed = seat.message_revision > seat.delivered_revision
    if is_new_board_owed and tap.message_id > (seat.message_id or 0):
        return  # tapped before its delivery was recorded
    is_retired = tap.message_id != seat.message_id
    if is_retired or not tap.message_date or sitting.now - tap.message_date > _DAY:
        sitting.show(Show.NEW_MESSAGE)
    if is_retired and tap.message_date:
        sitting.retire(tap.message_id)
