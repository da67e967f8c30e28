"""The daily deal and challenges: making one, joining it, and its ranking."""

import secrets
from dataclasses import dataclass

from bot.engine import Rules
from bot.play.sitting import Player, Sitting
from bot.storage import challenges, games
from bot.storage.challenges import Attempt
from bot.storage.models import Challenge, Entrant, Game

DAILY_RULES = Rules()


@dataclass(frozen=True, slots=True)
class Ranking:
    winners: list[Attempt]
    """Fewest moves first. Of equals, one without help comes first."""
    playing: int


def stored_daily(sitting: Sitting, day: str) -> int | None:
    return challenges.daily_deal(sitting.session, day)


def store_daily(sitting: Sitting, day: str, number: int) -> int:
    challenges.store_daily_deal(sitting.session, day, number)
    return stored_daily(sitting, day) or number


def host(sitting: Sitting, number: int, rules: Rules, day: str | None = None) -> Challenge:
    """The seat's challenge for this deal. Asking again gives the same one, with its ranking."""
    challenge = challenges.find_challenge(sitting.session, sitting.seat, number, rules)
    if not challenge:
        challenge = Challenge(
            token=secrets.token_hex(8),
            chat_id=sitting.chat.id,
            topic_id=sitting.seat.topic_id,
            deal=str(number),
            rules=rules,
            day=day,
        )
        sitting.session.add(challenge)
        sitting.session.flush()
    return challenge


def find(sitting: Sitting, token: str) -> Challenge | None:
    return sitting.session.get(Challenge, token)


def join(sitting: Sitting, challenge: Challenge, player: Player) -> None:
    entrant = Entrant(challenge_token=challenge.token, user_id=player.id, name=player.name)
    sitting.session.merge(entrant)


def entered_with(sitting: Sitting, game: Game) -> list[Challenge]:
    """The challenges on this game's deal that the private chat's user has joined."""
    if game.imported:
        return []
    joined = challenges.joined_by(sitting.session, sitting.chat.id)
    return [found for found in joined if (found.deal, found.rules) == (game.deal, game.rules)]


def ranks(sitting: Sitting, game: Game) -> bool:
    session, seat = sitting.session, sitting.seat
    return game is games.first_game_of(session, seat, int(game.deal), game.rules, sitting.now)


def ranking(sitting: Sitting, challenge: Challenge) -> Ranking:
    first: dict[int, Attempt] = {}
    for attempt in challenges.attempts(sitting.session, challenge):
        first.setdefault(attempt.user_id, attempt)
    winners = [attempt for attempt in first.values() if attempt.moves]
    winners.sort(key=lambda attempt: (attempt.moves, attempt.assisted))
    return Ranking(winners, len(first) - len(winners))
