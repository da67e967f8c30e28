"""Stand-ins for the solver, in a module that its worker processes can import."""

import os
import time
from pathlib import Path


def think_for_ever(*_, **__):
    time.sleep(600)


def think_until_told(*_, **__):
    """Ends when a file called `stop` appears in the folder that the bot runs in."""
    while not Path("stop").exists():
        time.sleep(0.01)


def die(*_, **__):
    os._exit(1)
