"""Putting another game on the table: a new one, a saved one, or one from a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.engine import Rules, deal
from bot.engine.gamefile import GameFile
from bot.play import daily, timeline
from bot.play.context import PlayContext
from bot.play.events import EventKind, LastEvent, previous_game
from bot.play.lessons import begin_lessons
from bot.storage import challenges, chats, games
from bot.storage.codec import encode_table
from bot.storage.models import Game, Seat

KEPT_IMPORTS = 20
_GAMES_PER_PAGE = 6


DealKind = Literal["random", "winnable", "easy", "hard"]


@dataclass(frozen=True, slots=True)
class DealRequest:
    """Without a number, a deal of this kind is to be found."""

    rules: Rules
    number: int | None = None
    kind: DealKind = "random"


class SavedGames(NamedTuple):
    games: Sequence[Game]
    page: int
    pages: int


def is_under_way(game: Game | None) -> bool:
    return bool(game and (game.started_at or game.imported) and not game.table.is_won)


def is_first_game(context: PlayContext) -> bool:
    return not context.game and not games.has_any(context.session, context.chat.id)


def carry_rules_over(game: Game) -> None:
    """New deal will repeat this game's rules, until a rule is next chosen in the settings."""
    game.rules_carry_over = True


def carried_rules(game: Game | None) -> Rules | None:
    return game.rules if game and game.rules_carry_over else None


def stop_carrying_rules_over(context: PlayContext) -> None:
    games.stop_carrying_rules_over(context.session, context.chat.id)


def deal_new(context: PlayContext, number: int, rules: Rules) -> LastEvent:
    if is_first_game(context):
        begin_lessons(context.chat)
    game = games.unstarted_game_of(context.session, context.seat, number, rules)
    game = game or _create(context, number, rules, imported=False)
    return _put_on_table(context, game, EventKind.DEALT)


def first_game_of(context: PlayContext, number: int, rules: Rules) -> Game | None:
    """Of a chat's games of one deal, this is the one that ranks."""
    return games.first_game_of(context.session, context.seat, number, rules, context.now)


def take_from_other_topics(context: PlayContext, game: Game) -> list[Seat]:
    """A game is on one table at a time. Returns the seats that are left empty."""
    seats = [seat for seat in chats.seats_with(context.session, game) if seat is not context.seat]
    for seat in seats:
        clear_table(seat)
    return seats


def clear_table(seat: Seat) -> None:
    seat.game = seat.last_event = seat.mover_id = seat.mover_name = None


def resume(context: PlayContext, game: Game) -> LastEvent:
    if not game.imported or game.was_left:
        return _put_on_table(context, game, EventKind.RESUMED)
    event = _put_on_table(context, game, EventKind.IMPORTED)
    games.delete_old_imports(context.session, context.chat.id, KEPT_IMPORTS)
    return event


def save_import(context: PlayContext, file: GameFile) -> Game:
    """Store the game. It counts among the saved ones only once it is resumed."""
    games.delete_unconfirmed_imports(context.session, context.chat.id)
    game = _create(context, file.deal, file.rules, imported=True)
    timeline.add_imported(context.session, game, file.moves)
    return game


def note_cut_paste(context: PlayContext) -> None:
    context.seat.cut_paste_at = context.now


def export(context: PlayContext, game: Game) -> GameFile:
    return GameFile(int(game.deal), game.rules, timeline.standing_moves(context.session, game))


def find_saved(context: PlayContext, game_id: int) -> Game | None:
    return games.saved_game(context.session, context.seat, game_id, context.now)


def list_saved(context: PlayContext, page: int) -> SavedGames:
    """A page from 1, with the games last played first. Past the end it is the last page."""
    session, seat, now = context.session, context.seat, context.now
    pages = max(1, -(-games.count_saved(session, seat, now) // _GAMES_PER_PAGE))
    page = min(max(page, 1), pages)
    found = games.list_saved(session, seat, (page - 1) * _GAMES_PER_PAGE, _GAMES_PER_PAGE, now)
    return SavedGames(found, page, pages)


def _create(context: PlayContext, number: int, rules: Rules, *, imported: bool) -> Game:
    cards = encode_table(deal(number, rules))
    game = Game(
        chat_id=context.chat.id,
        deal=str(number),
        rules=rules,
        dealt_cards=cards,
        cards=cards,
        imported=imported,
        assisted=games.is_deal_assisted(context.session, context.chat.id, number),
        day=None if imported else daily.day_dealt_by(context, number, rules),
        played_at=context.now,
    )
    context.session.add(game)
    context.session.flush()
    return game


def _put_on_table(context: PlayContext, game: Game, kind: EventKind) -> LastEvent:
    old = context.game
    # Two slips in a row must not push the game in progress out of reach.
    previous, lost = previous_game(context.seat), False
    context.seat.game, game.played_at = game, context.now
    if old and old is not game:
        if old.started_at or old.imported:
            old.was_left, previous = True, old.id
            lost = kind is EventKind.DEALT and not (old.was_won or old.imported)
        # A hint taken before the first move must show in a ranking, also one joined later.
        elif not (old.assisted and challenges.is_contested(context.session, old.deal)):
            context.session.delete(old)
    previous = None if previous == game.id else previous
    return LastEvent(kind, previous_game=previous, previous_lost=lost)
