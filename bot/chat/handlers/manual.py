"""/help and /rules."""

from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.words import N_


def help_text(context: HandlerContext) -> None:
    say = context.words.say
    paragraphs = [
        say(
            "Tap a move\n"
            "9♥ → 10♣ moves a card onto another, → ▢ to an empty column, and 🏠 home. "
            "⏩ draws until a card you have seen is on top, and plays it. "
            "Next playable draws until a card fits. More… has every other move."
        ),
        say(
            "Or type it\n"
            "d draws, and ddd draws three times\n"
            "35 moves from column 3 to 5\n"
            "w5 moves the waste card to column 5\n"
            "3f and wf send a card home\n"
            "9h plays 9♥ where it fits; 9h 3 or 9h on 10c says where\n"
            "u undoes, h hints, n is Next playable\n"
            "One message can hold many moves: d d 35 as"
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
            "/new deals. Try /new easy, /new 4711 or /new draw3 vegas\n"
            "/board and /text show the table again\n"
            "/daily and /challenge share a deal with others\n"
            "/games resumes an earlier game\n"
            "/export gives a file that you can send back\n"
            "/stats, /settings, /rules, /privacy"
        ),
        _scoring(context),
    ]
    if context.chat.is_group:
        paragraphs.append(
            say(
                "In a group\n"
                "Everyone shares one table. Type moves in a reply to it, or after /m. "
                "Only admins change settings."
            )
        )
    context.send(OutgoingMessage("\n\n".join(paragraphs), headings=True))


def rules_text(context: HandlerContext) -> None:
    say = context.words.say
    paragraphs = [
        say(
            "The goal\n"
            "Get all 52 cards home to the four foundations, one for each suit, from ace to king."
        ),
        say(
            "The columns\n"
            "The seven columns build down in alternating colours, such as 9♥ on 10♣. "
            "A face-up card moves with all that lies on it, and a face-down card turns up when it "
            "is free. Only a king can start an empty column. "
            "A foundation's top card may come back to a column."
        ),
        say(
            "The stock\n"
            "Draw one or three cards at a time to the waste, where only the top card is free. "
            "When the stock is empty, a draw turns the waste over for another pass. "
            "A game allows 1, 3 or unlimited passes."
        ),
        say("Four colours\nWith that deck, blue clubs count as black and orange diamonds as red."),
        _scoring(context),
    ]
    context.send(OutgoingMessage("\n\n".join(paragraphs), headings=True))


def _scoring(context: HandlerContext) -> str:
    return context.words.say(
        "Scoring, if you turn it on\n"
        "Standard: waste to column +5, a card home +10, turning a card up +5, back from a "
        "foundation −15. Turning the waste over is −100 in draw 1, and −20 in draw 3 from the "
        "third time on. Never below 0.\n"
        "Vegas: you start at −52, with +5 for each card home and −5 for each card back."
    )


ROUTES: Routes = (
    CommandRoute("help", help_text, N_("How to play here"), aliases=("hjelp",)),
    CommandRoute("rules", rules_text, N_("The rules of Klondike"), aliases=("regler",)),
    ButtonRoute("help", help_text),
)
