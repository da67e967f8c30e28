"""Reaching Telegram through a proxy."""

import asyncio
import os
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import pytest

from tests.operator.command import kabal

GAME = b"kabal 1\ndeal 1\nmoves D 4H>3\n"


async def pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@asynccontextmanager
async def socks_server(port):
    """SOCKS 5 with a password. Whatever is asked for, it leads to this port on loopback."""
    asked = []

    async def serve(reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await reader.readexactly(1), await counted()  # the version, and the ways to log in
        writer.write(b"\5\2")
        await reader.readexactly(1)
        login = await counted(), await counted()
        writer.write(b"\1\0")
        await reader.readexactly(4)  # connect, to a host by its name
        asked.append((*login, await counted()))
        await reader.readexactly(2)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"\5\0\0\1" + bytes(6))
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1], asked


@pytest.fixture(autouse=True)
def no_outside_proxy(no_outside_settings, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


async def test_a_proxy_in_env_is_used_and_named_when_it_is_away(quiet_world, tmp_path):
    variables = quiet_world.variables | {"KABAL_API_URL": "http://localhost:9"}

    async with socks_server(urlsplit(quiet_world.telegram.api_url).port) as (port, _):
        (tmp_path / ".env").write_text(f"all_proxy = socks5://ada:hunter2@127.0.0.1:{port}\n")
        assert "@KabalBot" in (await kabal("doctor", **variables)).success
    line = (await kabal("run", **variables)).complaint

    assert line.endswith("Check the network, and the proxy in ALL_PROXY.")
    assert "hunter2" not in line


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
async def test_polls_sends_and_downloads_go_through_a_socks_proxy(quiet_world, monkeypatch, scheme):
    ada = quiet_world.player()

    async with socks_server(urlsplit(quiet_world.telegram.api_url).port) as (port, asked):
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://ada:hunter%402@127.0.0.1:{port}")
        # Nothing listens there, so only the proxy leads to the stand-in.
        await quiet_world.restart_bot(KABAL_API_URL="http://localhost:9")
        await ada.uploads(GAME)
        moves = await ada.moves()
        await quiet_world.stop_bot()

    assert moves == "D 4H>3"
    assert set(asked) == {(b"ada", b"hunter@2", b"localhost")}
