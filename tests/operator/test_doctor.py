"""`kabal doctor`."""

import asyncio
import re
import shutil
import time
from itertools import pairwise
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from sqlalchemy import text

from bot.cli import main
from bot.host import message_checks
from bot.local import Fault
from bot.storage.backup import Backup, record_backup
from bot.storage.connection import parse_url
from bot.storage.schema import migrate, transaction
from tests.operator.command import kabal
from tests.storage.damage import contents, damage_table
from tests.storage.files import load_saved, query
from tests.support.postgres import on_both, on_postgres, url_for
from tests.support.process import BotProcess, eventually, free_port

CHECKS = "Kabal Settings Token Groups Privacy Webhook Database Schema Disk Backup"


@pytest.fixture
def database_url(request, database_url):
    return url_for(request, database_url)


def lines_of(output):
    """By subject: the level, a space and the text."""
    rows = [
        re.fullmatch(r"(ok|warn|FAIL|skip) +(.{16}) (.+)", line) for line in output.splitlines()
    ]
    assert all(rows), output
    found = {}
    for level, subject, words in (row.groups() for row in rows):
        found[subject.strip()] = f"{found.get(subject.strip(), '')} {level} {words}".strip()
    return found


@pytest.fixture
def doctor(quiet_world):
    async def doctor(*arguments, **changes):
        variables = quiet_world.variables | changes
        result = await asyncio.to_thread(
            CliRunner().invoke, main, ["doctor", *map(str, arguments)], None, variables, False
        )
        assert quiet_world.telegram.token.partition(":")[2] not in result.output
        assert result.exit_code == ("FAIL" in result.output)
        return lines_of(result.output)

    return doctor


def levels(lines, level):
    return [subject for subject, line in lines.items() if line.startswith(level)]


async def test_before_the_first_start_it_only_warns_and_makes_no_file(
    doctor, quiet_world, tmp_path
):
    quiet_world.player().person.send("/start")

    lines = await doctor(KABAL_DATABASE_URL="", KABAL_BACKUP_DIR="new", KABAL_ALLOW="1 2 -3")

    assert " ".join(lines) == CHECKS
    assert (levels(lines, "warn"), levels(lines, "FAIL")) == (["Database", "Backup"], [])
    assert "Only 2 users and 1 group may play." in lines["Settings"]
    assert "https://t.me/KabalBot" in lines["Token"]
    assert "1 update waiting" in lines["Webhook"]
    assert contents(tmp_path) == {}
    assert [request.method for request in quiet_world.telegram.requests] == [
        "getMe",
        "getWebhookInfo",
    ]


async def test_it_changes_no_byte_beside_a_running_a_killed_or_a_stopped_bot(
    quiet_world, tmp_path, tmp_path_factory
):
    async def look():
        before = contents(tmp_path)
        doctor, status = await asyncio.gather(
            *(kabal(command, **quiet_world.variables) for command in ("doctor", "status"))
        )
        assert levels(lines_of(doctor.success), "ok")[-5:] == CHECKS.split()[-5:]
        assert re.search("Games started +1\n", status.success)
        return before, contents(tmp_path)

    ada = quiet_world.player()
    quiet_world.variables["KABAL_BACKUP_DIR"] = "backups"
    async with BotProcess(quiet_world, tmp_path_factory.mktemp("log") / "log") as bot:
        await ada.sends("/new 1", "d")
        await eventually(lambda: "Saved the daily backup" in bot.log)
        before, after = await look()
        assert before.keys() == after.keys()
        await ada.sends("d")

        await quiet_world.stop_bot()  # closes the test's own connection
        await bot.kill()
        assert (tmp_path / "kabal.db-wal").stat().st_size
        before, after = await look()
        assert before == after

    query(tmp_path / "kabal.db", "PRAGMA wal_checkpoint")
    assert not (tmp_path / "kabal.db-wal").exists()
    before, after = await look()
    assert before == after
    assert "Play at https://t.me/KabalBot" in bot.log


async def test_every_wrong_setting_is_named_and_no_default_is_tried_in_its_place(
    doctor, quiet_world
):
    lines = await doctor(KABAL_DATABASE_URL="mysql://x", KABAL_ALLOW="@ada", KABAL_API_TIMOUT="1")

    assert lines["Settings"].count("FAIL") == 3
    assert levels(lines, "skip") == ["Database", "Schema", "Disk", "Backup"]
    assert lines["Token"].startswith("ok")

    lines = await doctor("--chat", 1, TELEGRAM_BOT_TOKEN="wrong")

    assert set(levels(lines, "skip")) >= {"Token", "Groups", "Privacy", "Webhook", "Messages"}
    assert quiet_world.telegram.request_counts["getMe"] == 1


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, "is not set"),
        ({"TELEGRAM_BOT_TOKEN": "1:revoked"}, "Telegram rejected"),
        ({"KABAL_API_URL": "http://127.0.0.1:9"}, "Can't reach Telegram"),
        ({"https_proxy": "socks5://ada:hunter2@127.0.0.1:x"}, "Can't use the proxy"),
    ],
)
async def test_without_telegram_the_rest_is_still_checked(doctor, changes, words):
    lines = await doctor(**changes)

    assert levels(lines, "FAIL") == ["Token"]
    assert words in lines["Token"]
    assert " ".join(lines) == CHECKS


@pytest.mark.parametrize("method", ["getMe", "getWebhookInfo", "sendPhoto", "download"])
async def test_a_malformed_answer_is_a_failure_and_no_crash(doctor, quiet_world, method):
    ada = quiet_world.player().person
    ada.send("/start")
    quiet_world.telegram.faults.add(Fault.malformed()["no result 200"], method=method, times=None)

    assert len(levels(await doctor("--chat", ada.user.id), "FAIL")) == 1


async def test_botfather_s_switches_get_their_cures(doctor, quiet_world):
    quiet_world.telegram.profile.can_join_groups = False
    quiet_world.telegram.profile.privacy_mode = False

    lines = await doctor()

    assert re.match("warn .*/setjoingroups", lines["Groups"])
    assert re.match("warn .*/setprivacy", lines["Privacy"])


async def test_the_webhook_in_each_state(doctor, quiet_world):
    async def webhook(**changes):
        return (await doctor(**changes))["Webhook"]

    telegram, ada, address = quiet_world.telegram, quiet_world.player(), f"127.0.0.1:{free_port()}"
    quiet_world.variables |= {
        "KABAL_WEBHOOK_URL": f"http://{address}/private-path",
        "KABAL_WEBHOOK_SECRET": "s3cret",
        "KABAL_LISTEN": address,
    }
    assert (await webhook()).startswith("warn Not set")
    await quiet_world.start_bot()
    assert (await webhook()).startswith(f"ok Set to {address},")
    assert (await webhook(KABAL_WEBHOOK_URL="")).startswith(f"warn One is set, to {address},")
    assert "FAIL Updates go to another" in await webhook(KABAL_WEBHOOK_URL=f"http://{address}/b")

    telegram.webhook.certificate_is_bad = True
    ada.person.send("/start")
    await asyncio.sleep(0)
    assert re.match("FAIL .*SSL.* 1 update waiting. Give the proxy a cert", await webhook())

    telegram.webhook.certificate_is_bad = False
    await quiet_world.idle()
    assert re.match("ok .*Its last error was", await webhook())


async def test_a_damaged_or_misplaced_database(doctor, tmp_path):
    damage_table(load_saved(tmp_path / "kabal.db"), "turns")
    (tmp_path / "letter").write_text("Dear Ada,\n" * 100)
    before = contents(tmp_path)

    for name, words in {
        "kabal.db": "is damaged: in the table turns",
        "letter": "file is not a database",
        "letter/kabal.db": "letter is not a folder",
        ".": "is a folder",
    }.items():
        line = (await doctor(KABAL_DATABASE_URL=f"sqlite:///{name}"))["Database"]
        assert re.match(f"FAIL .*{words}", line)
    assert contents(tmp_path) == before


@on_both
async def test_the_schema_is_judged_and_never_migrated(doctor, database_url, monkeypatch):
    async def schema_after(statement):
        with transaction(url) as connection:
            connection.execute(text(statement))
        return (await doctor())["Schema"]

    url = parse_url(database_url)
    assert re.match("FAIL .*table orders", await schema_after("CREATE TABLE orders (id INTEGER)"))
    assert (await schema_after("DROP TABLE orders")).startswith("warn The database is empty")
    migrate(url)
    assert (await schema_after("SELECT 1")).startswith("ok")
    assert (await schema_after("DROP TABLE turns")).startswith("FAIL The table turns is missing")
    assert "FAIL 9999 is from a newer Kabal" in await schema_after(
        "UPDATE alembic_version SET version_num = '9999'"
    )
    monkeypatch.setattr("bot.host.storage_checks.known_revisions", lambda: ["next", "9999"])
    assert (await schema_after("SELECT 1")).startswith("warn 9999 is older than next")


@on_postgres
async def test_postgres_says_what_it_cannot_check(doctor):
    lines = await doctor(KABAL_BACKUP_DIR="backups")
    away = await doctor(KABAL_DATABASE_URL="postgresql://kabal:hunter2@127.0.0.1:9/kabal")

    assert lines["Database"].startswith("ok")
    assert lines["Disk"].startswith("skip")
    assert re.match("warn .*pg_dump", lines["Backup"])
    assert away["Database"].startswith("FAIL Can't read the database postgresql://kabal:***@")


@pytest.mark.parametrize(("free", "level"), [(1e6, "FAIL"), (1e8, "warn"), (1e10, "ok")])
async def test_free_disk(doctor, monkeypatch, free, level):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))

    assert (await doctor())["Disk"].startswith(level)


async def test_the_age_of_the_last_backup(doctor, tmp_path):
    path = load_saved(tmp_path / "kabal.db")
    assert "warn None has been made. Set KABAL_BACKUP_DIR" in (await doctor())["Backup"]

    CliRunner().invoke(
        main, ["backup", "saved.db"], env={"KABAL_DATABASE_URL": f"sqlite:///{path}"}
    )
    assert "ok The last was made under a minute ago" in (await doctor())["Backup"]
    assert "FAIL" in (await doctor(KABAL_BACKUP_DIR="saved.db/daily"))["Backup"]

    record_backup(path, Backup(tmp_path / "saved.db", time.time() - 3 * 24 * 3600))
    assert "warn The last was made 3 days ago" in (await doctor())["Backup"]

    (tmp_path / "saved.db").unlink()
    assert "is no longer there" in (await doctor())["Backup"]


async def test_each_kind_of_message_is_sent_edited_and_deleted(doctor, world, ada, monkeypatch):
    monkeypatch.setattr(message_checks, "PRIVATE_PAUSE", 0.03)
    await ada.sends("/new 1")
    messages, earlier = ada.messages, len(world.telegram.requests)

    lines = await doctor("--chat", ada.person.user.id, KABAL_PACING="true")

    made = [request for request in world.telegram.requests[earlier:] if request.chat_id]
    assert " ".join(request.method for request in made if request.took_effect) == (
        "sendChatAction sendMessage editMessageText sendPhoto editMessageCaption editMessageMedia "
        "editMessageReplyMarkup sendDocument sendAnimation" + " deleteMessage" * 4
    )
    assert all(later.time - first.time >= 0.03 for first, later in pairwise(made))
    assert sum(bool(re.search(r"Accepted in \d+ ms", line)) for line in lines.values()) == 14
    assert ada.messages == messages


async def test_a_refusal_is_reported_with_its_cure_and_the_rest_goes_on(doctor, world, ada):
    group = world.group(ada)
    group.forbid("photos")
    await world.idle()
    messages = ada.inside(group).messages
    world.telegram.faults.add(Fault.flood(1), method="sendDocument")

    lines = await doctor("--chat", group.id)

    assert levels(lines, "FAIL") == ["Send board"]
    assert "permissions" in lines["Send board"]
    assert re.match("warn .*Waiting.* ok Accepted", lines["Send file"])
    assert ada.inside(group).messages == messages


async def test_an_unknown_chat_gets_one_line(doctor):
    lines = await doctor("--chat", 4711)

    assert list(lines)[len(CHECKS.split()) :] == ["Typing sign"]
    assert "must first send /start" in lines["Typing sign"]
