"""The daily deal and challenges: making one, joining it, and its ranking."""

import secrets
from dataclasses import dataclass

from bot.engine import Rules
from bot.play.context import PlayContext, Player
from bot.storage import challenges, games
from bot.storage.challenges import Attempt
from bot.storage.models import Challenge, Entrant, Game

DAILY_RULES = Rules()


@dataclass(frozen=True, slots=True)
class Ranking:
    winners: list[Attempt]
    """Fewest moves first. Of equals, one without help comes first."""
    playing: int


def stored_daily(context: PlayContext, day: str) -> int | None:
    return challenges.daily_deal(context.session, day)


def store_daily(context: PlayContext, day: str, number: int) -> int:
    challenges.store_daily_deal(context.session, day, number)
    return stored_daily(context, day) or number


def host(context: PlayContext, number: int, rules: Rules, day: str | None = None) -> Challenge:
    """The seat's challenge for this deal. Asking again gives the same one, with its ranking."""
    challenge = challenges.find_challenge(context.session, context.seat, number, rules)
    if not challenge:
        challenge = Challenge(
            token=secrets.token_hex(8),
            chat_id=context.chat.id,
            topic_id=context.seat.topic_id,
            deal=str(number),
            rules=rules,
            day=day,
        )
        context.session.add(challenge)
        context.session.flush()
    return challenge


def find(context: PlayContext, token: str) -> Challenge | None:
    return context.session.get(Challenge, token)


def join(context: PlayContext, challenge: Challenge, player: Player) -> None:
    entrant = Entrant(challenge_token=challenge.token, user_id=player.id, name=player.name)
    context.session.merge(entrant)


def entered_with(context: PlayContext, game: Game) -> list[Challenge]:
    """The challenges on this game's deal that the private chat's user has joined."""
    if game.imported:
        return []
    joined = challenges.joined_by(context.session, context.chat.id)
    return [found for found in joined if (found.deal, found.rules) == (game.deal, game.rules)]


def ranks(context: PlayContext, game: Game) -> bool:
    session, seat = context.session, context.seat
    return game is games.first_game_of(session, seat, int(game.deal), game.rules, context.now)


def ranking(context: PlayContext, challenge: Challenge) -> Ranking:
    first: dict[int, Attempt] = {}
    for attempt in challenges.attempts(context.session, challenge):
        first.setdefault(attempt.user_id, attempt)
    winners = [attempt for attempt in first.values() if attempt.moves]
    winners.sort(key=lambda attempt: (attempt.moves, attempt.assisted))
    return Ranking(winners, len(first) - len(winners))
