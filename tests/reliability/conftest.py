import time
import warnings
from dataclasses import replace

import pytest

from tests.reliability.tables import dealt
from tests.support import postgres


@pytest.fixture(autouse=True)
def no_warning_at_each_429():
    """The library warns about its own use of this attribute."""
    warnings.filterwarnings("ignore", message=".*`retry_after`")


@pytest.fixture
def database_url(request, database_url):
    return postgres.url_for(request, database_url)


@pytest.fixture
def quiet_world(quiet_world):
    """No request times out, and no resend falls due, unless the test sees to it."""
    quiet_world.timing = replace(quiet_world.timing, request=60, sweep=0.02, goodbye=0.2)
    return quiet_world


@pytest.fixture
async def ada(world):
    return await dealt(world.player("Ada"))


@pytest.fixture
async def bob(world):
    return await dealt(world.player("Bob"))


@pytest.fixture
def skip_ahead(monkeypatch):
    """Moves the wall clock on, for the bot and the stand-in alike."""

    def skip(seconds):
        earlier = time.time
        monkeypatch.setattr(time, "time", lambda: earlier() + seconds)

    return skip
