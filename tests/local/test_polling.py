"""getUpdates."""

import asyncio

import pytest

from tests.local.client import png


def texts(updates):
    return [update["message"]["text"] for update in updates]


async def test_a_long_poll_returns_when_an_update_comes(telegram, api, ada):
    poll = asyncio.create_task(api.ok("getUpdates", timeout=50))
    await telegram.until(lambda: telegram.updates.polling)
    ada.send("d")
    assert texts(await poll) == ["d"]


async def test_updates_come_again_until_an_offset_confirms_them(telegram, api, ada):
    for text in "abc":
        ada.send(text)
    first, second = await api.ok("getUpdates", limit=2)
    assert await api.ok("getUpdates", limit=2) == [first, second]
    assert texts(await api.ok("getUpdates", offset=second["update_id"])) == ["b", "c"]
    (last,) = await api.ok("getUpdates", offset=-1)
    assert not telegram.updates.all_confirmed
    assert await api.ok("getUpdates", offset=last["update_id"] + 1) == []
    assert telegram.updates.all_confirmed


async def test_a_second_poller_ends_the_older_poll(telegram, api):
    older = asyncio.create_task(api.refusal("getUpdates", timeout=50))
    await telegram.until(lambda: telegram.updates.polling)
    await api.ok("getUpdates")
    assert (await older).startswith("409 Conflict: terminated by other getUpdates request")


async def test_a_poll_ends_when_its_bot_goes_away(telegram, api):
    poll = asyncio.create_task(api.ok("getUpdates", timeout=50))
    await telegram.until(lambda: telegram.updates.polling)
    poll.cancel()
    await telegram.until(lambda: telegram.requests[0].status == 0)
    assert not telegram.updates.polling


async def test_allowed_updates_holds_until_it_is_set_again(api, ada):
    await api.ok("getUpdates", allowed_updates=["edited_message"])
    await api.ok("getUpdates")
    ada.edit(ada.send("d"), "/undo")
    (update,) = await api.ok("getUpdates", allowed_updates=[])
    assert update["edited_message"]["entities"][0]["type"] == "bot_command"
    ada.send_sticker()
    ada.send_photo(png())
    _, sticker, photo = await api.ok("getUpdates")
    assert sticker["message"]["sticker"]["type"] == "regular"
    assert photo["message"]["photo"][0]["width"] == 40


async def test_repeated_and_renumbered_updates_get_past_a_high_offset(telegram, api, ada):
    ada.send("a")
    (update,) = await api.ok("getUpdates")
    offset = update["update_id"] + 1
    await api.ok("getUpdates", offset=offset)
    telegram.updates.repeat()
    assert await api.ok("getUpdates", offset=offset) == [update]
    with pytest.raises(RuntimeError):
        telegram.updates.restart_ids()
    assert await api.ok("getUpdates", offset=offset) == []

    telegram.updates.restart_ids(50)
    ada.send("b")
    for _ in range(2):
        assert [u["update_id"] for u in await api.ok("getUpdates", offset=offset)] == [50]
    assert await api.ok("getUpdates", offset=51) == []


async def test_taps_expire_in_minutes_and_messages_in_a_day(telegram, api, ada):
    ada.tap_data(ada.send("a"), "x")
    telegram.clock.advance(seconds=151)
    assert texts(await api.ok("getUpdates")) == ["a"]
    telegram.clock.advance(days=1)
    assert await api.ok("getUpdates") == []


async def test_a_wait_that_fails_tells_what_the_bot_last_did(telegram, api):
    await api.post("sendMessage", chat_id=1, text="a")
    with pytest.raises(TimeoutError, match="chat not found"):
        await telegram.until(lambda: False, within=0)


async def test_the_same_offset_again_gets_one_update_and_a_longer_wait(
    telegram, api, ada, monkeypatch
):
    telegram.updates.same_offset_rule = True
    now = [telegram.clock.now()]
    monkeypatch.setattr(telegram.clock, "now", lambda: now[0])
    for text in "abc":
        ada.send(text)
    updates = await api.ok("getUpdates")
    for wait, expected in ((0.4, ["a"]), (0.4, ["a"]), (0.6, ["a", "b", "c"])):
        now[0] += wait
        assert texts(await api.ok("getUpdates")) == expected

    offset = updates[-1]["update_id"] + 1
    assert await api.ok("getUpdates", offset=offset) == []
    now[0] += 3.1
    assert await api.ok("getUpdates", offset=offset) == []
    now[0] += 2.9
    poll = asyncio.create_task(api.ok("getUpdates", offset=offset, timeout=0))
    await telegram.until(lambda: telegram.updates.polling)
    ada.send("d")
    assert texts(await poll) == ["d"]
