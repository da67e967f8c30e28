from dataclasses import replace

import pytest


@pytest.fixture
def quiet_world(quiet_world):
    """Nothing here waits for a retry, so the bot need not look for one so often."""
    quiet_world.timing = replace(quiet_world.timing, sweep=1)
    return quiet_world
