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
