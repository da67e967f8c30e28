"""The lines and buttons that several kinds of post share."""

from collections.abc import Sequence

from bot.chat.buttons import Button, InlineButton, ShownOn
from bot.chat.context import ChatContext
from bot.chat.daily_words import daily_name
from bot.chat.links import deal_link
from bot.chat.words import Words
from bot.play import challenges, days
from bot.play.challenges import Ranking
from bot.play.daily import Daily
from bot.storage.challenges import Attempt
from bot.storage.models import Challenge


def daily_title(context: ChatContext, daily: Daily) -> str:
    return daily_name(daily, days.today(context.chat, context.now), context.words)


def place_line(place: int, winner: Attempt, ranking: Ranking, words: Words) -> str:
    if ranking.counts_draws:
        result = words.moves(winner.moves)
    else:
        result = words.card_moves(winner.card_moves)
    if winner.assisted and not words.spoken:
        result += " *"
    elif winner.assisted:
        # Translators: {result} is "52 card moves". Help is a hint, an undo or the like.
        result = words.say("{result}, with help", result=result)
    return f"{place}. {winner.name}: {result}"


def footnote(shown: Sequence[Attempt], words: Words) -> list[str]:
    is_needed = not words.spoken and any(winner.assisted for winner in shown)
    return [words.say("* used help, such as a hint or undo")] if is_needed else []


def link_to(context: ChatContext, challenge: Challenge) -> str:
    number = challenges.deal_of(context, challenge)
    return deal_link(context.bot_name, number, challenge.rules, challenge.token)


def play_button(context: ChatContext, challenge: Challenge) -> InlineButton:
    return {"text": context.words.say("Play"), "url": link_to(context, challenge)}


def leave_button(words: Words, group_id: int | None = None) -> InlineButton:
    """In the group itself it needs no id."""
    button = Button(ShownOn.REPLY, "leave", argument=str(group_id or ""))
    # Translators: A button. A leaderboard is a group's standings in the daily deals.
    return button.labelled(words.say("Leave the leaderboard"))
