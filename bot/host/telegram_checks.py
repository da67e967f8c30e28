"""The doctor's reading of what Telegram says about the bot."""

import time
from collections.abc import Iterator
from urllib.parse import urlsplit

from telegram import User, WebhookInfo

from bot.host.findings import Finding, Level, age_in_words, counted
from bot.settings import TELEGRAM_API, Settings

_WEBHOOK_PORTS = (443, 80, 88, 8443)
_WEBHOOK_CURES = {
    "ssl": "Give the proxy a certificate that is valid for that name, with its whole chain.",
    "resolve": "Check the name in KABAL_WEBHOOK_URL, and its DNS record.",
    "403": "Give every replica the same KABAL_WEBHOOK_SECRET, and let the proxy pass headers on.",
    "404": "Let the proxy pass the path of KABAL_WEBHOOK_URL on unchanged.",
    "": "Check that `kabal run` runs, and that the proxy is open and leads to KABAL_LISTEN.",
}


def check_profile(me: User) -> Iterator[Finding]:
    yield Finding(Level.OK, "Token", f"It is @{me.username}'s: {me.link}")
    if me.can_join_groups:
        yield Finding(Level.OK, "Groups", "The bot can be added to groups.")
    else:
        cure = "To allow it, send /setjoingroups to @BotFather."
        yield Finding(Level.WARNING, "Groups", f"The bot can't be added to groups. {cure}")
    if me.can_read_all_group_messages:
        cure = "Kabal needs none of that: send /setprivacy to @BotFather, and enable it."
        yield Finding(Level.WARNING, "Privacy", f"Off, so the bot gets all talk in groups. {cure}")
    else:
        yield Finding(Level.OK, "Privacy", "On: in groups the bot gets commands and replies only.")


def check_webhook(info: WebhookInfo, settings: Settings) -> Finding:
    level, words = _judge_webhook(info, settings)
    return Finding(level, "Webhook", words)


def _judge_webhook(info: WebhookInfo, settings: Settings) -> tuple[Level, str]:
    ours, waiting = settings.webhook_url, f"{counted(info.pending_update_count, 'update')} waiting"
    if not ours and info.url:
        return Level.WARNING, (
            f"One is set, to {_site(info.url)}, but these settings poll, with {waiting}. "
            "`kabal run` removes it, so first stop any other bot that has this token."
        )
    if not ours:
        return Level.OK, f"None, as the bot polls. {waiting}."
    parts = urlsplit(ours)
    is_usable = parts.scheme == "https" and (parts.port or 443) in _WEBHOOK_PORTS
    if settings.api_url == TELEGRAM_API and not is_usable:
        return Level.FAILURE, "KABAL_WEBHOOK_URL must be https://, on port 443, 80, 88 or 8443."
    if not info.url:
        return Level.WARNING, f"Not set, with {waiting}. `kabal run` sets it when it starts."
    if info.url != ours:
        return Level.FAILURE, (
            f"Updates go to another URL than KABAL_WEBHOOK_URL, at {_site(info.url)}. "
            "Stop any other bot that has this token, and start this one again."
        )
    if not (info.last_error_message and info.last_error_date):
        return Level.OK, f"Set to {_site(ours)}, with {waiting} and no error."
    age = age_in_words(time.time() - info.last_error_date.timestamp())
    error = f"“{info.last_error_message}”, {age}"
    if not info.pending_update_count:  # Telegram keeps the last error after it has passed
        return Level.OK, f"Set to {_site(ours)}, with {waiting}. Its last error was {error}."
    cure = next(c for sign, c in _WEBHOOK_CURES.items() if sign in info.last_error_message.lower())
    return (
        Level.FAILURE,
        f"Telegram can't deliver to {_site(ours)}: {error}, with {waiting}. {cure}",
    )


def _site(url: str) -> str:
    """The rest of a webhook's URL may be secret."""
    return urlsplit(url).netloc.rpartition("@")[2]
