"""/stats."""

from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ButtonRoute, CommandRoute, Routes
from bot.chat.handlers.showing import way_back
from bot.chat.outbox.message import OutgoingMessage, Picture
from bot.chat.words import Words
from bot.play.statistics import Record, records

_RESULTS_IN_CHART = 20


def stats(context: HandlerContext) -> None:
    words, found = context.words, records(context)
    text = "\n\n".join(_paragraph(record, words) for record in found)
    bars, chart = [_bar(record, words) for record in found if record.played], None
    if bars and not words.spoken:
        chart = Picture("statistics", {"title": words.say("Statistics"), "bars": bars})
    context.send(OutgoingMessage(text, headings=True, keyboard=way_back(context), attachment=chart))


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


def _bar(record: Record, words: Words) -> dict[str, object]:
    return {
        "label": words.say("Draw {n}", n=record.draw),
        "won": record.won,
        "played": record.played,
        "recent": list(record.outcomes[-_RESULTS_IN_CHART:]),
        "detail": _streaks(record, words),
    }


ROUTES: Routes = (
    CommandRoute("stats", stats),
    ButtonRoute("stats", stats),
)
