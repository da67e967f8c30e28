"""The `kabal` command as a real process."""

import asyncio
import os
import sys
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
KABAL = (sys.executable, "-m", "bot")
PATIENCE = 120


@dataclass(frozen=True)
class Outcome:
    status: int
    output: str
    """Standard output and standard error together."""

    @property
    def success(self):
        assert self.status == 0, self.output
        return self.output

    @property
    def complaint(self):
        """The one line that a failed command may print."""
        assert self.status != 0, self.output
        assert len(self.output.splitlines()) == 1, self.output
        assert self.output.startswith("Error: "), self.output
        return self.output.removeprefix("Error: ").strip()


async def launch(*command, **variables):
    return await asyncio.create_subprocess_exec(
        *map(str, command),
        env=os.environ | variables,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )


async def outcome_of(process):
    try:
        output, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
    finally:
        await kill(process)
    return Outcome(process.returncode, output.decode())


async def kill(process):
    if process.returncode is None:
        process.kill()
        await process.wait()


async def execute(*command, **variables):
    return await outcome_of(await launch(*command, **variables))


async def kabal(*arguments, **variables):
    return await execute(*KABAL, *arguments, **variables)


async def complaints(*commands):
    """Runs them side by side, since most of their time goes into starting Python."""
    return [outcome.complaint for outcome in await asyncio.gather(*commands)]
