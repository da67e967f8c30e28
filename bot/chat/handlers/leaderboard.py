"""/top, and joining and leaving a group's leaderboard."""

from datetime import date

from bot.chat.buttons import NUMBER, Keyboard, ShownOn
from bot.chat.handlers import zone
from bot.chat.handlers.context import Declined, HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.jobs.names import take_name_out
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.posts import top
from bot.chat.posts.lines import leave_button
from bot.chat.preferences import choose
from bot.play import daily, leaderboard
from bot.storage.models import Challenge

_LISTED = 20


def join(context: HandlerContext, posted: Challenge) -> None:
    if leaderboard.join(context, posted, context.incoming.player):
        text = context.words.say(
            "You are on that group's leaderboard. From today your daily deals count there, "
            "however you start them, and the group sees your first name and your results."
        )
        keyboard = [[leave_button(context.words, posted.chat_id)]]
        context.send(OutgoingMessage(text, keyboard=keyboard))
    zone.ask_once(context)  # it decides which wins are on time
    if posted.day and not daily.is_on_time(context, date.fromisoformat(posted.day), context.now):
        context.answer(
            context.words.say("That day is over for you. A win ranks in its post, but not in /top.")
        )


def top_command(context: HandlerContext) -> None:
    if context.chat.is_group:
        top.post(context)
    else:
        context.send(_own_leaderboards(context))


def _own_leaderboards(context: HandlerContext) -> OutgoingMessage:
    """No one else's name: they joined the group's leaderboard, and not this chat."""
    words, say = context.words, context.words.say
    joined = sorted(leaderboard.of_player(context), key=lambda member: member.since)[:_LISTED]
    if not joined:
        text = say(
            "Leaderboards belong to groups. Add me to one, send /daily there, and tap Play to join."
        )
        return OutgoingMessage(text)
    lines = [say("Your leaderboards")]
    keyboard: Keyboard = []
    for number, member in enumerate(joined, 1):
        day = words.date(date.fromisoformat(member.since), with_year=True)
        wins = top.wins_text(member.wins, member.unaided_wins, words)
        # Translators: One of the leaderboards that a player is on. {wins} is such as "3 wins".
        line = say("Joined {day}: {wins}", day=day, wins=wins)
        leave = leave_button(words, member.chat_id)
        if len(joined) > 1:
            line, leave["text"] = f"{number}. {line}", say("Leave leaderboard {n}", n=number)
        lines.append(line)
        keyboard.append([leave])
    lines += ["", say("Send /top in a group to see everyone there.")]
    return OutgoingMessage("\n".join(lines), headings=True, keyboard=keyboard)


def leave(context: HandlerContext) -> None:
    """It takes off whoever taps it, and nobody else."""
    say, user_id = context.words.say, context.incoming.player.id
    asked = context.chat.id if context.chat.is_group else int(context.argument or 0)
    is_sure = context.was_tapped_on(ShownOn.CONFIRMATION)
    if not is_sure and leaderboard.has_earlier_wins(context, asked, user_id):
        argument = str(user_id) if context.chat.is_group else context.argument
        context.ask_to_confirm(_leaving_question(context), say("Yes"), "leave", argument)
    elif group_id := leaderboard.leave(context, asked, user_id):
        take_name_out(context, group_id, user_id)
        context.answer(
            left := say("You have left the leaderboard, and your name is off its posts.")
        )
        if not context.chat.is_group:
            context.send_or_edit(OutgoingMessage(left))
    else:
        context.answer(say("You are not on that leaderboard."))


def _leaving_question(context: HandlerContext) -> str:
    return context.words.say("Leave the leaderboard? If you join again, you start from no wins.")


def _require_asker(context: HandlerContext) -> None:
    """In a group the yes carries the id of the one who asked. Others are told whose it is."""
    asker = int(context.argument or 0)
    if context.chat.is_group and asker != context.incoming.player.id:
        if name := leaderboard.names(context, [asker]).get(asker):
            context.answer(f"{name}: {_leaving_question(context)}")
        else:
            context.answer(context.words.say("That question is no longer open."))
        raise Declined


def stop_telling_wins(context: HandlerContext) -> None:
    context.require_admin()
    choose(context.chat, "wins", "off")
    context.answer(context.words.say("Wins are no longer posted here. /settings can change that."))


ROUTES: Routes = (
    CommandRoute("top", top_command),
    ButtonRoute("leave", leave, f"(-?{NUMBER})?", before_yes=_require_asker),
    ButtonRoute("quiet", stop_telling_wins),
)
