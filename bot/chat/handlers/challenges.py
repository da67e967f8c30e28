"""/daily, /challenge, their links and their rankings."""

from datetime import UTC, datetime

from bot.chat.buttons import Button, ShownOn
from bot.chat.context import ChatContext
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.deals import current_or_new, deal, open_deal
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.jobs.kinds import busy_text
from bot.chat.jobs.lookups import SeededDeal
from bot.chat.links import TOKEN, challenge_link, read_link
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.words import Words
from bot.play import challenges
from bot.play import daily as dailies
from bot.play.challenges import Ranking
from bot.play.daily import Daily
from bot.play.dealing import DealRequest
from bot.storage.models import Challenge, Game

_PLACES_SHOWN = 30


def daily(context: HandlerContext) -> None:
    context.require_same_table()
    day = datetime.fromtimestamp(context.incoming.date or context.now, UTC).date()
    today = Daily(day)
    number = dailies.stored_deal(context, today)
    if not number and (found := context.fetch_and_rerun(SeededDeal(today.rules, today.seed))):
        number = dailies.store_deal(context, today, found)
    if not number:
        context.answer(busy_text(context.words))
    elif context.chat.is_group:
        _post(context, challenges.host_daily(context, today))
    else:
        context.answer(
            context.words.say(
                "The deal of {day} is the same for everyone, and can be won.", day=day
            )
        )
        open_deal(context, number, today.rules)


def challenge(context: HandlerContext) -> None:
    context.require_same_table()
    game = current_or_new(context)
    hosted = challenges.host(context, int(game.deal), game.rules)
    if not context.chat.is_group:
        challenges.join(context, hosted, context.incoming.player)
    _post(context, hosted)


def open_link(context: HandlerContext) -> bool:
    """Act on /start's parameter. False if it is not a challenge."""
    say = context.words.say
    link = read_link(context.argument)
    if not link:
        context.answer(say("That link holds no deal. It may have been cut short."))
        return False
    number, rules, token = link
    if context.chat.is_group:
        deal(context, DealRequest(rules, number))
        return True
    found = challenges.find(context, token) if token else None
    if found and (int(found.deal), found.rules) != (number, rules):
        found = None
    if found:
        challenges.join(context, found, context.incoming.player)
        text = say(
            "You are in the challenge, and its ranking will show your name. "
            "Your first game of this deal counts, and the fewest moves win."
        )
        context.answer(text)
    game = open_deal(context, number, rules)
    if found and game.was_won:
        refresh_post(context, found)
    return True


def ranking_button(context: HandlerContext) -> None:
    """Only the challenge's own post is filled: names in another could not be forgotten."""
    found, say = challenges.find(context, context.argument), context.words.say
    if not found or found.chat_id != context.chat.id:
        context.toast = say("That challenge is over.")
        return
    if message_id := context.outbox.post_id(_post_key(found)):
        refresh_post(context, found)
    if context.tap and context.tap.message_id == message_id:
        context.toast = say("The ranking is up to date.")
    else:
        context.toast = say("This challenge has been posted again further down.")


def report_win(context: HandlerContext, game: Game) -> None:
    """The winner hears only their own place: names stand in one post, where they can be removed."""
    joined = challenges.entered_with(context, game)
    if joined and game.is_retry:
        text = context.words.say("This win doesn't rank: only your first game of the deal does.")
        context.send(OutgoingMessage(text))
        return
    for entered in joined:
        refresh_post(context, entered)
        winners = [winner.user_id for winner in challenges.ranking(context, entered).winners]
        if len(winners) > 1 and context.chat.id in winners:
            place = winners.index(context.chat.id) + 1
            text = context.words.say(
                "You are number {place} of the {n} who have won this challenge.",
                place=place,
                n=len(winners),
            )
            context.send(OutgoingMessage(text))


def refresh_post(context: ChatContext, hosted: Challenge) -> None:
    """Bring the ranking up to date where the challenge was posted, or post it if that is lost."""
    if host := context.elsewhere(hosted.chat_id, hosted.topic_id):
        host.outbox.send(_invitation(host, hosted), post=_post_key(hosted))


def _post(context: HandlerContext, hosted: Challenge) -> None:
    """A challenge has one post, so that no copy keeps a name that was to be forgotten."""
    moved = context.words.say("This challenge has been posted again further down.")
    context.outbox.close_post(_post_key(hosted), OutgoingMessage(moved))
    context.outbox.send(_invitation(context, hosted), post=_post_key(hosted))


def _post_key(hosted: Challenge) -> str:
    return f"challenge:{hosted.token}"


def _invitation(host: ChatContext, hosted: Challenge) -> OutgoingMessage:
    words = host.words
    say = words.say
    link = challenge_link(host.bot_name, int(hosted.deal), hosted.rules, hosted.token)
    title = say("The deal of {day}", day=hosted.day) if hosted.day else say("A challenge")
    if host.chat.is_group:
        how = say("Play it in private. The fewest moves win.")
    else:
        how = say("Send friends this link. You and those who open it are ranked by name.")
    head = "\n".join((title, words.game(hosted.deal, hosted.rules), how, link))
    refresh = Button(ShownOn.REPLY, "ranking", argument=hosted.token).labelled(
        say("Update ranking")
    )
    return OutgoingMessage(
        f"{head}\n\n{_ranking_text(challenges.ranking(host, hosted), words)}",
        headings=True,
        keyboard=[[{"text": say("Play"), "url": link}, refresh]],
    )


def _ranking_text(ranking: Ranking, words: Words) -> str:
    shown = ranking.winners[:_PLACES_SHOWN]
    lines = [words.say("Ranking")]
    for place, winner in enumerate(shown, 1):
        mark = " *" if winner.assisted else ""
        lines.append(f"{place}. {winner.name}: {words.moves(ranking.moves_of(winner))}{mark}")
    if not shown:
        lines.append(words.say("Nobody has won it yet."))
    if more := len(ranking.winners) - len(shown):
        lines.append(words.plural("{n} more has won.", "{n} more have won.", more))
    if playing := len(ranking.others):
        lines.append(words.plural("{n} is still playing.", "{n} are still playing.", playing))
    if any(winner.assisted for winner in shown):
        lines.append(words.say("* used hint, check, undo, rewind or restart"))
    return "\n".join(lines)


ROUTES: Routes = (
    CommandRoute("daily", daily),
    CommandRoute("challenge", challenge),
    ButtonRoute("daily", daily),
    ButtonRoute("challenge", challenge),
    ButtonRoute("ranking", ranking_button, TOKEN),
)
