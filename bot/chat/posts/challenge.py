"""A challenge's post, or that of a group's daily: its link, and its ranking."""

from bot.chat.context import ChatContext
from bot.chat.links import share_link
from bot.chat.outbox.message import OutgoingMessage
from bot.chat.posts.lines import daily_title, footnote, link_to, place_line, play_button
from bot.chat.posts.named import Data, PostKind, Written
from bot.chat.words import Words
from bot.play import challenges, days
from bot.play.challenges import Ranking
from bot.play.daily import daily_of
from bot.storage.models import Challenge

_PLACES = 30


def post(context: ChatContext, challenge: Challenge) -> None:
    """At the bottom of the chat. A challenge has one post, so an earlier one gives way."""
    moved = context.words.say("This challenge has been posted again further down.")
    context.outbox.close_post(CHALLENGE.key(challenge.token), OutgoingMessage(moved))
    CHALLENGE.send(context, challenge.token, {"token": challenge.token})


def refresh(context: ChatContext, challenge: Challenge) -> None:
    """If it has been posted. A post that a group lost by becoming a supergroup is sent anew."""
    there = context.elsewhere(challenge.chat_id, challenge.topic_id)
    if there and (posted := CHALLENGE.find(there, challenge.token)):
        CHALLENGE.send(there, challenge.token, posted.data)


def _write(context: ChatContext, data: Data) -> Written:
    words, say = context.words, context.words.say
    challenge = challenges.find(context, data["token"])
    assert challenge, "a chat's challenges and posts are deleted together"
    daily, ranking = daily_of(challenge), challenges.ranking(context, challenge)
    link, buttons = link_to(context, challenge), [play_button(context, challenge)]
    lines = [daily_title(context, daily) if daily else say("A challenge")]
    if deal := challenges.deal_of(context, challenge):
        lines.append(words.game(deal, challenge.rules))
    if daily:
        lines.append(say("Play it in private. That puts your name on this group's leaderboard."))
        if not days.has_zone(context.chat):
            lines.append(say("A new deal comes at midnight UTC. /settings has the time zone."))
    elif context.chat.is_group:
        lines.append(say("Play it in private. Those who do are ranked here by name."))
    else:
        lines.append(say("Send friends this link. You and those who open it are ranked by name."))
        invitation = say("I challenge you to this deal of solitaire.")
        buttons.append({"text": say("Share"), "url": share_link(link, invitation)})
    shown = [*ranking.winners, *ranking.others][:_PLACES]
    text = "\n".join([*lines, link, "", say("Ranking"), *_ranking_lines(ranking, words)])
    # Only links: any other button would make a forwarded copy lose them all.
    message = OutgoingMessage(text, headings=True, keyboard=[buttons])
    return Written(message, [attempt.user_id for attempt in shown])


def _ranking_lines(ranking: Ranking, words: Words) -> list[str]:
    winners = ranking.winners[:_PLACES]
    others = ranking.others[: _PLACES - len(winners)]
    lines = [place_line(place, winner, ranking, words) for place, winner in enumerate(winners, 1)]
    if not winners:
        lines.append(words.say("Nobody has won it yet."))
    for other in others:
        # Translators: In a ranking: a player who has not won, and how far they have come.
        line = words.plural(
            "{name}: {n} card home", "{name}: {n} cards home", other.cards_home, name=other.name
        )
        lines.append(line)
    if more := len(ranking.winners) + len(ranking.others) - len(winners) - len(others):
        lines.append(words.plural("{n} more has played.", "{n} more have played.", more))
    lines += footnote(winners, words)
    if ranking.counts_draws:
        lines += ["", words.say("The fewest moves win, draws included.")]
    else:
        order = words.say("Wins without help lead, then fewest card moves. Free draws don't count.")
        lines += ["", order]
    return lines


CHALLENGE = PostKind("challenge", _write, without=None)
