"""`kabal run` and `kabal try`."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

import click

from bot.errors import OperatorError

_USUAL_PORT = 8765
_KEPT_BY_TRY = ("KABAL_LOG_LEVEL", "KABAL_PACING", "KABAL_SOLVER_WORKERS")


@click.command()
def run() -> None:
    """Run the bot, by long polling, or by webhook when KABAL_WEBHOOK_URL is set."""
    from bot.app import serve
    from bot.settings import load_settings

    _until_stopped(serve(load_settings()))


@click.command("try")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"For the chat page.  [default: {_USUAL_PORT}, or any free one]",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def try_locally(port: int | None, no_browser: bool) -> None:
    """Play in a browser, against a local stand-in for Telegram. Needs no token."""
    _until_stopped(_play_locally(port, open_browser=not no_browser))


async def _play_locally(port: int | None, *, open_browser: bool) -> None:
    import threading
    import webbrowser

    from bot.app import serve
    from bot.local.page import serve_page
    from bot.settings import TOKEN, data_folder, parse_settings, read_variables
    from bot.storage.connection import sqlite_url
    from bot.storage.ownership import own

    folder = data_folder() / "try"
    database = sqlite_url(folder / "kabal.db")
    kept = {name: value for name, value in read_variables().items() if name in _KEPT_BY_TRY}
    async with AsyncExitStack() as stack:
        stack.enter_context(own(database))  # before the chat's history is touched
        for candidate in (_USUAL_PORT, 0) if port is None else (port,):
            try:
                local = await stack.enter_async_context(serve_page(folder, candidate))
                break
            except OSError as error:
                failure = f"Can't serve the chat page on port {candidate}: {error.strerror}."
        else:
            raise OperatorError(failure)
        ours = {
            TOKEN: local.token,
            "KABAL_API_URL": local.api_url,
            "KABAL_DATABASE_URL": str(database),
        }

        def invite() -> None:
            click.echo(f"Play at {local.page_url} (Ctrl-C stops it)")
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[local.page_url], daemon=True).start()

        # The stand-in has no flood limits to keep within.
        await serve(parse_settings({"KABAL_PACING": "false", **kept, **ours}), on_ready=invite)


def _until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """SIGTERM and Ctrl-C cancel the work once, which lets it finish what it has in hand."""

    async def guarded() -> None:
        task, loop = asyncio.create_task(work), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # on Windows, asyncio.run sees to Ctrl-C
                loop.add_signal_handler(number, lambda: task.cancelling() or task.cancel())
        with suppress(asyncio.CancelledError):
            await task

    asyncio.run(guarded())
