"""Which handler each update goes to."""

from contextlib import suppress

from bot.chat.buttons import Button, ShownOn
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
from bot.chat.handlers.context import Declined, HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.incoming import Command, Document, Tap, Text, Unplayable

_ROUTES: Routes = (
    *deals.ROUTES,
    *table.ROUTES,
    *advice.ROUTES,
    *turns.ROUTES,
    *challenges.ROUTES,
    *saved.ROUTES,
    *statistics.ROUTES,
    *settings.ROUTES,
    *files.ROUTES,
    *manual.ROUTES,
    *privacy.ROUTES,
    ButtonRoute("x", lambda _: None),  # fills a place on the keyboard
    ButtonRoute("cancel", lambda _: None),
)
COMMANDS = {route.name: route for route in _ROUTES if isinstance(route, CommandRoute)}
BUTTONS = {route.verb: route for route in _ROUTES if isinstance(route, ButtonRoute)}
_BY_ANY_NAME = {name: route for route in COMMANDS.values() for name in (route.name, *route.aliases)}


def is_for_another_bot(command: Command, chat_id: int) -> bool:
    return chat_id < 0 and not command.names_the_bot and command.name not in _BY_ANY_NAME


def route_of(button: Button) -> ButtonRoute | None:
    """None for data that no button of ours carries."""
    found = BUTTONS.get(button.verb)
    if not found or not found.accepts(button.argument):
        return None
    is_misplaced = found.is_admins_confirmation and button.shown_on is not ShownOn.CONFIRMATION
    return None if is_misplaced else found


def route(context: HandlerContext) -> None:
    context.off_board = not context.was_tapped_on(ShownOn.BOARD)
    with suppress(Declined):
        _route(context)


def _route(context: HandlerContext) -> None:
    say = context.words.say
    match content := context.incoming.content:
        case Tap(button=Button() as button) if declared := route_of(button):
            _route_tap(context, content, button, declared)
        case Tap():
            context.answer(say("I don't know that button. Send /board for the table."))
        case Command(name) if found := _BY_ANY_NAME.get(name):
            found.handler(context)
        case Command(name):
            context.answer(say("I don't know /{name}. See /help.", name=shorten(name)))
        case Text(text) if text.lower().strip(" .!?") in ("help", "hjelp"):
            manual.help_text(context)
        case Text(text):
            turns.typed(context, text)
        case Document():
            files.import_document(context, content)
        case Unplayable():
            context.answer(say("I read only moves and game files. Tap a button, or see /help."))


def _route_tap(context: HandlerContext, tap: Tap, button: Button, declared: ButtonRoute) -> None:
    if button.shown_on is ShownOn.BOARD:
        context.outbox.replace_if_outdated(tap.message_id, tap.message_date)
    if button.shown_on is not ShownOn.CONFIRMATION:
        declared.handler(context)
        return
    if declared.is_admins_confirmation:
        context.require_admin()  # else the question stays for an admin to answer
    if context.outbox.close_confirmation(button.version):
        with suppress(Declined):
            declared.handler(context)
    else:
        context.toast = context.words.say("That question is no longer open.")
    if tap.message_date:
        context.outbox.remove(tap.message_id)
