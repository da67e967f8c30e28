"""/settings, /set and their buttons."""

from bot.chat.buttons import Button, Keyboard, ShownOn
from bot.chat.explain import shorten
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.handlers.showing import way_back
from bot.chat.handlers.vocabulary import read_setting
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.seat import Show
from bot.chat.preferences import SETTINGS, Effect, Setting, choose
from bot.chat.words import N_
from bot.play import dealing


def show_settings(context: HandlerContext) -> None:
    context.send(_panel(context))


def set_command(context: HandlerContext) -> None:
    say = context.words.say
    name, value = read_setting(context.argument)
    if not name:
        show_settings(context)
    elif name not in SETTINGS:
        text = say(
            "There is no setting “{name}”. These exist: {names}.",
            name=shorten(name),
            names=", ".join(SETTINGS),
        )
        context.answer(text)
    elif not value:
        values = ", ".join(SETTINGS[name].values)
        context.answer(say("/set {name} takes one of these: {values}.", name=name, values=values))
    else:
        _change(context, SETTINGS[name], value)


def set_button(context: HandlerContext) -> None:
    name, _, value = context.argument.partition("=")
    _change(context, SETTINGS[name], value)
    if context.was_tapped_on(ShownOn.BOARD):
        context.outbox.show(Show.WORDS)
    else:
        context.send_or_edit(_panel(context))


def _is_a_choice(argument: str) -> bool:
    name, _, value = argument.partition("=")
    return name in SETTINGS and value in SETTINGS[name].values


def _change(context: HandlerContext, setting: Setting, value: str) -> None:
    context.require_admin()
    is_new = context.setting(setting.name) != value
    choose(context.chat, setting.name, value)
    if setting.name in ("draw", "passes", "scoring"):
        dealing.stop_carrying_rules_over(context)
    say = context.words.say
    label = say(setting.label_of(value))
    if setting.effect is Effect.NEXT_DEAL and context.game:
        text = say(
            "Saved: {choice}. It applies from the next deal; this game keeps its rules.",
            choice=label,
        )
    else:
        text = say("Saved: {choice}.", choice=label)
    context.answer(text)
    if is_new and setting.effect is Effect.REPAINTS:
        context.outbox.repaint_all_topics()
    if is_new and setting.name == "view":
        context.outbox.show(Show.NEW_MESSAGE)


def _panel(context: HandlerContext) -> OutgoingMessage:
    say = context.words.say
    keyboard: Keyboard = []
    for name, setting in SETTINGS.items():
        row = [
            Button(ShownOn.REPLY, "set", argument=f"{name}={value}").labelled(
                f"✓ {say(label)}" if context.setting(name) == value else say(label)
            )
            for value, label, _ in setting.choices
        ]
        keyboard += [row[:2], row[2:]] if len(row) > 3 or name == "auto" else [row]
    text = say(
        "Settings\n"
        "Auto home sends a card home when that can't cost the game. More also turns a card up when "
        "there is just one way to, and draws while nothing else can be done. "
        "The strip shows the cards that you have drawn. "
        "Draw, passes, scoring and deals apply from the next deal. "
        "Easy and hard deals can always be won."
    )
    return OutgoingMessage(text, headings=True, keyboard=keyboard + way_back(context))


ROUTES: Routes = (
    CommandRoute("settings", show_settings, N_("Change language, look and rules")),
    CommandRoute("set", set_command, N_("Change a setting, as in /set draw 3")),
    ButtonRoute("settings", show_settings),
    ButtonRoute("set", set_button, _is_a_choice),
)
