"""The lines under the picture: the game, its counts, what happened, and what follows from it."""

from bot.chat.board.chances import winnable_note
from bot.chat.board.daily_lines import after_a_win, game_title, run_so_far
from bot.chat.board.describe import describe_event
from bot.chat.board.lessons import lesson_text
from bot.chat.board.view import BoardView
from bot.chat.words import Words
from bot.engine import Scoring, Table
from bot.engine.offers import Ending
from bot.play.events import Diagnosis, EventKind

_ADVICE = (EventKind.HINTED, EventKind.CHECKED, EventKind.WEIGHED)
_CREDITED = 8


def caption(view: BoardView, words: Words) -> str:
    numbers = counts(view, words)
    if not view.table.is_won:
        numbers.append(words.say("Stock {n}", n=len(view.table.stock)))
    elif view.win and view.win.card_moves:
        numbers.append(words.card_moves(view.win.card_moves))  # what rankings and Share go by
    numbers += run_so_far(view, words)
    return "\n".join((game_title(view, words), words.series(numbers), *news(view, words)))


def counts(view: BoardView, words: Words) -> list[str]:
    table = view.table
    found = [words.say("Moves {n}", n=view.move_count)]
    if table.rules.scoring is not Scoring.NONE:
        found.append(words.say("Score {score}", score=table.score))
    if (table.rules.passes or 0) > 1:
        found.append(words.say("Pass {n} of {of}", n=table.turn_overs + 1, of=table.rules.passes))
    return found


def news(view: BoardView, words: Words) -> list[str]:
    """What happened, with any ending and lesson. In words, a win also says what won it."""
    lines, is_advice = [], view.last.kind in _ADVICE
    if words.spoken or not view.table.is_won:
        lines.append(describe_event(view.last, view.table, words))
    if view.mover and lines and not is_advice:
        lines[0] = f"{view.mover}: {lines[0]}"
    if view.table.is_won:
        lines += [_victory(view, words), *after_a_win(view, words)]
    if view.last.kind is EventKind.WEIGHED and view.is_known_winnable:
        lines.append(winnable_note(words))
    if view.ending:
        ending = [f"{ending_headline(view.ending, words)}. {cards_home(view.table, words)}."]
        if view.last.diagnosis:
            ending.append(_diagnosis(view.last.diagnosis, words))
        lines = lines + ending if words.spoken or is_advice else [*ending, f"({lines[0]})"]
    if view.last.lesson:
        lines.append(lesson_text(view.last.lesson, words))
    return lines


def _victory(view: BoardView, words: Words) -> str:
    count, movers = view.move_count, view.win and view.win.movers
    if not movers:
        return words.plural("🎉 You won in {n} move!", "🎉 You won in {n} moves!", count)
    names = list(movers[:_CREDITED])
    if others := len(movers) - len(names):
        # Translators: Ends a list of names: "Ada, Bob and 3 others".
        names.append(words.plural("{n} other", "{n} others", others))
    # Translators: A group's game. {names} lists one or more players.
    return words.plural(
        "🎉 Won in {n} move by {names}!",
        "🎉 Won in {n} moves by {names}!",
        count,
        names=words.all_of(names),
    )


def ending_headline(ending: Ending, words: Words) -> str:
    if ending is Ending.STUCK:
        return words.say("Stuck: no move leads on")
    return words.say("Only take-backs and reshuffles remain")


def cards_home(table: Table, words: Words) -> str:
    return words.plural("{n} card of 52 is home", "{n} of 52 cards are home", table.cards_home)


def _diagnosis(diagnosis: Diagnosis, words: Words) -> str:
    match diagnosis:
        case Diagnosis.NEVER_WINNABLE:
            return words.say("No move of yours lost it: this deal could never be won.")
        case Diagnosis.SLIPPED_AWAY:
            return words.say("This deal could be won. Rewind shows where it slipped away.")
        case Diagnosis.STILL_WINNABLE:
            return words.say("Yet it can still be won, by taking cards back. Hint shows how.")
