"""What sets a daily deal's board apart: its day, the run, and when the next one comes."""

from bot.chat.board.view import BoardView
from bot.chat.daily_words import daily_name, next_deal_text, run_text
from bot.chat.words import Words


def game_title(view: BoardView, words: Words) -> str:
    if played := view.days.game:
        return daily_name(played.daily, played.today, words)
    return words.game(view.deal, view.table.rules)


def run_so_far(view: BoardView, words: Words) -> list[str]:
    """For the line of counts. A win has a whole line for it."""
    played = view.days.game
    if played and played.run and not view.table.is_won:
        return [run_text(played.run, words, short=True)]
    return []


def is_zone_wanted(view: BoardView) -> bool:
    """Until the first move. On a phone, the board pushes the question itself off the screen."""
    played = view.days.game
    return bool(played and view.days.is_todays and not played.has_zone and not view.version)


def after_a_win(view: BoardView, words: Words) -> list[str]:
    played, lines = view.days.game, []
    if played and played.is_late:
        lines.append(words.say("A late win: it fills the calendar, but not the run."))
    elif played and played.run:
        lines.append(run_text(played.run, words))
    if played and view.days.is_todays:
        lines.append(next_deal_text(played.seconds_to_next, words, has_zone=played.has_zone))
    return lines
