"""A load balancer on loopback, as stands in front of replicas."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import cycle

from tests.support.process import free_port

SECRET = "s3cret-of-the-webhook"


def webhook_settings(public_port=None):
    """For one bot. Without a proxy's port, Telegram comes straight to it."""
    port = free_port()
    return {
        "KABAL_WEBHOOK_URL": f"http://127.0.0.1:{public_port or port}/hook",
        "KABAL_WEBHOOK_SECRET": SECRET,
        "KABAL_LISTEN": f"127.0.0.1:{port}",
    }


@asynccontextmanager
async def round_robin(replicas):
    """Yield each replica's settings. A connection to one that is down is just closed."""
    tasks = set()

    async def forward(reader, writer):
        tasks.add(asyncio.current_task())
        with suppress(OSError, asyncio.CancelledError):
            back_reader, back_writer = await asyncio.open_connection(*next(turns))
            await asyncio.gather(_pipe(reader, back_writer), _pipe(back_reader, writer))
        writer.close()
        tasks.discard(asyncio.current_task())

    async with await asyncio.start_server(forward, "127.0.0.1", 0) as server:
        settings = [webhook_settings(server.sockets[0].getsockname()[1]) for _ in range(replicas)]
        turns = cycle(each["KABAL_LISTEN"].split(":") for each in settings)
        try:
            yield settings
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks)


async def _pipe(reader, writer):
    try:
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
    finally:
        writer.close()
