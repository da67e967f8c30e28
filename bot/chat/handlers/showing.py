"""Showing a changed table, with what it calls for: a lesson, or a look into its ending."""

from dataclasses import replace

from bot.chat.context import ChatContext
from bot.chat.jobs.ending import DIAGNOSIS
from bot.chat.jobs.progress import show_progress
from bot.engine.offers import offers
from bot.engine.seen import SeenTable
from bot.play.events import EventKind, LastEvent
from bot.play.lessons import take_lesson
from bot.storage.models import Game


def show_change(context: ChatContext, game: Game, event: LastEvent) -> None:
    table, strip = game.table, context.has_strip
    offered = offers(SeenTable.of(table), strip=strip)
    if event.kind in (EventKind.DEALT, EventKind.PLAYED) and not event.lesson:
        automatic = event.moves[len(event.moves) - event.automatic :]
        lesson = take_lesson(context.chat, table, offered, automatic, strip=strip)
        event = replace(event, lesson=lesson)
    context.announce(event)
    if offered.ending:
        DIAGNOSIS.start(context, game)
        show_progress(context, game)
