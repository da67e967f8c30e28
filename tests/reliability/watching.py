"""Waiting for a bot that is in trouble, and so never becomes idle in the usual sense."""

import logging

from bot.storage.models import Seat
from tests.support.process import eventually


def counted(world, metric, **labels):
    return world.service.metrics.registry.get_sample_value(f"kabal_{metric}", labels) or 0


async def until_counted(world, metric, at_least=1, **labels):
    await eventually(lambda: counted(world, metric, **labels) >= at_least)


async def until_confirmed(world):
    await world.telegram.until(lambda: world.telegram.updates.all_confirmed, within=30)


async def until_shown(player, words):
    await player.world.telegram.until(
        lambda: player.boards and words in player.board.text, within=30
    )


async def until_answered(player, button):
    """Tap, and return the toast without waiting for the picture."""
    board = player.board
    is_data = button.startswith("b:")
    tap = player.person.tap_data(board, button) if is_data else player.person.tap(board, button)
    await player.world.telegram.until(lambda: tap.answered, within=30)
    return tap.toast


async def settle(world, skip_ahead):
    """Like `idle`, but skips the wait before a board is sent once more."""
    await until_confirmed(world)

    def is_done():
        if world.service.is_idle and world.count(Seat, Seat.resend_at.is_not(None)):
            skip_ahead(world.timing.request_ends)
        return world.service.is_idle and not world.count(Seat, Seat.due_at.is_not(None))

    await eventually(is_done)


def take_errors(caplog):
    """The errors logged so far, which then no longer fail the test."""
    errors = [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]
    caplog.clear()
    return errors
