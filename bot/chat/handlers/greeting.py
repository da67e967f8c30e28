"""The first words in a group that adds the bot."""

from bot.chat.handlers.context import HandlerContext


def greet(context: HandlerContext) -> None:
    text = context.words.say(
        "Hello! I deal Klondike solitaire. Send /start for one table that the whole group plays, "
        "or /daily for a deal that each of you plays in private."
    )
    context.answer(text)
