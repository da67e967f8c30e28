"""Putting another game on the table: a new one, a saved one, or one from a file."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine import Rules, deal
from bot.engine.gamefile import GameFile
from bot.play import timeline
from bot.play.note import Event, Note
from bot.play.sitting import Sitting
from bot.storage import challenges, games
from bot.storage.codec import encode_table
from bot.storage.models import Game

KEPT_IMPORTS = 20
_GAMES_PER_PAGE = 6


class SavedGames(NamedTuple):
    games: Sequence[Game]
    page: int
    pages: int


def is_under_way(game: Game | None) -> bool:
    return bool(game and (game.started_at or game.imported) and not game.table.is_won)


def deal_new(sitting: Sitting, number: int, rules: Rules) -> Game:
    game = games.unstarted_game_of(sitting.session, sitting.seat, number, rules)
    game = game or _create(sitting, number, rules, imported=False)
    _put_on_table(sitting, game, Event.DEALT)
    return game


def open_deal(sitting: Sitting, number: int, rules: Rules) -> Game:
    """Resume the chat's first game of this deal, which is the one that ranks, or else deal it."""
    game = games.first_game_of(sitting.session, sitting.seat, number, rules, sitting.now)
    if not game:
        return deal_new(sitting, number, rules)
    resume(sitting, game)
    return game


def resume(sitting: Sitting, game: Game) -> None:
    for topic in sitting.all_topics():
        if topic.seat is not sitting.seat and topic.game is game:
            topic.clear_table()
    is_fresh_import = game.imported and not game.was_left
    _put_on_table(sitting, game, Event.IMPORTED if is_fresh_import else Event.RESUMED)
    if is_fresh_import:
        games.delete_old_imports(sitting.session, sitting.chat.id, KEPT_IMPORTS)


def save_import(sitting: Sitting, file: GameFile) -> Game:
    """Store the game. It counts among the saved ones only once it is resumed."""
    games.delete_unconfirmed_imports(sitting.session, sitting.chat.id)
    game = _create(sitting, file.deal, file.rules, imported=True)
    timeline.add_imported(sitting.session, game, file.moves)
    return game


def export(sitting: Sitting, game: Game) -> GameFile:
    return GameFile(int(game.deal), game.rules, timeline.standing_moves(sitting.session, game))


def find_saved(sitting: Sitting, game_id: int) -> Game | None:
    return games.saved_game(sitting.session, sitting.seat, game_id, sitting.now)


def list_saved(sitting: Sitting, page: int) -> SavedGames:
    """A page from 1, with the games last played first. Past the end it is the last page."""
    session, seat, now = sitting.session, sitting.seat, sitting.now
    pages = max(1, -(-games.count_saved(session, seat, now) // _GAMES_PER_PAGE))
    page = min(max(page, 1), pages)
    found = games.list_saved(session, seat, (page - 1) * _GAMES_PER_PAGE, _GAMES_PER_PAGE, now)
    return SavedGames(found, page, pages)


def _create(sitting: Sitting, number: int, rules: Rules, *, imported: bool) -> Game:
    cards = encode_table(deal(number, rules))
    game = Game(
        chat_id=sitting.chat.id,
        deal=str(number),
        rules=rules,
        dealt_cards=cards,
        cards=cards,
        imported=imported,
        played_at=sitting.now,
    )
    sitting.session.add(game)
    sitting.session.flush()
    return game


def _put_on_table(sitting: Sitting, game: Game, event: Event) -> None:
    old = sitting.game
    # Two slips in a row must not push the game in progress out of reach.
    previous, lost = sitting.previous_game, False
    sitting.seat.game, game.played_at = game, sitting.now
    if old and old is not game:
        if old.started_at or old.imported:
            old.was_left, previous = True, old.id
            lost = event is Event.DEALT and not (old.was_won or old.imported)
        # A hint taken before the first move must show in a ranking, also one joined later.
        elif not (old.assisted and challenges.is_contested(sitting.session, old.deal)):
            sitting.session.delete(old)
    previous = None if previous == game.id else previous
    sitting.announce(Note(event, previous_game=previous, previous_lost=lost))
