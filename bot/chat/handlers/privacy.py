"""/privacy and /forget."""

from bot.chat.buttons import Verb
from bot.chat.handlers.challenges import refresh_post
from bot.chat.handlers.visit import Visit
from bot.play import membership


def privacy(visit: Visit) -> None:
    text = visit.words.say(
        "What Kabal stores\n"
        "This chat's id, language and settings, and its games with their moves and times. "
        "In a group, the id and first name of whoever moved last. "
        "If you make or join a challenge, your id and first name, which its ranking shows to "
        "that group and its players.\n\n"
        "What it doesn't\n"
        "Your messages are not stored or logged. A reply that quotes one is kept only until it "
        "is sent.\n\n"
        "Deleting it\n"
        "/forget deletes this chat's data. In private it also removes your name and results "
        "everywhere. Messages already sent, and backups of this bot, may last longer."
    )
    visit.send({"text": text, "headings": True})


def forget_command(visit: Visit) -> None:
    if visit.refuses_non_admin():
        return
    say = visit.words.say
    if visit.sitting.chat.is_group:
        question = say(
            "Delete all this group's games, statistics and settings? It can't be undone."
        )
    else:
        question = say(
            "Delete all your games, statistics and settings, and your name and results in every "
            "group and challenge? It can't be undone."
        )
    visit.ask_to_confirm(question, say("Yes, delete everything"), Verb.FORGET)


def forget_button(visit: Visit) -> None:
    say = visit.words.say
    for left in membership.forget(visit.sitting, {"text": say("That challenge is over.")}):
        refresh_post(visit, left)
    visit.send({"text": say("Everything is deleted. Send /start to begin anew.")})
