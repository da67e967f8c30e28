import asyncio
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import httpx
import pytest

from bot.chat.inbound import webhook
from bot.chat.inbound.webhook import MAX_BODY_BYTES
from bot.storage import updates
from bot.storage.database import DatabaseFault
from bot.storage.models import SeenUpdate
from tests.reliability.proxy import SECRET, webhook_settings
from tests.reliability.tables import shows_its_table, stored_view
from tests.reliability.watching import take_errors, until_counted
from tests.support.process import eventually

HEADER = "X-Telegram-Bot-Api-Secret-Token"


@pytest.fixture
def quiet_world(quiet_world):
    quiet_world.variables |= webhook_settings()
    return quiet_world


@pytest.fixture
async def post(world):
    async def post(body, secret=SECRET, path="/hook"):
        url = f"http://{world.variables['KABAL_LISTEN']}{path}"
        headers = {HEADER: secret} if secret is not None else {}
        return (await client.post(url, content=body, headers=headers)).status_code

    async with httpx.AsyncClient(verify=False, timeout=30) as client:
        yield post


def a_draw(player, update_id=1):
    chat, sender = player.person.chat_id, {"id": 1, "is_bot": False, "first_name": "Ada"}
    message = {"message_id": 999, "date": 1, "chat": {"id": chat, "type": "private"}}
    return json.dumps({"update_id": update_id, "message": message | {"from": sender, "text": "d"}})


async def test_only_the_secret_at_the_right_path_gets_in(ada, post):
    for wrong in (None, "", SECRET[:-1], SECRET + "x", SECRET.upper(), "blåbær".encode()):
        assert await post(a_draw(ada), wrong) == 403
    assert await post(a_draw(ada), path="/") == 404
    assert stored_view(ada).move_count == 0

    assert await post(a_draw(ada)) == 200
    assert stored_view(ada).move_count == 1


async def test_malformed_bodies_are_refused(world, ada, post):
    seen = world.count(SeenUpdate)

    for body in ("", "{", "[]", "null", b"\xff\xfe\x00", "[" * 100_000, "1" * 5000, "{}"):
        assert await post(body) == 400
    for update_id in ("1", 1.5, True, None, 2**63):
        assert await post(a_draw(ada, update_id)) == 400

    assert world.count(SeenUpdate) == seen


@pytest.mark.parametrize(
    ("framing", "status"),
    [
        (f"Content-Length: {MAX_BODY_BYTES + 1}\r\n\r\n", b"413"),
        (f"Transfer-Encoding: chunked\r\n\r\n{MAX_BODY_BYTES + 1:x}\r\n", b"400"),
    ],
    ids=["stated", "chunked"],
)
async def test_an_oversized_body_is_refused_unread(world, framing, status):
    reader, writer = await asyncio.open_connection(*world.variables["KABAL_LISTEN"].split(":"))

    writer.write(f"POST /hook HTTP/1.1\r\nHost: bot\r\n{HEADER}: {SECRET}\r\n{framing}".encode())

    assert (await reader.read()).split()[1] == status
    writer.close()


async def test_an_update_of_an_unknown_kind_is_confirmed(post):
    assert await post('{"update_id": 1, "something_new": {}}') == 200


async def test_the_answer_is_200_only_after_the_commit(world, ada, post, monkeypatch, caplog):
    def fail(*_):
        raise DatabaseFault("disk I/O error")

    with monkeypatch.context() as broken:
        broken.setattr(updates, "remember", fail)
        assert await post(a_draw(ada)) == 503

    assert await asyncio.gather(post(a_draw(ada)), post(a_draw(ada))) == [200, 200]
    assert stored_view(ada).move_count == 1
    assert len(take_errors(caplog)) == 1


async def test_too_many_waiting_updates_are_left_with_telegram(world, ada, post, monkeypatch):
    monkeypatch.setattr(webhook, "MAX_WAITING", 1)
    with closing(sqlite3.connect("kabal.db", isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        ada.person.send("d")
        await until_counted(world, "queue_depth", queue="updates")

        assert await post(a_draw(ada)) == 503

    await world.idle()
    assert await post(a_draw(ada)) == 200


async def test_switching_between_webhook_and_polling_drops_no_update(world, ada):
    by_webhook = dict(world.variables)
    by_polling = {name: value for name, value in by_webhook.items() if "WEBHOOK" not in name}

    for variables in (by_polling, by_webhook):
        ada.person.send("d")
        await world.stop_bot()
        ada.person.send("d")
        world.variables = variables
        await world.start_bot()
        await world.telegram.until(lambda: world.telegram.updates.all_confirmed)

    await eventually(lambda: stored_view(ada).move_count == 4 and shows_its_table(ada))


async def test_a_webhook_that_was_taken_away_makes_the_bot_unhealthy(world, caplog):
    world.timing = replace(world.timing, webhook_check=0.01)
    await world.restart_bot()
    await world.telegram.until(lambda: len(world.telegram.requests_to("getWebhookInfo")) > 1)
    assert await world.service.diagnose() is None

    world.telegram.webhook.stop()
    await eventually(lambda: "Another process" in caplog.text)

    assert await world.service.diagnose() == "updates are not being received"
    await world.stop_bot()
    take_errors(caplog)


async def test_a_webhook_that_telegram_cannot_reach_is_logged_and_unhealthy(world, ada, caplog):
    world.timing = replace(world.timing, webhook_check=0.05)
    await world.restart_bot()
    world.telegram.webhook.certificate_is_bad = True

    ada.person.send("d")
    await eventually(lambda: "can't deliver" in caplog.text)
    assert await world.service.diagnose() == "updates are not being received"

    await ada.does(lambda: setattr(world.telegram.webhook, "certificate_is_bad", False))
    await eventually(lambda: world.service._source.is_receiving)
    assert "1 updates are waiting" in take_errors(caplog)[0]
