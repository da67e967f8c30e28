"""`kabal doctor`: each check in turn, going on wherever an earlier failure allows."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable
from contextlib import AsyncExitStack
from importlib.metadata import version
from typing import TypeVar

from bot.chat.client import Client, retry_at_start
from bot.connecting import MISSHAPEN, identify, make_client, telegram_errors_in_one_line
from bot.errors import OperatorError
from bot.host.findings import Finding, Level, Report, counted
from bot.host.message_checks import check_messages
from bot.host.storage_checks import check_storage
from bot.host.telegram_checks import check_profile, check_webhook
from bot.logs import redact
from bot.settings import TELEGRAM_API, TOKEN, Settings, survey_settings
from bot.solver.native import core
from bot.variables import adopt_network_variables

T = TypeVar("T")

_WAY_TO_TELEGRAM = (TOKEN, "KABAL_API_URL")
_WEBHOOK = "KABAL_WEBHOOK_URL"
_LONGEST_FLOOD_WAIT = 30


async def examine(chat_id: int | None, show: Report) -> None:
    settings, faults = survey_settings()
    # The library would log a stranger's answer, which may hold the token.
    logging.getLogger("telegram").addHandler(logging.NullHandler())

    def report(finding: Finding) -> None:
        text = redact(finding.text, [settings.token, settings.webhook_secret])
        show(finding._replace(text=" ".join(text.split())))

    def skip(subjects: Iterable[str], need: str) -> None:
        for subject in subjects:
            report(Finding(Level.SKIPPED, subject, f"Needs {need}."))

    report(Finding(Level.OK, "Kabal", f"Version {version('kabal')}, and the solver is {core()}."))
    for fault in dict.fromkeys(faults.values()):
        report(Finding(Level.FAILURE, "Settings", fault))
    if not faults:
        report(_describe(settings))

    async with AsyncExitStack() as stack:
        client = None
        if wrong := [name for name in _WAY_TO_TELEGRAM if name in faults]:
            skip(["Token"], f"a good {wrong[0]}")
        else:
            client = await _connect(stack, settings, report)
        if not client:
            skip(["Groups", "Privacy", "Webhook"], "an answer from Telegram")
        elif _WEBHOOK in faults:
            skip(["Webhook"], f"a good {_WEBHOOK}")
        else:
            report(await _webhook(client, settings))

        if "KABAL_DATABASE_URL" in faults:
            skip(["Database", "Schema", "Disk", "Backup"], "a good KABAL_DATABASE_URL")
        else:
            for finding in check_storage(settings.database_url, settings.backup_dir):
                report(finding)

        if chat_id and client:
            await check_messages(client, chat_id, report, paced=settings.pacing)
        elif chat_id:
            skip(["Messages"], "an answer from Telegram")


def _describe(settings: Settings) -> Finding:
    if settings.allow is None:
        who = "Anyone may play, as KABAL_ALLOW is not set."
    else:
        groups = sum(chat_id < 0 for chat_id in settings.allow)
        users = len(settings.allow) - groups
        kinds = [counted(n, kind) for n, kind in ((users, "user"), (groups, "group")) if n]
        who = f"Only {' and '.join(kinds)} may play."
    if not settings.pacing and settings.api_url == TELEGRAM_API:
        cure = "KABAL_PACING is off, which only suits a local server. Unset it."
        return Finding(Level.WARNING, "Settings", f"{cure} {who}")
    return Finding(Level.OK, "Settings", f"All are valid. {who}")


async def _connect(stack: AsyncExitStack, settings: Settings, report: Report) -> Client | None:
    try:
        adopt_network_variables()
        client = make_client(settings, settings.api_timeout)
        stack.push_async_callback(client.disconnect)
        me = await _ask(identify(client, settings), settings)
    except OperatorError as error:
        report(Finding(Level.FAILURE, "Token", error.message))
        return None
    for finding in check_profile(me):
        report(finding)
    return client


async def _webhook(client: Client, settings: Settings) -> Finding:
    try:
        info = await _ask(retry_at_start(client.get_webhook_info), settings)
        return check_webhook(info, settings)
    except OperatorError as error:
        return Finding(Level.FAILURE, "Webhook", error.message)
    except MISSHAPEN:
        return Finding(Level.FAILURE, "Webhook", "The answer is malformed. Check KABAL_API_URL.")


async def _ask(request: Awaitable[T], settings: Settings) -> T:
    """The start would sit out a long flood wait, but here a person is waiting."""
    patience = settings.api_timeout + _LONGEST_FLOOD_WAIT
    try:
        with telegram_errors_in_one_line(settings):
            return await asyncio.wait_for(request, patience)
    except TimeoutError:
        raise OperatorError(
            f"Telegram gave no answer in {patience:g} s. Check the network, and try again."
        ) from None
