from collections.abc import AsyncIterator

import pytest

from bot.local import LocalTelegram, Person
from tests.local import spec
from tests.local.client import Client


@pytest.fixture
async def telegram() -> AsyncIterator[LocalTelegram]:
    """A stand-in whose every update and result is held to the specification afterwards."""
    async with LocalTelegram(webhook_backoff=0.001) as telegram:
        yield telegram
    if spec.available:
        for update in telegram.updates.sent:
            spec.check_update(update)
        for request in telegram.requests:
            if request.took_effect:
                spec.check_result(request.method, request.result)


@pytest.fixture
async def api(telegram: LocalTelegram) -> AsyncIterator[Client]:
    client = Client(telegram)
    async with client.http:
        yield client


@pytest.fixture
def ada(telegram: LocalTelegram) -> Person:
    """Has written to the bot, so that it may write to her."""
    ada = telegram.person("Ada")
    ada.send("/start")
    telegram.updates.confirm(*telegram.updates.pending)
    return ada
