"""/privacy and /forget."""

from bot.chat.handlers.challenges import refresh_post
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.jobs.lookups import GamesDeleted
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.outbox.seat import Show
from bot.play import forgetting


def privacy(context: HandlerContext) -> None:
    text = context.words.say(
        "What Kabal stores\n"
        "This chat's id, language and settings, and its games with their moves and times. "
        "In a group, the id and first name of whoever moved last. "
        "If you make or join a challenge, your id and first name, which its ranking shows to "
        "that group and its players.\n\n"
        "What it doesn't\n"
        "Your messages are not logged, and not kept. One that must wait its turn, or a reply "
        "that quotes one, is stored only for that moment.\n\n"
        "Deleting it\n"
        "/forget deletes this chat's data. In private it also removes your name and results "
        "everywhere. Messages already sent, and backups of this bot, may last longer."
    )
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
    has_own_menu = "menu" in context.chat.settings
    forgotten = forgetting.forget(context)
    context.outbox.clear_chat(OutgoingMessage(say("That challenge is over.")))
    if has_own_menu:
        context.outbox.set_command_menu(None)
    for seat in forgotten.seats:
        context.at(seat).outbox.show(Show.WORDS)
    for left in forgotten.challenges:
        refresh_post(context, left)
    context.send(OutgoingMessage(say("Everything is deleted. Send /start to begin anew.")))


ROUTES: Routes = (
    CommandRoute("privacy", privacy),
    CommandRoute("forget", forget_command),
    ButtonRoute("forget", forget_button, is_admins_confirmation=True),
)
