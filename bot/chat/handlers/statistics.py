"""/stats, and /stats reset."""

from bot.chat.daily_words import runs_text
from bot.chat.dates.spelling import means
from bot.chat.explain import shorten
from bot.chat.handlers.context import HandlerContext
from bot.chat.handlers.declare import ANY_WORDS, ButtonRoute, CommandRoute, Routes
from bot.chat.outbox.message import OutgoingMessage, Picture
from bot.chat.reply_buttons import way_back
from bot.chat.words import N_, Words
from bot.engine import Scoring
from bot.play import daily as dailies
from bot.play import statistics
from bot.play.statistics import Record

# Translators: What can follow /stats to clear the statistics.
_RESET = N_("typed|reset, clear")
_BEST_SCORES = {
    # Translators: This and the next are for the two ways of scoring.
    Scoring.STANDARD: N_("Best standard score {score}"),
    Scoring.VEGAS: N_("Best Vegas score {score}"),
}


def stats_command(context: HandlerContext) -> None:
    say = context.words.say
    if means(context.argument, _RESET):
        context.require_admin()
        question = say(
            "Clear the statistics? Saved games, the calendar, the run of days and rankings stay."
        )
        context.ask_to_confirm(question, say("Yes, clear them"), "reset")
        return
    if context.argument:
        context.answer(say("I ignored “{words}”.", words=shorten(context.argument)))
    stats(context)


def reset_button(context: HandlerContext) -> None:
    statistics.reset(context)
    context.send(OutgoingMessage(context.words.say("The statistics are cleared.")))


def stats(context: HandlerContext) -> None:
    words, found = context.words, statistics.records(context)
    paragraphs = [_paragraph(record, words) for record in found]
    if balances := [record.vegas_balance for record in found if record.vegas_balance is not None]:
        # Translators: The sum of the scores of all Vegas games.
        paragraphs.append(words.say("Vegas balance {score}", score=_signed(sum(balances))))
    run, best_run = dailies.present_and_best_run(context)
    if best_run and not context.chat.is_group:
        heading = words.say("settings page|Daily deal")
        paragraphs.append(f"{heading}\n{runs_text(run, best_run, words)}")
    bars, chart = [_bar(record, words) for record in found if record.played], None
    if bars and not words.spoken:
        sheet = {"title": words.say("Statistics"), "bars": bars, "dark": words.dark}
        chart = Picture("statistics", sheet)
    text = "\n\n".join(paragraphs)
    context.send(OutgoingMessage(text, headings=True, keyboard=way_back(context), attachment=chart))


def _paragraph(record: Record, words: Words) -> str:
    counts = [words.say("Played {n}", n=record.played), words.say("Won {n}", n=record.won)]
    if record.played:
        counts.append(words.say("Rate {n}%", n=round(100 * record.won / record.played)))
    lines = [words.say("Draw {n}", n=record.draw), words.series(counts)]
    if record.won:
        lines += [_streaks(record, words), words.say("Fewest moves {n}", n=record.fewest_moves)]
    if record.average_card_moves:
        # Translators: Card moves are the moves of a won game, without the draws.
        lines.append(words.say("Average card moves {n}", n=record.average_card_moves))
    for scoring, text in _BEST_SCORES.items():
        if (best := record.best_scores.get(scoring)) is not None:
            lines.append(words.say(text, score=_signed(best) if scoring is Scoring.VEGAS else best))
    return "\n".join(lines)


def _signed(score: int) -> str:
    return f"{score:+}".replace("-", "−") if score else "0"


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
        "recent": record.outcomes,
        "detail": _streaks(record, words),
    }


ROUTES: Routes = (
    CommandRoute("stats", stats_command, takes=ANY_WORDS),
    ButtonRoute("stats", stats),
    ButtonRoute("reset", reset_button, is_admins_confirmation=True),
)
