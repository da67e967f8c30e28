"""What `kabal try` runs: the bot, the stand-in for Telegram and the chat page, in one process."""

import os
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path

import click

from bot.app import serve
from bot.commands.trial_languages import page_languages
from bot.errors import OperatorError
from bot.local.flood import FloodLimits
from bot.local.page import LocalChat, serve_page
from bot.settings import data_folder, parse_settings, read_settings
from bot.storage.connection import sqlite_url
from bot.storage.ownership import own

_HONOURED = ("KABAL_LOG_LEVEL", "KABAL_PACING", "KABAL_SOLVER_WORKERS")


async def play_locally(ports: Sequence[int], *, open_browser: bool) -> None:
    """Serve the page on the first free one of the ports, until cancelled."""
    folder = data_folder() / "try"
    database = sqlite_url(folder / "kabal.db")
    settings = parse_settings({"KABAL_PACING": "false", **read_settings(*_HONOURED)})
    async with AsyncExitStack() as stack:
        stack.enter_context(own(database))  # before the chat's history is touched
        local = await _open_page(stack, folder, ports)
        if settings.pacing:  # otherwise there are no limits to keep within
            local.telegram.limit_floods(FloodLimits(overall_per_second=None, sleep_through=8))
        ours = {"token": local.token, "api_url": local.api_url, "database_url": database}
        # A proxy can't reach this machine's loopback. The browser gets the user's own choice.
        users_choice = os.environ.get("no_proxy", os.environ.get("NO_PROXY", ""))
        os.environ["no_proxy"] = "*"

        def invite() -> None:
            os.environ["no_proxy"] = users_choice
            click.echo(f"Play at {local.page_url} (Ctrl-C stops it)")
            if open_browser and _has_a_desktop():
                threading.Thread(target=webbrowser.open, args=[local.page_url], daemon=True).start()

        await serve(settings.model_copy(update=ours), on_ready=invite)


async def _open_page(stack: AsyncExitStack, folder: Path, ports: Sequence[int]) -> LocalChat:
    for port in ports:
        try:
            return await stack.enter_async_context(serve_page(folder, port, page_languages()))
        except OSError as error:
            if error.filename:
                raise OperatorError(f"Can't use {error.filename}: {error.strerror}.") from None
            cause = os.strerror(error.errno or 0)
    raise OperatorError(f"Can't serve the chat page on port {port}: {cause}. Try another --port.")


def _has_a_desktop() -> bool:
    """Without one, Python would start a text browser, which takes the terminal and can't play."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, signs))
