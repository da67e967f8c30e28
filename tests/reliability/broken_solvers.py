"""Stand-ins for the solver, in a module that its worker processes can import."""

import os
import time


def think_for_ever(*_, **__):
    time.sleep(600)


def die(*_, **__):
    os._exit(1)
