"""/settings, /set and their buttons."""

from bot.chat.buttons import Button, InlineButton, Keyboard, ShownOn
from bot.chat.explain import shorten
from bot.chat.handlers import reminders, zone
from bot.chat.handlers.command_words import Option, read_setting
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ANY_WORDS, ButtonRoute, CommandRoute, Routes
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.seat import Show
from bot.chat.preferences import SETTINGS, Effect, Setting, SettingsPage, choose
from bot.chat.reply_buttons import rows_of, way_back
from bot.chat.words import N_
from bot.play import dealing

_TITLES = {
    SettingsPage.MAIN: N_("Settings"),
    # Translators: This and the next three are buttons under /settings, and head their pages.
    SettingsPage.RULES: N_("settings page|Rules"),
    # Translators: What the bot does for the player, such as automatic moves.
    SettingsPage.PLAY: N_("settings page|Assistance"),
    SettingsPage.LOOK: N_("settings page|Look"),
    SettingsPage.LANGUAGE: N_("settings page|Language"),
    SettingsPage.DAILY: N_("settings page|Daily deal"),
    # Translators: The page of the settings that only a group chat has.
    SettingsPage.GROUP: N_("settings page|Group"),
}
_SHORT_LABEL = 9
"""Three such labels, one with its tick, fit across a phone."""


def show_settings(context: HandlerContext) -> None:
    context.send_or_edit(_panel(context, SettingsPage(context.argument)))


def set_command(context: HandlerContext) -> None:
    words = context.words
    if not context.argument:
        context.send(_panel(context, SettingsPage.MAIN))
        return
    if (place := zone.after_its_name(context.argument)) is not None:
        zone.set_typed(context, place)
        return
    match read_setting(context.argument, words.catalogue):
        case [Option(setting, value)]:
            _change(context, setting, value)
        case Setting() as setting:
            text = words.say(
                "/set {name} takes one of these: {values}.",
                name=setting.typed_name(words),
                values=", ".join(setting.typed_value(value, words) for value in setting.values),
            )
            context.send(OutgoingMessage(text, keyboard=_rows_of(context, setting)))
        case str(unknown):
            names = [setting.typed_name(words) for setting in SETTINGS.values()]
            text = words.say(
                "There is no setting “{name}”. These exist: {names}.",
                name=shorten(unknown),
                names=", ".join([*names, zone.typed_name(words)]),
            )
            context.answer(text)
        case options:
            keyboard = [[_choice_button(context, *option)] for option in options]
            context.send(OutgoingMessage(words.say("Which one do you mean?"), keyboard=keyboard))


def set_button(context: HandlerContext) -> None:
    name, _, value = context.argument.partition("=")
    setting = SETTINGS[name]
    _change(context, setting, value)
    if context.tap and not context.was_tapped_on(ShownOn.BOARD):
        context.send_or_edit(
            _panel(context, SettingsPage.MAIN if name == "language" else setting.page)
        )
    else:
        context.outbox.show(Show.WORDS)


def _is_a_choice(argument: str) -> bool:
    name, _, value = argument.partition("=")
    return name in SETTINGS and value in SETTINGS[name].values


def _change(context: HandlerContext, setting: Setting, value: str) -> None:
    if setting.page is SettingsPage.GROUP and not context.chat.is_group:
        context.answer(context.words.say("That setting is for groups. Change it in the group."))
        return
    context.require_admin()
    is_new = context.setting(setting.name) != value
    choose(context.chat, setting.name, value)
    if setting.is_rule:
        dealing.stop_carrying_rules_over(context)
    say = context.words.say
    label = setting.label_in(value, context.words)
    if setting.effect is Effect.NEXT_DEAL and context.game:
        text = say(
            "Saved: {choice}. It applies from the next deal; this game keeps its rules.",
            choice=label,
        )
    else:
        # Translators: {choice} is the label of a button under /settings.
        text = say("Saved: {choice}.", choice=label)
    context.answer(text)
    if is_new and setting.effect in (Effect.REPAINTS, Effect.NEW_BOARD):
        context.outbox.repaint_all_topics()
    if is_new and setting.effect is Effect.NEW_BOARD:
        context.outbox.show(Show.NEW_MESSAGE)


def _panel(context: HandlerContext, page: SettingsPage) -> OutgoingMessage:
    say = context.words.say
    shown = [setting for setting in SETTINGS.values() if setting.page is page]
    keyboard = [row for setting in shown for row in _rows_of(context, setting)]
    if page is SettingsPage.MAIN:
        hidden = (page,) if context.chat.is_group else (page, SettingsPage.GROUP)
        pages = [_page_button(context, each) for each in SettingsPage if each not in hidden]
        keyboard += rows_of(2, [*pages, *(button for row in way_back(context) for button in row)])
    else:
        keyboard.append([Button(ShownOn.REPLY, "settings").labelled(say("Back"))])
    notes = [say(setting.note) for setting in shown if setting.note]
    if page is SettingsPage.DAILY:
        notes += [zone.state_text(context), reminders.state_text(context)]
        keyboard.insert(-1, [zone.question_button(context), reminders.choices_button(context)])
    if any(setting.effect is Effect.NEXT_DEAL for setting in shown):
        notes.append(say("Rules and kinds of deal apply from the next deal."))
    text = "\n".join([say(_TITLES[page]), *notes])
    return OutgoingMessage(text, headings=True, keyboard=keyboard)


def _page_button(context: HandlerContext, page: SettingsPage) -> InlineButton:
    label = context.words.say(_TITLES[page]) + "…"
    # The globe is for those who can't read the language that they got.
    label = f"🌐 {label}" if page is SettingsPage.LANGUAGE else label
    return Button(ShownOn.REPLY, "settings", argument=page).labelled(label)


def _rows_of(context: HandlerContext, setting: Setting) -> Keyboard:
    buttons = [_choice_button(context, setting, value) for value in setting.values]
    longest = max(len(setting.label_in(value, context.words)) for value in setting.values)
    return [buttons] if len(buttons) == 3 and longest <= _SHORT_LABEL else rows_of(2, buttons)


def _choice_button(context: HandlerContext, setting: Setting, value: str) -> InlineButton:
    label = setting.label_in(value, context.words)
    button = Button(ShownOn.REPLY, "set", argument=f"{setting.name}={value}")
    return button.labelled(f"✓ {label}" if context.setting(setting.name) == value else label)


ROUTES: Routes = (
    CommandRoute("settings", set_command, takes=ANY_WORDS),
    CommandRoute("set", set_command, takes=ANY_WORDS),
    ButtonRoute("settings", show_settings, "|".join(SettingsPage)),
    ButtonRoute("set", set_button, _is_a_choice),
)
