"""/settings, /set and their buttons."""

from bot.chat.buttons import Button, Keyboard, Place, Verb
from bot.chat.explain import shorten
from bot.chat.handlers.visit import Visit
from bot.chat.handlers.vocabulary import read_setting
from bot.chat.letter import Letter
from bot.chat.words import mark
from bot.play.preferences import CHOICES, FOR_NEW_GAMES, choose, setting
from bot.play.sitting import Show

_LABELS = {
    "language": (mark("English"), mark("Norsk")),
    "auto": (mark("Auto home: on"), mark("Auto home: off")),
    "deck": (mark("Classic deck"), mark("Four colours")),
    "view": (mark("Picture"), mark("Text only")),
    "draw": (mark("Draw 1"), mark("Draw 3")),
    "passes": (mark("Unlimited"), mark("3 passes"), mark("1 pass")),
    "scoring": (mark("No score"), mark("Standard"), mark("Vegas")),
    "deals": (mark("Random deals"), mark("Winnable deals"), mark("Easy deals"), mark("Hard deals")),
}


def show_settings(visit: Visit) -> None:
    visit.send(_panel(visit))


def set_command(visit: Visit) -> None:
    say = visit.words.say
    name, value = read_setting(visit.argument)
    if not name:
        show_settings(visit)
    elif name not in CHOICES:
        text = say(
            "There is no setting “{name}”. These exist: {names}.",
            name=shorten(name),
            names=", ".join(CHOICES),
        )
        visit.answer(text)
    elif not value:
        values = ", ".join(CHOICES[name])
        visit.answer(say("/set {name} takes one of these: {values}.", name=name, values=values))
    else:
        _change(visit, name, value)


def set_button(visit: Visit) -> None:
    name, _, value = visit.argument.partition("=")
    if _change(visit, name, value):
        visit.send_or_edit(_panel(visit))


def _change(visit: Visit, name: str, value: str) -> bool:
    if visit.refuses_non_admin():
        return False
    sitting = visit.sitting
    is_new = setting(sitting.chat, name) != value
    choose(sitting.chat, name, value)
    say = visit.words.say
    label = say(_LABELS[name][CHOICES[name].index(value)])
    if name in FOR_NEW_GAMES and sitting.game:
        text = say(
            "Saved: {choice}. It applies from the next deal; this game keeps its rules.",
            choice=label,
        )
    else:
        text = say("Saved: {choice}.", choice=label)
    visit.answer(text)
    if is_new and name in ("language", "deck", "view"):
        sitting.show_in_all_topics(Show.PICTURE)
    if is_new and name == "view":
        sitting.show(Show.NEW_MESSAGE)
    return True


def _panel(visit: Visit) -> Letter:
    say, chat = visit.words.say, visit.sitting.chat
    keyboard: Keyboard = []
    for name, values in CHOICES.items():
        keys = [
            Button(Place.REPLY, Verb.SET, argument=f"{name}={value}").key(
                f"✓ {say(label)}" if setting(chat, name) == value else say(label)
            )
            for value, label in zip(values, _LABELS[name], strict=True)
        ]
        keyboard += [keys[:2], keys[2:]] if len(keys) > 3 else [keys]
    text = say(
        "Settings\n"
        "Auto home sends a card to its foundation when that can't cost the game. "
        "Draw, passes, scoring and deals apply from the next deal. "
        "Easy and hard deals can always be won."
    )
    return {"text": text, "headings": True, "keyboard": keyboard}
