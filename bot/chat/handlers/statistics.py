"""/stats."""

from bot.chat.handlers.visit import Visit
from bot.chat.letter import ChartBar, Letter
from bot.chat.words import Words
from bot.play.statistics import Record, records

_RESULTS_IN_CHART = 20


def stats(visit: Visit) -> None:
    words, found = visit.words, records(visit.sitting)
    letter: Letter = {
        "text": "\n\n".join(_paragraph(record, words) for record in found),
        "headings": True,
    }
    bars = [_bar(record, words) for record in found if record.played]
    if bars and not words.spoken:
        letter["chart"] = {"title": words.say("Statistics"), "bars": bars}
    visit.send(letter)


def _paragraph(record: Record, words: Words) -> str:
    counts = [words.say("Played {n}", n=record.played), words.say("Won {n}", n=record.won)]
    if record.played:
        counts.append(words.say("Rate {n}%", n=round(100 * record.won / record.played)))
    lines = [words.say("Draw {n}", n=record.draw), words.series(counts)]
    if record.won:
        lines += [_streaks(record, words), words.say("Fewest moves {n}", n=record.fewest_moves)]
    return "\n".join(lines)


def _streaks(record: Record, words: Words) -> str:
    return words.series(
        [
            words.say("Streak {n}", n=record.streak),
            words.say("Best streak {n}", n=record.best_streak),
        ]
    )


def _bar(record: Record, words: Words) -> ChartBar:
    return {
        "label": words.say("Draw {n}", n=record.draw),
        "won": record.won,
        "played": record.played,
        "recent": list(record.outcomes[-_RESULTS_IN_CHART:]),
        "detail": _streaks(record, words),
    }
