"""/privacy and /forget."""

from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.jobs.lookups import GamesDeleted
from bot.chat.jobs.names import take_name_out
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.seat import Show
from bot.play import forgetting


def privacy(context: HandlerContext) -> None:
    say = context.words.say
    paragraphs = (
        say(
            "What Kabal stores\n"
            "This chat's id, language and settings, any time zone and reminder that it has set, "
            "and its games with their moves and times. In a group, the id and first name of those "
            "who have moved in each game."
        ),
        say(
            "What others see\n"
            "If you make or join a challenge, or join a group's leaderboard, your id and first "
            "name are stored with it. That chat then sees your name and your results, and when you "
            "win a daily deal. /top lets you leave a leaderboard."
        ),
        say(
            "What it doesn't store\n"
            "Your messages are not logged, and not kept. One that must wait its turn, or a reply "
            "that quotes one, is stored only for that moment."
        ),
        say(
            "Deleting it\n"
            "/forget deletes this chat's data. In private it also takes your name and results out "
            "of every ranking and post. Forwarded copies, messages that I can no longer change, "
            "and backups of this bot may last longer."
        ),
    )
    text = "\n\n".join(paragraphs)
    context.send(OutgoingMessage(text, headings=True))


def forget_command(context: HandlerContext) -> None:
    context.require_admin()
    say = context.words.say
    if context.chat.is_group:
        question = say(
            "Delete all this group's games, statistics and settings? It can't be undone."
        )
    else:
        question = say(
            "Delete all your games, statistics and settings, and your name and results in every "
            "group and challenge? It can't be undone."
        )
    context.ask_to_confirm(question, say("Yes, delete everything"), "forget")


def forget_button(context: HandlerContext) -> None:
    say = context.words.say
    if forgetting.has_many_games(context):
        context.fetch_and_rerun(GamesDeleted(context.chat.id))
    forgotten = forgetting.forget(context)
    context.outbox.clear_chat(
        OutgoingMessage(say("This post is over: the chat's data was deleted."))
    )
    for seat in forgotten.seats:
        context.at(seat).outbox.show(Show.WORDS)
    for chat_id in forgotten.chat_ids:
        take_name_out(context, chat_id, context.chat.id)
    context.send(OutgoingMessage(say("Everything is deleted. Send /start to begin anew.")))


ROUTES: Routes = (
    CommandRoute("privacy", privacy),
    CommandRoute("forget", forget_command),
    ButtonRoute("forget", forget_button, is_admins_confirmation=True),
)
