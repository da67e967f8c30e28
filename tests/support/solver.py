"""A solver that takes as long as the test likes."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

from bot.solver.pool import SolverPool


@contextmanager
def solver_held():
    """No search starts until the block ends. Yields an event that is set once one is waiting."""
    asked, released, run = asyncio.Event(), asyncio.Event(), SolverPool.run

    async def run_later(*args, **kwargs):
        asked.set()
        await released.wait()
        return await run(*args, **kwargs)

    with patch.object(SolverPool, "run", run_later):
        try:
            yield asked
        finally:
            released.set()
