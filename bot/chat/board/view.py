"""All that a board shows, lifted out of its transaction."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from bot.chat.preferences import SETTINGS, setting
from bot.engine import Table
from bot.engine.offers import Ending, Offers, offers
from bot.engine.seen import SeenTable
from bot.play.daily_status import DailyStatus, status_of
from bot.play.events import LastEvent, last_event
from bot.storage import movers
from bot.storage.models import Game, Seat

MOVES_PAGE = 0
MENU_PAGE = -1
"""The keyboard's pages. Those of More… count from 1."""


class Win(NamedTuple):
    """The game's first win, as far as it is known."""

    day: str | None = None
    card_moves: int | None = None
    score: int | None = None
    is_unaided: bool = False
    movers: tuple[str, ...] = ()
    """Those who share a group's win."""


@dataclass(frozen=True)
class BoardView:
    game_id: int
    version: int
    deal: str
    table: Table
    move_count: int
    last: LastEvent
    page: int
    mover: str | None
    settings: Mapping[str, str]
    """The value in force of each setting."""
    is_known_winnable: bool = False
    """The deal, that is. The table may be lost."""
    win: Win | None = None
    days: DailyStatus = field(default_factory=DailyStatus)
    bot_name: str = ""
    """For links. Whoever sends the board knows it."""

    @property
    def language(self) -> str:
        return self.settings["language"]

    @property
    def as_text(self) -> bool:
        return self.settings["view"] == "text"

    @property
    def has_strip(self) -> bool:
        return self.settings["strip"] == "on"

    @property
    def is_dark(self) -> bool:
        return self.settings["theme"] == "dark"

    @cached_property
    def seen(self) -> SeenTable:
        return SeenTable.of(self.table)

    @cached_property
    def offers(self) -> Offers:
        return offers(self.seen, strip=self.has_strip)

    @property
    def ending(self) -> Ending | None:
        """A hint that still sees a way on takes the ending's place."""
        return None if self.last.hint else self.offers.ending

    def without_names(self) -> "BoardView":
        """For any message but the board itself, since /forget could not change it."""
        return replace(self, mover=None, win=self.win and self.win._replace(movers=()))


def view_of(seat: Seat, game: Game) -> BoardView:
    chat, table = seat.chat, game.table
    return BoardView(
        game_id=game.id,
        version=game.version,
        deal=game.deal,
        table=table,
        move_count=game.move_count,
        last=last_event(seat, table.rules),
        page=seat.page,
        mover=seat.mover_name,
        settings={name: setting(chat, name) for name in SETTINGS},
        win=_win_of(seat, game) if table.is_won else None,
        days=status_of(seat, game),
        is_known_winnable=game.is_known_winnable,
    )


def _win_of(seat: Seat, game: Game) -> Win:
    is_unaided = game.was_won and game.is_unaided
    names = tuple(movers.names(game)) if seat.chat.is_group else ()
    return Win(game.day, game.card_moves, game.win_score, is_unaided, names)
