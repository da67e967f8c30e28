"""A `kabal run` that can't start says why in one line."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest

from bot.errors import OperatorError
from tests.operator.command import complaints, kabal
from tests.support.process import BotProcess


@pytest.fixture
def run(quiet_world, tmp_path):
    """Starts with good settings and a new database, apart from the changes."""

    async def run(name="kabal", **changes):
        database = {"KABAL_DATABASE_URL": f"sqlite:///{tmp_path / name}.db"}
        variables = quiet_world.variables | database | changes
        outcome = await kabal("run", **variables)
        assert quiet_world.telegram.token.partition(":")[2] not in outcome.output
        return outcome

    return run


@pytest.fixture
def closed_port():
    """Bound but not listening, so that nobody else can take it."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@asynccontextmanager
async def web_server(status, body):
    """Answers every request alike. PATH in the body becomes the request's, token and all."""

    async def answer(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        writer.write(b"HTTP/1.0 %d Whatever\r\n\r\n%s" % (status, body.replace(b"PATH", path)))
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_a_missing_or_rejected_token(run):
    missing, rejected = await complaints(
        run(TELEGRAM_BOT_TOKEN=""), run(TELEGRAM_BOT_TOKEN="1:revoked")
    )

    assert missing.startswith("TELEGRAM_BOT_TOKEN is not set.")
    assert missing.endswith("kabal try")
    assert rejected == "Telegram rejected TELEGRAM_BOT_TOKEN. Check it with @BotFather."


async def test_a_server_that_is_away_or_is_not_the_bot_api(run, closed_port):
    async with web_server(404, b"<h1>No PATH here</h1>") as site:
        away, stranger = await complaints(
            run("away", KABAL_API_URL=f"http://127.0.0.1:{closed_port}"),
            run("stranger", KABAL_API_URL=f"http://{site}"),
        )

    assert away.startswith(f"Can't reach Telegram at 127.0.0.1:{closed_port} (KABAL_API_URL):")
    assert stranger.startswith(f"{site} does not answer as the Bot API does.")


@pytest.mark.parametrize("body", [b"<p>\nPATH</p>", b'{"up": 1}', b"[]", b'{"result": true}'])
async def test_whatever_a_stranger_answers_the_line_names_the_setting(quiet_world, body):
    async with web_server(200, body) as site:
        with pytest.raises(OperatorError, match=f"{site} .*KABAL_API_URL") as raised:
            await quiet_world.restart_bot(KABAL_API_URL=f"http://{site}")

    assert "\n" not in raised.value.message
    assert quiet_world.telegram.token not in raised.value.message


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("SSL_CERT_FILE", "missing.pem", "SSL_CERT_FILE"),
        ("https_proxy", "ftp://ada:hunter2@127.0.0.1:9", "HTTPS_PROXY"),
        ("KABAL_DATABASE_URL", "sqlite:///~no-such-user/kabal.db", "no home folder"),
        ("KABAL_DATABASE_URL", "postgresql://ada:hunter2@127.0.0.1:9/kabal?port=x", "port"),
        ("KABAL_METRICS_LISTEN", "127.0..1:8081", "must be HOST:PORT"),
    ],
)
async def test_slips_that_the_libraries_would_crash_on(
    quiet_world, monkeypatch, name, value, words
):
    monkeypatch.setenv(name, value)
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    with pytest.raises(OperatorError, match=words) as raised:
        await quiet_world.restart_bot(**{name: value})

    assert "hunter2" not in raised.value.message


async def test_a_database_that_cannot_be_used(run, tmp_path, closed_port):
    letter = tmp_path / "letter.db"
    letter.write_text("Dear Ada,\n" * 100)
    server = f"127.0.0.1:{closed_port}"

    unwritable, corrupt, away = await complaints(
        run("letter.db/kabal"),
        run("letter"),
        run(KABAL_DATABASE_URL=f"postgresql://kabal:hunter2@{server}/kabal?password=hunter2"),
    )

    assert unwritable == f"Can't write to the database {letter}/kabal.db: {letter} is not a folder."
    assert corrupt == f"Can't use the database {letter}: file is not a database"
    assert letter.read_text() == "Dear Ada,\n" * 100
    assert away.startswith(f"Can't use the database postgresql://kabal:***@{server}/kabal:")
    assert "hunter2" not in away


async def test_a_busy_port(run):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        busy = f"127.0.0.1:{other_program.getsockname()[1]}"
        webhook = {"KABAL_WEBHOOK_URL": f"http://{busy}/hook", "KABAL_WEBHOOK_SECRET": "s3cret"}
        lines = await complaints(
            run("webhook", KABAL_LISTEN=busy, **webhook), run("metrics", KABAL_METRICS_LISTEN=busy)
        )

    assert lines == [
        f"Can't listen on {busy} (KABAL_LISTEN): Address already in use",
        f"Can't listen on {busy} (KABAL_METRICS_LISTEN): Address already in use",
    ]


async def test_a_token_in_env_is_enough_and_the_log_names_the_database(quiet_world, tmp_path):
    token = quiet_world.telegram.token
    (tmp_path / ".env").write_text(f'TELEGRAM_BOT_TOKEN="{token}"\r\n', "utf-16")
    unset = {"TELEGRAM_BOT_TOKEN": "", "KABAL_DATABASE_URL": ""}

    async with BotProcess(quiet_world, tmp_path / "log", KABAL_LOG_LEVEL="debug", **unset) as bot:
        assert await bot.terminate() == 0

    (database,) = (tmp_path / "data").rglob("kabal.db")
    assert f"@KabalBot is running. Its database is {database}\n" in bot.log
    assert token.partition(":")[2] not in bot.log


async def test_a_token_for_the_test_environment_is_used_and_shown_in_no_form(quiet_world):
    echo = b'{"ok": false, "error_code": 500, "description": "PATH 1:hunter2 1%3Ahunter2/test"}'
    async with web_server(500, echo) as site:
        with pytest.raises(OperatorError, match="/test/getMe") as raised:
            await quiet_world.restart_bot(
                KABAL_API_URL=f"http://{site}", TELEGRAM_BOT_TOKEN="1:hunter2/test"
            )

    assert "hunter2" not in raised.value.message
