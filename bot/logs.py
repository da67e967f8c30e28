"""Logging that holds no secret and no message text."""

import logging
from collections.abc import Iterable
from urllib.parse import quote

# At their lower levels these log URLs with the token in them, or whole updates.
_TALKATIVE = (
    "httpx",
    "httpcore",
    "telegram",
    "tornado",
    "alembic",
    "asyncio",
    "PIL",
    "filelock",
    "psycopg",
)


def redact(text: str, secrets: Iterable[str | None]) -> str:
    for whole in filter(None, secrets):
        secret = whole.removesuffix("/test")  # a test token is as secret without its ending
        text = text.replace(secret, "[hidden]").replace(quote(secret, safe=""), "[hidden]")
    return text


class _Redacting(logging.Formatter):
    """Works on the finished line, so tracebacks are covered too."""

    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = list(secrets)

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._secrets)


def set_up_logging(level: str, secrets: Iterable[str | None]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.WARNING)
    # It would log the body of an answer that is not JSON, and Kabal reports the failure itself.
    logging.getLogger("telegram.request").setLevel(logging.CRITICAL)
    # And this one a whole batch of updates that it can't parse.
    logging.getLogger("telegram.Bot").disabled = True
