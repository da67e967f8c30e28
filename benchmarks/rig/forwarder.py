"""A load balancer on loopback. The stand-in opens a connection for each update."""

import asyncio
import itertools
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing, suppress

LOOPBACK = "127.0.0.1"
_CHUNK_BYTES = 65_536


def free_ports(count: int) -> list[int]:
    listeners = [socket.create_server((LOOPBACK, 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports


@asynccontextmanager
async def round_robin(ports: Sequence[int]) -> AsyncIterator[int]:
    """Yields the port whose connections go to each of `ports` in turn."""
    turns = itertools.cycle(ports)

    async def forward(asking: asyncio.StreamReader, back: asyncio.StreamWriter) -> None:
        with closing(back), suppress(ConnectionError):
            answering, onward = await asyncio.open_connection(LOOPBACK, next(turns))
            await asyncio.gather(_pipe(asking, onward), _pipe(answering, back))

    async with await asyncio.start_server(forward, LOOPBACK, 0) as server:
        yield server.sockets[0].getsockname()[1]


async def _pipe(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with closing(sink), suppress(ConnectionError):
        while chunk := await source.read(_CHUNK_BYTES):
            sink.write(chunk)
            await sink.drain()
