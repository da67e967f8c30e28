"""Injected faults and flood limits."""

import asyncio

import httpx
import pytest

from bot.local import Fault, FloodLimits, Request
from bot.local.errors import ApiError
from bot.local.faults import Faults
from bot.local.flood import FloodControl
from tests.local.client import png


def say(api, person, text="hi"):
    return api.post("sendMessage", chat_id=person.chat_id, text=text)


@pytest.mark.parametrize("after", [False, True])
async def test_errors_and_drops_come_before_or_after_the_effect(telegram, api, ada, after):
    telegram.faults.add(Fault.flood(7, after=after))
    telegram.faults.add(Fault.error(503, after=after))
    telegram.faults.add(Fault.drop(after=after))
    flood = await say(api, ada)
    assert (flood.headers["Retry-After"], flood.json()["parameters"]) == ("7", {"retry_after": 7})
    await say(api, ada)
    with pytest.raises(httpx.TransportError):
        await say(api, ada)
    assert [(r.status, r.took_effect) for r in telegram.requests] == [
        (status, after) for status in (429, 503, 0)
    ]
    assert len(ada.messages) == (4 if after else 1)
    assert (await say(api, ada)).status_code == 200


@pytest.mark.parametrize("after", [False, True])
async def test_a_hung_request_lasts_until_the_bot_gives_up(telegram, api, ada, after):
    rule = telegram.faults.add(Fault.hang(after=after))
    call = asyncio.create_task(say(api, ada))
    await telegram.until(lambda: rule.hits)
    assert telegram.requests[0].status is None
    call.cancel()
    await telegram.until(lambda: telegram.requests[0].status == 0)
    assert bool(ada.last_from_bot) == after


@pytest.mark.parametrize(
    ("held", "outcome", "colour"),
    [
        (Fault.slow, (400, "Bad Request: canceled by new edit message request"), "blue"),
        (Fault.delay, (200, None), "red"),
        (Fault.late, (0, None), "red"),
    ],
)
async def test_a_held_edit_is_cancelled_by_a_newer_one_only_inside_telegram(
    telegram, api, ada, held, outcome, colour
):
    sent = await api.ok("sendPhoto", chat_id=ada.chat_id, photo=png())
    board = {"chat_id": ada.chat_id, "message_id": sent["message_id"]}
    media = {"type": "photo", "media": "attach://new"}
    release = asyncio.Event()
    rule = telegram.faults.add(held(release))
    older = asyncio.create_task(api.post("editMessageMedia", **board, media=media, new=png("red")))
    await telegram.until(lambda: rule.hits)
    await api.ok("editMessageMedia", **board, media=media, new=png("blue"))
    release.set()
    await asyncio.gather(older, return_exceptions=True)
    request = telegram.requests[1]
    await telegram.until(lambda: request.status is not None)
    assert (request.status, request.description) == outcome
    assert ada.last_from_bot.photo == png(colour)


def test_a_rule_picks_its_method_chat_and_turn():
    faults = Faults()
    faults.add(Fault.drop(), method="sendPhoto", chat_id=1, skip=1, times=2)
    calls = [("sendPhoto", 2), ("sendMessage", 1), *[("sendPhoto", 1)] * 4]
    struck = [bool(faults.choose(Request(name, {"chat_id": chat}, 0))) for name, chat in calls]
    assert struck == [False, False, False, True, True, False]


def test_chaos_repeats_with_its_seed():
    def run(seed):
        faults = Faults()
        faults.chaos(seed, 0.5, [Fault.drop(), Fault.hang()])
        return [faults.choose(Request("getMe", {}, 0)) for _ in range(30)]

    assert run(1) == run(1) != run(2)
    assert set(run(1)) == {None, Fault.drop(), Fault.hang()}


def retry_afters(limits, calls, *, is_edit=False):
    control, waits = FloodControl(limits), []
    for chat_id, now in calls:
        try:
            control.admit(chat_id, now, is_edit=is_edit)
            waits.append(0)
        except ApiError as error:
            waits.append(error.parameters["retry_after"])
    return waits


def test_flood_limits_allow_a_burst_and_then_hold_each_rate():
    usual = FloodLimits()
    burst = [(1, 0)] * 6 + [(2, 0), (1, 1), (1, 1)]
    assert retry_afters(usual, burst) == [0] * 5 + [1, 0, 0, 1]
    assert retry_afters(usual, [(-1, second) for second in range(21)]) == [0] * 20 + [40]
    assert retry_afters(usual, [(chat, 0) for chat in range(1, 32)]) == [0] * 30 + [1]

    steady, harsh = [(1, second) for second in range(21)], FloodLimits(private_edits_per_minute=20)
    assert not any(retry_afters(usual, steady, is_edit=True) + retry_afters(harsh, steady))
    assert retry_afters(harsh, steady, is_edit=True)[-1] == 40


async def test_a_flood_is_refused_until_telegrams_clock_has_moved_on(telegram, api, ada):
    telegram.limit_floods(FloodLimits(chat_per_second=1 / 600, chat_burst=1))
    await say(api, ada, "1")
    refusal = (await say(api, ada, "2")).json()
    telegram.clock.advance(seconds=refusal["parameters"]["retry_after"])
    await say(api, ada, "3")
    assert [message.text for message in ada.messages] == ["/start", "1", "3"]


def test_a_minutes_limit_counts_sends_and_edits_and_the_overall_one_can_be_lifted():
    control = FloodControl(FloodLimits(private_per_minute=20))
    for second in range(20):
        control.admit(1, second, is_edit=second % 2 == 0)
    with pytest.raises(ApiError, match="retry after 35"):
        control.admit(1, 25, is_edit=False)
    control.admit(1, 60, is_edit=True)
    crowd = [(chat, 0) for chat in range(1, 300)]
    assert not any(retry_afters(FloodLimits(overall_per_second=None), crowd))


async def test_a_short_flood_wait_is_slept_through_and_a_long_one_is_not(telegram, api, ada):
    telegram.limit_floods(FloodLimits(private_per_minute=1, sleep_through=8))
    await say(api, ada, "1")
    telegram.clock.advance(seconds=40)
    assert 8 < (await say(api, ada, "2")).json()["parameters"]["retry_after"] <= 20
    free_at = telegram.requests[0].time + 60
    telegram.clock.advance(seconds=free_at - telegram.clock.now() - 0.8)
    assert (await say(api, ada, "3")).status_code == 200
    assert telegram.clock.now() > free_at


@pytest.mark.parametrize("after", [False, True])
async def test_a_raw_answer_is_sent_as_it_is(telegram, api, ada, after):
    answers = {}
    for name, fault in {**Fault.malformed(after=after), "odd": Fault.raw(520, "?")}.items():
        telegram.faults.add(fault, method="sendMessage")
        answers[name] = await say(api, ada)
    assert (answers["string 502"].status_code, answers["string 502"].json()) == (502, "Bad Gateway")
    assert answers["no result 200"].json() == {"ok": True}
    assert answers["html 404"].headers["Content-Type"] == "text/html"
    assert (answers["odd"].status_code, answers["odd"].text) == (520, "?")
    assert len(ada.messages) == 1 + after * len(Fault.malformed())


async def test_a_bad_request_can_last(telegram, api, ada):
    telegram.faults.add(Fault.bad_request("IMAGE_PROCESS_FAILED"), method="sendPhoto", times=None)
    for _ in range(2):
        refusal = await api.refusal("sendPhoto", chat_id=ada.chat_id, photo=png())
        assert refusal == "IMAGE_PROCESS_FAILED"


async def test_a_held_request_is_overtaken_until_it_is_released(telegram, api, ada):
    held = telegram.faults.hold("sendMessage")
    first = asyncio.create_task(say(api, ada, "1"))
    await telegram.until(lambda: held.hits)
    await say(api, ada, "2")
    held.release()
    await first
    assert [message.text for message in ada.messages] == ["/start", "2", "1"]


async def test_a_slow_download_comes_in_pieces(telegram, api, ada):
    content = bytes(range(256))
    file = await api.ok("getFile", file_id=ada.send_document("a.txt", content).file.id)
    telegram.faults.add(Fault.trickle(0.3), method="download")
    url = f"{telegram.api_url}/file/bot{telegram.token}/{file['file_path']}"
    async with api.http.stream("GET", url) as download:
        pieces = [piece async for piece in download.aiter_raw()]
    assert b"".join(pieces) == content
    assert len(pieces) > 1
