"""`kabal run` and `kabal try`."""

import asyncio
import gc
import signal
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

_USUAL_PORT = 8765


@click.command(short_help="Run the bot on Telegram.")
def run() -> None:
    """Run the bot, by long polling, or by webhook when KABAL_WEBHOOK_URL is set.

    It needs TELEGRAM_BOT_TOKEN, from @BotFather, in the environment or in a .env file in the
    current folder. The database is created or migrated first.
    """
    with _loading():
        from bot.settings import load_settings
        from bot.variables import adopt_network_variables

        settings = load_settings()  # a wrong one need not wait for the rest
        adopt_network_variables()

        from bot.app import serve

    _until_stopped(serve(settings))


@click.command("try", short_help="Play in a browser, with no token.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="P",
    help=f"The chat page's port: {_USUAL_PORT} unless that is taken. 0 picks a free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def try_locally(port: int | None, no_browser: bool) -> None:
    """Play in a browser, against a local stand-in for Telegram.

    It needs no token, and keeps its games in a database of its own.
    """
    with _loading():
        from bot.commands.trial import play_locally

    ports = (_USUAL_PORT, 0) if port is None else (port,)
    _until_stopped(play_locally(ports, open_browser=not no_browser))


@contextmanager
def _loading() -> Iterator[None]:
    """What imports make lives for ever, and searching it for garbage slows the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(20_000)  # by the usual 700, every tap would start several collections
        gc.enable()


def _until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """SIGTERM and Ctrl-C cancel the work once, which lets it finish what it has in hand."""

    async def guarded() -> None:
        task, loop = asyncio.create_task(work), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # on Windows, asyncio.run sees to Ctrl-C
                loop.add_signal_handler(number, lambda: task.cancelling() or task.cancel())
        with suppress(asyncio.CancelledError):
            await task

    if sys.platform == "win32":
        asyncio.run(guarded())
    else:
        import uvloop

        uvloop.run(guarded())  # a tap costs about 8% less CPU than on asyncio's own loop
