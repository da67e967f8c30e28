"""Delivery to a webhook."""

import asyncio
import json
from collections.abc import AsyncIterator

import pytest
from tornado.web import Application, RequestHandler

from bot.local.server import LoopbackServer


class Receiver:
    def __init__(self) -> None:
        self.url = ""
        self.secrets: set[str | None] = set()
        self.texts: asyncio.Queue[str] = asyncio.Queue()
        self.refused: set[str] = set()
        self.may_answer = asyncio.Event()
        self.may_answer.set()

    async def take(self, count: int) -> list[str]:
        async with asyncio.timeout(10):
            return [await self.texts.get() for _ in range(count)]


@pytest.fixture
async def hook() -> AsyncIterator[Receiver]:
    hook = Receiver()

    class Handler(RequestHandler):
        async def post(self) -> None:
            text = json.loads(self.request.body)["message"]["text"]
            hook.secrets.add(self.request.headers.get("X-Telegram-Bot-Api-Secret-Token"))
            self.set_status(500 if text in hook.refused else 200)
            hook.texts.put_nowait(text)
            await hook.may_answer.wait()

    server = LoopbackServer(Application([("/hook", Handler)], log_function=lambda _: None))
    hook.url = f"http://127.0.0.1:{server.listen_on_loopback(0)}/hook"
    yield hook
    hook.may_answer.set()
    await server.close()


async def test_a_webhook_takes_over_from_polling_with_its_secret(telegram, api, ada, hook):
    poll = asyncio.create_task(api.refusal("getUpdates", timeout=50))
    await telegram.until(lambda: telegram.updates.polling)
    await api.ok("setWebhook", url=hook.url, secret_token="s3cret")
    assert await poll == "409 Conflict: terminated by setWebhook request"
    assert "while webhook is active" in await api.refusal("getUpdates")
    for text in "abc":
        ada.send(text)
    await telegram.until(lambda: telegram.updates.all_confirmed)
    assert (await hook.take(3), hook.secrets) == (["a", "b", "c"], {"s3cret"})


async def test_a_refused_update_is_retried_and_holds_up_only_its_chat(telegram, api, ada, hook):
    hook.refused.add("a")
    ada.send("a")
    ada.send("b")
    telegram.person("Bob").send("c")
    await api.ok("setWebhook", url=hook.url)
    await telegram.until(lambda: len(telegram.updates.pending) == 2)
    assert set(await hook.take(4)) <= {"a", "c"}
    assert "500" in (await api.ok("getWebhookInfo"))["last_error_message"]
    hook.refused.clear()
    await telegram.until(lambda: telegram.updates.all_confirmed)
    assert (await hook.take(hook.texts.qsize()))[-2:] == ["a", "b"]


async def test_connections_are_limited_and_going_back_to_polling_loses_nothing(telegram, api, hook):
    hook.may_answer.clear()
    await api.ok("setWebhook", url=hook.url, max_connections=2)
    for name in "abc":
        telegram.person(name).send(name)
    assert sorted(await hook.take(2)) == ["a", "b"]
    await api.ok("deleteWebhook")
    assert len(await api.ok("getUpdates")) == 3
    assert hook.texts.empty()
    await api.ok("deleteWebhook", drop_pending_updates=True)
    assert telegram.updates.all_confirmed


async def test_only_a_loopback_url_and_a_plain_secret_are_accepted(api, hook):
    # No update is pending, so nothing would be sent even if one of these were accepted.
    for url in ("https://example.invalid/", "http://127.0.0.1@example.invalid/", "ftp://localhost"):
        assert "loopback URLs only" in await api.refusal("setWebhook", url=url)
    assert "unallowed" in await api.refusal("setWebhook", url=hook.url, secret_token="a b")
    assert (await api.ok("getWebhookInfo"))["url"] == ""


async def test_a_bad_certificate_shows_only_in_the_webhooks_info(telegram, api, ada, hook):
    telegram.webhook.certificate_is_bad = True
    await api.ok("setWebhook", url=hook.url)
    ada.send("a")
    ada.send("b")
    await telegram.until(lambda: "last_error_date" in telegram.webhook.info())
    info = await api.ok("getWebhookInfo")
    assert "certificate verify failed" in info["last_error_message"]
    assert (info["pending_update_count"], hook.texts.qsize()) == (2, 0)

    telegram.webhook.certificate_is_bad = False
    assert await hook.take(2) == ["a", "b"]
    await telegram.until(lambda: telegram.updates.all_confirmed)
    info = await api.ok("getWebhookInfo")
    assert (info["pending_update_count"], "last_error_message" in info) == (0, True)
