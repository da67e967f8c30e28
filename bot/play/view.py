"""All that a board shows, lifted out of its transaction."""

from dataclasses import dataclass

from bot.engine import Table
from bot.play.note import Event, Note
from bot.play.preferences import setting
from bot.storage.models import Game, Seat


@dataclass(frozen=True, slots=True)
class View:
    game_id: int
    version: int
    deal: str
    table: Table
    move_count: int
    note: Note
    page: int
    mover: str | None
    language: str
    four_colour: bool
    as_text: bool
    deals_are_random: bool


def view_of(seat: Seat, game: Game) -> View:
    chat, table = seat.chat, game.table
    return View(
        game_id=game.id,
        version=game.version,
        deal=game.deal,
        table=table,
        move_count=game.move_count,
        note=Note.from_json(seat.note, table.rules) if seat.note else Note(Event.RESUMED),
        page=seat.page,
        mover=seat.mover_name,
        language=setting(chat, "language"),
        four_colour=setting(chat, "deck") == "fourcolour",
        as_text=setting(chat, "view") == "text",
        deals_are_random=setting(chat, "deals") == "random",
    )
