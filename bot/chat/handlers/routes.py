"""Which handler each update goes to."""

import re
from contextlib import suppress
from functools import cache

from bot.chat.buttons import Button, ShownOn
from bot.chat.explain import explain_unread, shorten
from bot.chat.handlers import (
    advice,
    calendar,
    challenges,
    daily,
    deals,
    files,
    greeting,
    leaderboard,
    looking_back,
    manual,
    privacy,
    reminders,
    saved,
    settings,
    statistics,
    table,
    turns,
    typed,
    zone,
)
from bot.chat.handlers.context import Declined, HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.handlers.results import rankings_kept_in_step
from bot.chat.incoming import Added, Command, Document, Tap, Text, Unplayable
from bot.chat.outbox.seat import Show
from bot.engine.plain_text import visible
from bot.engine.typed.spelling import spell
from bot.locales import languages

_ROUTES: Routes = (
    *deals.ROUTES,
    *table.ROUTES,
    *advice.ROUTES,
    *looking_back.ROUTES,
    *turns.ROUTES,
    *typed.ROUTES,
    *daily.ROUTES,
    *calendar.ROUTES,
    *reminders.ROUTES,
    *zone.ROUTES,
    *challenges.ROUTES,
    *leaderboard.ROUTES,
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
assert len(COMMANDS) + len(BUTTONS) == len(_ROUTES), "A command or a verb is declared twice"
assert all(re.fullmatch("[a-z]+", verb) for verb in BUTTONS), "A verb is lower-case letters"


def command_named(name: str) -> CommandRoute | None:
    """Every language's names work in every chat."""
    return COMMANDS.get(name) or _by_any_name().get(spell(name).native)


@cache
def _by_any_name() -> dict[str, CommandRoute]:
    return {
        spell(name).native: command
        for language in languages().values()
        for command in COMMANDS.values()
        for name in language.words(command.aliases)
    }


def is_for_another_bot(command: Command, chat_id: int) -> bool:
    return chat_id < 0 and not command.names_the_bot and not command_named(command.name)


def route_of(button: Button) -> ButtonRoute | None:
    """None for data that no button of ours carries."""
    found = BUTTONS.get(button.verb)
    if not found or not found.accepts(button.argument):
        return None
    is_misplaced = found.is_admins_confirmation and button.shown_on is not ShownOn.CONFIRMATION
    return None if is_misplaced else found


def route(context: HandlerContext) -> None:
    context.off_board = not context.was_tapped_on(ShownOn.BOARD)
    with rankings_kept_in_step(context), suppress(Declined):
        _route(context)
    context.outbox.keep_command_menu_in(context.chat.settings.get("language"))


def _route(context: HandlerContext) -> None:
    say = context.words.say
    match content := context.incoming.content:
        case Tap(button=Button() as button) if declared := route_of(button):
            _route_tap(context, content, button, declared)
        case Tap():
            context.answer(say("I don't know that button. Send /board for the table."))
        case Command(name, words) if words and command_named(name) in typed.ROUTES:
            _route_text(context, words, may_be_talk=False)
        case Command(name, words) if found := command_named(name):
            _route_command(context, found, words)
        case Command(name):
            context.answer(say("I don't know /{name}. See /help.", name=shorten(name)))
        case Text(text):
            _route_text(context, text, may_be_talk=context.chat.is_group)
        case Document():
            files.import_document(context, content)
        case Added():
            greeting.greet(context)
        case Unplayable():
            context.answer(say("I read only moves and game files. Tap a button, or see /help."))


def _route_command(context: HandlerContext, command: CommandRoute, words: str) -> None:
    context.argument_override, ignored = command.split(words)
    if ignored:
        # Translators: Words after a command that it has no use for. The command is still done.
        text = context.words.say("I ignored “{words}”.", words=shorten(ignored))
        context.answer(text)
    command.handler(context)


def _route_text(context: HandlerContext, text: str, *, may_be_talk: bool) -> None:
    """A button's label, else moves, else a command without its slash."""
    if (button := typed.button_labelled(context, text)) and (declared := route_of(button)):
        context.argument_override = button.argument
        declared.handler(context)
        if button.verb == "page":
            context.outbox.show(Show.NEW_MESSAGE)
    elif not (unread := typed.play_or_find_unread(context, text)):
        return
    elif not may_be_talk and (command := command_named(visible(text).strip(" .!?"))):
        command.handler(context)
    elif not may_be_talk or unread.has_move:
        context.answer(explain_unread(unread, context.words))


def _route_tap(context: HandlerContext, tap: Tap, button: Button, declared: ButtonRoute) -> None:
    if button.shown_on is ShownOn.BOARD:
        context.outbox.replace_if_outdated(tap.message_id, tap.message_date)
    if button.shown_on is not ShownOn.CONFIRMATION:
        declared.handler(context)
        return
    if declared.is_admins_confirmation:
        context.require_admin()  # else the question stays for an admin to answer
    if declared.before_yes:
        declared.before_yes(context)
    if context.outbox.close_confirmation(button.version):
        with suppress(Declined):
            declared.handler(context)
    else:
        context.toast = context.words.say("That question is no longer open.")
    if tap.message_date:
        context.outbox.remove(tap.message_id)
