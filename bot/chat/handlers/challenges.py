"""/challenge, a group's daily, and their links."""

from bot.chat.handlers import leaderboard
from bot.chat.handlers.context import Declined, HandlerContext
from bot.chat.handlers.deals import deal, deal_unless_playing, open_deal
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.jobs.kinds import busy_text
from bot.chat.jobs.lookups import SeededDeal
from bot.chat.jobs.progress import schedule_progress, show_progress
from bot.chat.links import TOKEN, read_link
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.posts import challenge as challenge_post
from bot.play import challenges
from bot.play import daily as dailies
from bot.play.daily import Daily
from bot.play.dealing import DealRequest
from bot.storage.models import Challenge


def require_deal_of(context: HandlerContext, daily: Daily) -> int:
    """The solver finds it the first time that anyone asks."""
    if number := dailies.stored_deal(context, daily):
        return number
    if found := context.fetch_and_rerun(SeededDeal(daily.rules, daily.seed)):
        return dailies.store_deal(context, daily, found)
    context.answer(busy_text(context.words))
    raise Declined


def post_daily(context: HandlerContext, daily: Daily) -> None:
    require_deal_of(context, daily)
    challenge_post.post(context, challenges.find_or_create_daily(context, daily))


def challenge(context: HandlerContext) -> None:
    context.require_same_table()
    game, say = deal_unless_playing(context), context.words.say
    found = challenges.find_or_create(context, int(game.deal), game.rules)
    if not context.chat.is_group:
        challenges.join(context, found, context.incoming.player)
        schedule_progress(context, game)
    challenge_post.post(context, found)
    if context.chat.is_group or challenges.ranks(context, game):
        return
    if game.imported:
        text = say("An imported game is not ranked. Tap Play for a game of this deal that is.")
    else:
        text = say("This game is not ranked: only your first of the deal is. Play brings it back.")
    context.send(OutgoingMessage(text))


def try_to_open_link(context: HandlerContext) -> bool:
    """Act on /start's parameter. False if it deals nothing."""
    say = context.words.say
    link = read_link(context.argument)
    if not link:
        context.answer(say("That link holds no deal. It may have been cut short."))
        return False
    number, rules, token = link
    found = challenges.find(context, token) if token else None
    if found and (found.rules != rules or number not in (None, challenges.deal_of(context, found))):
        found = None
    if found:
        day = dailies.daily_of(found)
        number = require_deal_of(context, day) if day else int(found.deal)
    if not number:
        context.answer(say("That challenge is over."))
        return False
    if context.chat.is_group:
        deal(context, DealRequest(rules, number))
        return True
    if found:
        _enter(context, found)
    elif token:
        context.answer(say("That challenge is over, so nobody is ranked. Here is its deal."))
    game = open_deal(context, number, rules)
    if found and game.started_at:
        show_progress(context, game)
        schedule_progress(context, game)
    return True


def _enter(context: HandlerContext, found: Challenge) -> None:
    if found.day:
        leaderboard.join(context, found)
    elif challenges.join(context, found, context.incoming.player):
        text = context.words.say(
            "You are in the challenge, and its ranking will show your name. "
            "Your first game of this deal counts."
        )
        context.answer(text)


def ranking_button(context: HandlerContext) -> None:
    """On posts of release 1.0. Only the challenge's own is filled, where names can be removed."""
    found, say = challenges.find(context, context.argument), context.words.say
    if not found or found.chat_id != context.chat.id:
        context.toast = say("That challenge is over.")
        return
    if message_id := context.outbox.post_id(challenge_post.CHALLENGE.key(found.token)):
        challenge_post.refresh(context, found)
    if context.tap and context.tap.message_id == message_id:
        context.toast = say("The ranking is up to date.")
    else:
        context.toast = say("This challenge has been posted again further down.")


ROUTES: Routes = (
    CommandRoute("challenge", challenge),
    ButtonRoute("challenge", challenge),
    ButtonRoute("ranking", ranking_button, TOKEN),
)
