"""A review, made in pieces of about a second, so that hints get their turn in between."""

from bot.chat.board.chances import winnable_note
from bot.chat.board.review import review_chart, review_lines
from bot.chat.buttons import Button, Keyboard, ShownOn
from bot.chat.context import ChatContext
from bot.chat.jobs.kinds import JobContext, SlowJob, say_busy
from bot.chat.jobs.solver import Solver
from bot.chat.outbox.message import OutgoingMessage, Picture, Priority
from bot.chat.reply_buttons import way_back
from bot.engine import Table
from bot.engine.offers import Ending, offers
from bot.engine.seen import SeenTable
from bot.play import timeline
from bot.play.revisiting import Fork
from bot.solver.coaching import Findings, review_further
from bot.solver.pool import Urgency
from bot.storage.models import Game

_PIECE_LIMIT = 60
"""Seconds on the clock. A piece counts its CPU time, of which a busy machine gives it little."""
_STEPS, _STEPS_IN_GROUPS = 4, 2
"""Of the progress shown. Each is an edit, and Telegram allows a group few."""

_Piece = tuple[Table, str, str | None]


def try_to_start_review(context: ChatContext, game: Game) -> bool:
    """False if the same review is under way already."""
    asked = {
        "game": game.id,
        "origin": game.origin,
        "moves": timeline.standing_codes(context.session, game),
        "is_lost": offers(SeenTable.of(game.table), strip=context.has_strip).ending is Ending.STUCK,
    }
    if asked.items() <= (REVIEW.stored_data(context) or {}).items():
        return False
    REVIEW.start(context, game, asked)
    _show_progress(context, 0)
    return True


def _load(context: JobContext, game: Game) -> _Piece:
    return game.opening, context.data["moves"], context.data.get("review")


async def _think(solver: Solver, piece: _Piece) -> Findings | None:
    return await solver.call(review_further, *piece, limit=_PIECE_LIMIT)


def _go_on(context: JobContext, game: Game, findings: Findings) -> None:
    review = findings.review
    if review.is_done:
        _remove_progress(context)
        context.outbox.send(_report(context, game, findings))
        return
    steps = _STEPS_IN_GROUPS if context.chat.is_group else _STEPS
    step = int(review.progress * steps)
    if step > context.data.get("step", 0):
        _show_progress(context, step / steps)
    REVIEW.start(context, game, {**context.data, "review": review.to_json(), "step": step})


def _give_up(context: JobContext) -> None:
    _remove_progress(context)
    say_busy(context)


def _show_progress(context: ChatContext, share: float) -> None:
    done = f"{share:.0%}"
    text = context.words.say("Reviewing the game… {share}", share=done)
    priority = Priority.BACKGROUND if share else Priority.ANSWER
    context.outbox.send(OutgoingMessage(text), post=_progress_key(context), priority=priority)


def _remove_progress(context: JobContext) -> None:
    context.outbox.close_post(_progress_key(context), None)


def _progress_key(context: ChatContext) -> str:
    return f"review:{context.seat.topic_id}"


def _report(context: JobContext, game: Game, findings: Findings) -> OutgoingMessage:
    words = context.words
    # Translators: A heading. {game} is the deal's number and its rules.
    lines = [words.say("Review: {game}", game=words.game(game.deal, game.rules))]
    lines += review_lines(findings, words, is_lost=context.data["is_lost"])
    if game.is_known_winnable:
        lines.append(winnable_note(words))
    chart = review_chart(findings, words, dark=context.words.dark)
    return OutgoingMessage(
        "\n".join(lines),
        headings=True,
        keyboard=_keyboard(context, game, findings),
        attachment=None if words.spoken else Picture("review", chart),
    )


def _keyboard(context: JobContext, game: Game, findings: Findings) -> Keyboard:
    say, rows = context.words.say, []
    for number, (mistake, table, better) in enumerate(findings.turnings, 1):
        fork = Fork.at(game.id, context.data["origin"] + mistake.at, table, better)
        # Translators: A button: go back to just before that move, which was a mistake.
        label = say("Play on from move {n}", n=mistake.at + 1)
        rows.append(
            [Button(ShownOn.REPLY, "fork", argument=fork.code).labelled(f"{number}. {label}")]
        )
    return rows + way_back(context)


REVIEW: SlowJob[_Piece, Findings] = SlowJob(
    "review",
    Urgency.REVIEW,
    _load,
    _think,
    _go_on,
    outdated=_remove_progress,
    failed=_give_up,
    needs_same_table=False,
    shows_typing=False,
)
