"""Challenges, of which a group's daily is one kind: making one, joining it, and its ranking."""

import secrets
from dataclasses import dataclass

from bot.engine import Rules
from bot.play import daily as dailies
from bot.play import dealing
from bot.play.context import PlayContext, Player
from bot.play.daily import Daily, daily_of
from bot.storage import challenges, members
from bot.storage.challenges import Attempt
from bot.storage.models import Challenge, Entrant, Game


@dataclass(frozen=True, slots=True)
class Ranking:
    winners: list[Attempt]
    """Wins without help first, then fewest card moves, then the earlier start."""
    others: list[Attempt]
    """Most cards home first."""
    counts_draws: bool = False
    """The order of release 1.0: fewest moves of any kind, and help only between equals."""


def find_or_create(context: PlayContext, number: int, rules: Rules) -> Challenge:
    """The seat's challenge for this deal. Asking again gives the same one, with its ranking."""
    found = challenges.find_challenge(context.session, context.seat, number, rules)
    return found or _create(context, number, rules, None)


def find_or_create_daily(context: PlayContext, daily: Daily) -> Challenge:
    day, topic_id = daily.day.isoformat(), context.seat.topic_id
    in_topics = challenges.of_day(context.session, context.chat.id, day, daily.draw)
    found = next((challenge for challenge in in_topics if challenge.topic_id == topic_id), None)
    return found or _create(context, dailies.stored_deal(context, daily), daily.rules, day)


def deal_of(context: PlayContext, challenge: Challenge) -> int | None:
    """None for a daily that nobody has had dealt yet."""
    daily = daily_of(challenge)
    return dailies.stored_deal(context, daily) if daily else int(challenge.deal)


def find(context: PlayContext, token: str) -> Challenge | None:
    return context.session.get(Challenge, token)


def join(context: PlayContext, challenge: Challenge, player: Player) -> bool:
    """False if they had joined before."""
    entrant = Entrant(challenge_token=challenge.token, user_id=player.id, name=player.name)
    return context.session.merge(entrant) in context.session.new


def ranks(context: PlayContext, game: Game) -> bool:
    """Of a player's games of one deal only the first does, and never an imported one."""
    return game is dealing.first_game_of(context, int(game.deal), game.rules)


def entered_with(context: PlayContext, game: Game) -> list[Challenge]:
    """The challenges that rank this game's deal, and this private chat's user in it."""
    if context.chat.is_group:
        return []
    session = context.session
    entered = set(challenges.joined_with(session, game))
    for member in members.memberships(session, game.chat_id) if game.day else ():
        if game.day and member.since <= game.day:
            entered.update(challenges.of_day(session, member.chat_id, game.day, game.draw))
    return sorted(entered, key=lambda challenge: (challenge.chat_id, challenge.token))


def ranking(context: PlayContext, challenge: Challenge) -> Ranking:
    if daily := daily_of(challenge):
        return day_ranking(context, challenge.chat_id, daily, counts_draws=challenge.counts_draws)
    return _ranked(challenges.attempts(context.session, challenge), challenge.counts_draws)


def day_ranking(
    context: PlayContext, chat_id: int, daily: Daily, *, counts_draws: bool = False
) -> Ranking:
    day = daily.day.isoformat()
    return _ranked(
        challenges.attempts_of_day(context.session, chat_id, day, daily.draw), counts_draws
    )


def _ranked(attempts: list[Attempt], counts_draws: bool) -> Ranking:
    winners = [attempt for attempt in attempts if attempt.moves]
    if counts_draws:
        winners.sort(key=lambda winner: (winner.moves, winner.assisted))
    else:
        winners.sort(key=lambda winner: (winner.assisted, winner.card_moves))
    others = [attempt for attempt in attempts if not attempt.moves]
    return Ranking(winners, sorted(others, key=lambda other: -other.cards_home), counts_draws)


def _create(context: PlayContext, number: int | None, rules: Rules, day: str | None) -> Challenge:
    challenge = Challenge(
        token=secrets.token_hex(8),
        chat_id=context.chat.id,
        topic_id=context.seat.topic_id,
        deal=str(number or ""),
        rules=rules,
        day=day,
    )
    context.session.add(challenge)
    context.session.flush()
    return challenge
