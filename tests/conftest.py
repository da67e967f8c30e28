import gc
import logging
import os
import shutil

import pytest

from bot.local import LocalTelegram
from bot.storage.connection import parse_url, sqlite_path, sqlite_url
from bot.storage.schema import migrate
from tests.local import spec
from tests.support.world import World


def pytest_collection_finish():
    # What is loaded by now lives to the end, and searching it for garbage slows every test.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter):
    if not spec.available:
        terminalreporter.write_line(
            f"No request was checked against the Bot API, as {spec.PATH} is missing.", yellow=True
        )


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
    # No test speaks TLS, and each start of the bot would load the system's certificates.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    # Or each process that a test starts would compile the source again.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'kabal.db'}"


@pytest.fixture
async def quiet_world(database_url):
    """A world whose bot has not been started.

    Every request is checked against the Bot API, or the run's summary says why not.
    """
    async with LocalTelegram(same_offset_rule=True, webhook_backoff=0.01) as telegram:
        world = World(telegram, database_url)
        try:
            yield world
        finally:
            await world.stop_bot()
    if spec.available:
        for request in telegram.requests:
            spec.check_request(request.method, request.params)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "kabal.db"
    migrate(sqlite_url(path))
    return path


@pytest.fixture
async def world(quiet_world, caplog, empty_database):
    """A world with the bot running. An error in its log fails the test, unless it is cleared."""
    if path := sqlite_path(parse_url(quiet_world.database_url)):
        shutil.copy(empty_database, path)
    await quiet_world.start_bot()
    yield quiet_world
    logged = caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


@pytest.fixture
def ada(world):
    return world.player("Ada")
