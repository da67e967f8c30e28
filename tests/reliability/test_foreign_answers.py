"""Only the Bot API's own well-formed answer may mean sent, blocked or a bad token."""

import pytest

from bot.local import Fault
from tests.reliability.tables import dealt, shows_its_table
from tests.reliability.watching import settle, take_errors

FOREIGN = {**Fault.malformed(), "json 404": Fault.error(404)}


async def test_polling_goes_on_after_each(world, ada):
    for played, fault in enumerate(FOREIGN.values(), 1):
        rule = world.telegram.faults.add(fault, method="getUpdates")

        await ada.sends("d")
        await world.telegram.until(lambda rule=rule: rule.hits)

        assert len((await ada.moves()).split()) == played


@pytest.mark.parametrize("method", ["editMessageMedia", "sendPhoto", "sendMessage"])
async def test_what_met_one_is_sent_again(world, ada, skip_ahead, method):
    for name, fault in FOREIGN.items():
        rule, before = world.telegram.faults.add(fault, method=method), ada.last.id

        if method == "editMessageMedia":
            ada.person.tap(ada.board, "Draw")
        else:
            ada.person.send("d" if method == "sendPhoto" else "/privacy")
        await settle(world, skip_ahead)

        assert rule.hits == 1
        assert shows_its_table(ada), name
        assert ada.last.id > before or method == "editMessageMedia", name


async def test_a_picture_that_is_refused_once_is_sent_again(world, ada):
    world.telegram.faults.add(Fault.bad_request("IMAGE_PROCESS_FAILED"), method="sendPhoto")

    await ada.sends("d")

    assert shows_its_table(ada)


async def test_a_picture_that_is_always_refused_comes_in_words_until_that_ends(world, ada):
    refusal = Fault.bad_request("IMAGE_PROCESS_FAILED")
    world.telegram.faults.add(refusal, method="sendPhoto", times=None)

    await ada.sends("d")
    (statistics,) = await ada.sends("/stats")
    assert "four of hearts" in ada.board.text
    assert statistics.text and not statistics.photo

    world.telegram.faults.clear()
    await ada.taps("Undo")
    assert shows_its_table(ada)


@pytest.mark.parametrize(
    "code", ["CHAT_RESTRICTED", "CHAT_WRITE_FORBIDDEN", "CHAT_SEND_PLAIN_FORBIDDEN"]
)
async def test_a_closed_group_is_no_error_and_goes_on_when_opened(world, ada, caplog, code):
    club = world.group(ada)
    ada = await dealt(ada.inside(club))
    club.restrict(code)

    await ada.sends("/privacy", "/m d")
    assert take_errors(caplog) == []
    refused = [r for r in world.telegram.requests_to("sendMessage") if r.status == 400]
    assert 1 <= len(refused) <= 2

    club.restrict(None)
    await ada.sends("/board")
    assert shows_its_table(ada)
