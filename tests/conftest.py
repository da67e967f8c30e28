import logging
import os

import pytest

from bot.local import LocalTelegram
from tests.local import spec
from tests.support.world import World


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch, tmp_path):
    """No test may meet the developer's own token, database or .env, or the real Telegram."""
    for name in list(os.environ):
        is_setting = name.startswith("KABAL_") and not name.startswith(
            ("KABAL_FUZZ", "KABAL_CHAOS")
        )
        if is_setting or name == "TELEGRAM_BOT_TOKEN":
            monkeypatch.delenv(name)
    monkeypatch.setenv("KABAL_API_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1,localhost")
    # Or each process that a test starts would compile the source again.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'kabal.db'}"


@pytest.fixture
async def quiet_world(database_url):
    """A world whose bot has not been started. Every request is checked against the Bot API."""
    async with LocalTelegram(webhook_backoff=0.01) as telegram:
        world = World(telegram, database_url)
        try:
            yield world
        finally:
            await world.stop_bot()
    if spec.available:
        for request in telegram.requests:
            spec.check_request(request.method, request.params)


@pytest.fixture
async def world(quiet_world, caplog):
    """A world with the bot running. An error in its log fails the test, unless it is cleared."""
    await quiet_world.start_bot()
    yield quiet_world
    logged = caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


@pytest.fixture
def ada(world):
    return world.player("Ada")
