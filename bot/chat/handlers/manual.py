"""/help and /rules. Each page of the help fits a phone's screen, as a chat shows only its end."""

from collections.abc import Callable

from bot.chat.buttons import Button, InlineButton, ShownOn
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.outbox.message import OutgoingMessage, Picture
from bot.chat.reply_buttons import way_back
from bot.chat.words import N_
from bot.engine import Card

_NINE, _TEN = Card.parse("9H"), Card.parse("TC")


def help_page(context: HandlerContext) -> None:
    say = context.words.say
    if context.argument:
        _, page = _PAGES[context.argument]
        keyboard = [[_help_button(say("Back"), "")]]
    else:
        page = _first_page
        buttons = [_help_button(say(title), name) for name, (title, _) in _PAGES.items()]
        rules = Button(ShownOn.REPLY, "rules").labelled(say("Rules and scoring"))
        keyboard = [[rules], buttons[:2], buttons[2:]]
    text, keyboard = "\n\n".join(page(context)), keyboard + way_back(context)
    context.send_or_edit(OutgoingMessage(text, headings=True, examples=True, keyboard=keyboard))


def _help_button(label: str, page: str) -> InlineButton:
    return Button(ShownOn.REPLY, "help", argument=page).labelled(label)


def _first_page(context: HandlerContext) -> list[str]:
    say = context.words.say
    start = say(
        "What to do\n"
        "Tap a move under the table, until all 52 cards are home. The first button is a fair "
        "choice, but not always the best. Every move is saved."
    )
    lines = [
        say("Good to know\n/daily is today's deal for everyone\n`/new easy` deals an easy game")
    ]
    if context.setting("hints") == "fair":
        lines.append(say("/hint shows the best move by what you have seen"))
    else:
        lines.append(say("/hint shows a move that wins. Hints can see the face-down cards."))
    if context.words.spoken:
        lines.append(say("`/set view picture` leaves this text view"))
    else:
        lines.append(say("`/set view text` is the text view, for a screen reader"))
    if context.chat.is_group:
        lines.append(say("The group shares one table. Type moves in a reply to it."))
    return [start, "\n".join(lines)]


def _buttons(context: HandlerContext) -> list[str]:
    """Only what this chat's table shows."""
    words, say = context.words, context.words.say
    lines = [say("The buttons")]
    if not words.spoken:
        lines.append(
            say(
                "{nine} → {ten} moves a card onto another, → ▢ to an empty column, and 🏠 home",
                nine=words.card(_NINE),
                ten=words.card(_TEN),
            )
        )
    if context.has_strip:
        lines.append(say("See all draws through the whole stock"))
    lines.append(
        say(
            "A button with + plays two moves\n"
            "Next playable draws until a card fits\n"
            "Finish appears once the win is certain\n"
            "More… has every other move"
        )
    )
    if not context.has_strip:
        return ["\n".join(lines)]
    if words.spoken:
        strip = say("The drawn cards are listed in order. A button can draw to one for you.")
    else:
        strip = say(
            "The strip\n"
            "The small cards are those that you have drawn, in order. Gold ones can be played: "
            "⏩ draws to the card and plays it. No draw reaches the dim ones now."
        )
    return ["\n".join(lines), strip]


def _typing(context: HandlerContext) -> list[str]:
    say = context.words.say
    forms = say(
        "Typing moves\n"
        "`d` draws, and `ddd` draws three times\n"
        "`35` moves from column 3 to 5\n"
        "`w5` moves the waste card to column 5\n"
        "`3f` and `wf` send a card home\n"
        "`9h` plays the nine of hearts where it fits; `9h 3` or `9h on 10c` says where\n"
        "`u` undoes, `h` hints, `n` is Next playable\n"
        "One message can hold many moves: `d d 35 as`"
    )
    if context.chat.is_group:
        return [forms, say("In a group, type them in a reply to the table, or as in `/m d 35`.")]
    return [forms]


def _in_game(context: HandlerContext) -> list[str]:
    say = context.words.say
    return [
        say(
            "During a game\n"
            "/hint shows a move\n"
            "/odds gives each move's chance\n"
            "/check tells if you can still win\n"
            "/rewind goes back to where you could\n"
            "/undo, /redo and /restart have no limit\n"
            "/board and /text show the table"
        ),
        say("After a game\n/review shows your mistakes\n/replay shows the game as a film"),
        say(
            "Your games\n"
            "/new deals. Or choose: `/new 4711`, `/new draw3 vegas`\n"
            "/games resumes a saved game\n"
            "/export gives the game as a file"
        ),
    ]


def _other_commands(context: HandlerContext) -> list[str]:
    say = context.words.say
    return [
        say(
            "Every day\n"
            "/daily is today's deal\n"
            "/calendar shows your days\n"
            "`/remind 08:00` reminds you\n"
            "/stats shows your results"
        ),
        say(
            "With friends\n"
            "/challenge invites them to this deal\n"
            "/share shows them your win\n"
            "/top ranks a group's players"
        ),
        say(
            "Make it yours\n"
            "/settings has all the choices\n"
            "`/set auto more` plays the obvious moves for you\n"
            "`/set theme dark` dims the table\n"
            "/privacy says what is stored, and /forget deletes it"
        ),
    ]


_PAGES: dict[str, tuple[str, Callable[[HandlerContext], list[str]]]] = {
    # Translators: This and the next three are buttons under /help, and each opens a page of it.
    "buttons": (N_("help page|Buttons"), _buttons),
    "typing": (N_("help page|Typing moves"), _typing),
    "game": (N_("help page|Game commands"), _in_game),
    "other": (N_("help page|Other commands"), _other_commands),
}


def rules_text(context: HandlerContext) -> None:
    words, say = context.words, context.words.say
    paragraphs = [
        say(
            "The goal\n"
            "Get all 52 cards home to the four foundations, one for each suit, from ace to king."
        ),
        say(
            "The columns\n"
            "The seven columns build down in alternating colours, such as {nine} on {ten}. "
            "A face-up card moves with all that lies on it, and a face-down card turns up when it "
            "is free. Only a king can start an empty column. "
            "A foundation's top card may come back to a column.",
            nine=words.card(_NINE),
            ten=words.onto(_TEN),
        ),
        say(
            "The stock\n"
            "Draw one or three cards at a time to the waste, where only the top card is free. "
            "When the stock is empty, a draw turns the waste over for another pass. "
            "A game allows 1, 3 or unlimited passes."
        ),
    ]
    if not words.spoken and context.setting("deck") == "fourcolour":
        paragraphs.append(
            say(
                "Four colours\n"
                "With that deck, blue clubs count as black and orange diamonds as red."
            )
        )
    text, keyboard = "\n\n".join([*paragraphs, _scoring(context)]), way_back(context)
    if words.spoken:
        context.send(OutgoingMessage(text, headings=True, keyboard=keyboard))
        return
    # The picture comes last, or the text would push it off the screen.
    context.send(OutgoingMessage(text, headings=True))
    title = say("The rules of Klondike")
    context.send(OutgoingMessage(title, keyboard=keyboard, attachment=_sheet(context)))


def _sheet(context: HandlerContext) -> Picture:
    say = context.words.say
    sheet = {
        # Translators: This and the next two are headings in the picture of the rules.
        "goal": say("Send each suit home, from ace to king"),
        "columns": say("Build down, red and black in turn"),
        "stock": say("Draw from the stock, and play the top card"),
        "four_colour": context.setting("deck") == "fourcolour",
        "dark": context.words.dark,
    }
    return Picture("rules", sheet)


def _scoring(context: HandlerContext) -> str:
    return context.words.say(
        "Scoring, if you turn it on\n"
        "Standard: waste to column +5, a card home +10, turning a card up +5, back from a "
        "foundation −15. Turning the waste over is −100 in draw 1, and −20 in draw 3 from the "
        "third time on. Never below 0.\n"
        "Vegas: you start at −52, with +5 for each card home and −5 for each card back."
    )


ROUTES: Routes = (
    CommandRoute("help", help_page),
    CommandRoute("rules", rules_text),
    ButtonRoute("help", help_page, "|".join(["", *_PAGES])),
    ButtonRoute("rules", rules_text),
)
