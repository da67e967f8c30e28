"""Where, when and by whom something is played."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy.orm import Session

from bot.storage.models import Chat, Game, Seat


class Player(NamedTuple):
    id: int
    name: str


@dataclass(slots=True)
class PlayContext:
    session: Session
    seat: Seat
    now: float
    player: Player | None = None

    @property
    def chat(self) -> Chat:
        return self.seat.chat

    @property
    def game(self) -> Game | None:
        return self.seat.game
