"""/help and /rules."""

from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.handlers.showing import way_back
from bot.chat.outbox.message import OutgoingMessage, Picture
from bot.engine import Card

_NINE, _TEN = Card.parse("9H"), Card.parse("TC")


def help_text(context: HandlerContext) -> None:
    say = context.words.say
    paragraphs = [
        say(
            "What to do\n"
            "Tap a move under the table, until all 52 cards are home. The first button is always "
            "a fair choice, though not always the best. /rules has the rules."
        ),
        _buttons(context),
        say(
            "Or type it\n"
            "`d` draws, and `ddd` draws three times\n"
            "`35` moves from column 3 to 5\n"
            "`w5` moves the waste card to column 5\n"
            "`3f` and `wf` send a card home\n"
            "`9h` plays the nine of hearts where it fits; `9h 3` or `9h on 10c` says where\n"
            "`u` undoes, `h` hints, `n` is Next playable\n"
            "One message can hold many moves: `d d 35 as`"
        ),
        say(
            "When in doubt\n"
            "/hint shows a move that wins. Hints can see the face-down cards.\n"
            "/check tells whether you can still win\n"
            "/rewind goes back to the last table that could be won\n"
            "/undo, /redo and /restart cost nothing"
        ),
        say(
            "Games\n"
            "Every move is saved, so come back when you like.\n"
            "/new deals. Or choose: `/new easy`, `/new 4711`, `/new draw3 vegas`\n"
            "/board and /text show the table again\n"
            "/daily and /challenge share a deal with others\n"
            "/games resumes an earlier game\n"
            "/export gives a file that you can send back\n"
            "/stats, /privacy"
        ),
        _settings(context),
        _scoring(context),
    ]
    if context.chat.is_group:
        paragraphs.append(
            say(
                "In a group\n"
                "Everyone shares one table. Type moves in a reply to it, or as in `/m d 35`. "
                "Only admins change settings."
            )
        )
    text = "\n\n".join(paragraphs)
    context.send(OutgoingMessage(text, headings=True, examples=True, keyboard=way_back(context)))


def _buttons(context: HandlerContext) -> str:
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
    if context.has_strip and words.spoken:
        lines.append(say("The drawn cards are listed in order. A button can draw to one for you"))
    elif context.has_strip:
        lines.append(
            say(
                "The strip at the bottom of the picture has the drawn cards in order. "
                "Gold ones can be played: ⏩ draws to the card and plays it"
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
    return "\n".join(lines)


def _settings(context: HandlerContext) -> str:
    say = context.words.say
    if context.words.spoken:
        view = say("`/set view picture` shows the table as a picture, in place of this text view")
    else:
        view = say(
            "`/set theme dark` dims the table for the evening\n"
            "`/set view text` is the text view, for a screen reader"
        )
    heading = say("Make it yours\n`/set auto more` also plays the obvious moves for you")
    return "\n".join((heading, view, say("/settings has all the choices")))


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
            ten=words.card(_TEN),
        ),
        say(
            "The stock\n"
            "Draw one or three cards at a time to the waste, where only the top card is free. "
            "When the stock is empty, a draw turns the waste over for another pass. "
            "A game allows 1, 3 or unlimited passes."
        ),
    ]
    if not words.spoken:
        context.send(OutgoingMessage(say("The rules of Klondike"), attachment=_sheet(context)))
        if context.setting("deck") == "fourcolour":
            paragraphs.append(
                say(
                    "Four colours\n"
                    "With that deck, blue clubs count as black and orange diamonds as red."
                )
            )
    text = "\n\n".join([*paragraphs, _scoring(context)])
    context.send(OutgoingMessage(text, headings=True, keyboard=way_back(context)))


def _sheet(context: HandlerContext) -> Picture:
    say = context.words.say
    sheet = {
        # Translators: This and the next two are headings in the picture of the rules.
        "goal": say("Send each suit home, from ace to king"),
        "columns": say("Build down, red and black in turn"),
        "stock": say("Draw from the stock, and play the top card"),
        "four_colour": context.setting("deck") == "fourcolour",
        "dark": context.setting("theme") == "dark",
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
    CommandRoute("help", help_text),
    CommandRoute("rules", rules_text),
    ButtonRoute("help", help_text),
)
